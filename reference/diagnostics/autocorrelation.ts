import FFT from "fft.js";
import { requireCount, requireFinite } from "../domain.ts";
import { mean } from "../numerics/arrays.ts";

/** Setting up a transform takes as long as using it, and there is one for each power of two. */
const transforms = new Map<number, FFT>();

function deviationsOf(chain: ArrayLike<number>, length = chain.length): Float64Array {
  const centre = mean(chain);
  const deviations = new Float64Array(length);
  for (let t = 0; t < chain.length; t++) deviations[t] = chain[t] - centre;
  return deviations;
}

/** γₖ at the lags k = 0 to `lastLag` < n. The fewer they are, the shorter the transform. */
export function autocovarianceUpTo(chain: ArrayLike<number>, lastLag: number): number[] {
  requireCount("the number of draws", chain.length, Math.max(1, lastLag + 1));
  requireCount("the last lag", lastLag);
  requireFinite("the draws", chain);
  // The padding keeps the end of the chain from wrapping round to its start.
  const size = 2 ** Math.ceil(Math.log2(chain.length + lastLag + 3));
  const fft = transforms.get(size) ?? new FFT(size);
  transforms.set(size, fft);
  const signal = deviationsOf(chain, size);
  const spectrum = new Float64Array(2 * size);
  fft.realTransform(spectrum, signal);
  for (let k = 0; k <= size / 2; k++) {
    signal[k] = spectrum[2 * k] ** 2 + spectrum[2 * k + 1] ** 2;
    signal[(size - k) % size] = signal[k];
  }
  // The power spectrum is real and even, so its forward transform is its inverse but for the factor.
  fft.realTransform(spectrum, signal);
  const covariances: number[] = [];
  for (let lag = 0; lag <= lastLag; lag++) covariances.push(spectrum[2 * lag] / (size * chain.length));
  return covariances;
}

/**
 * γₖ = Σₜ (xₜ − x̄)(xₜ₊ₖ − x̄) / n at the lags k = 0 to n − 1, in time n log n.
 * The divisor is n at every lag, which keeps the sequence positive semi-definite.
 */
export function autocovariance(chain: readonly number[]): number[] {
  return autocovarianceUpTo(chain, chain.length - 1);
}

/** Σₜ xₜ xₜ₊ₖ at four lags from `first`, given three zeros after the values. A processor does four sums as fast as one. */
function fourLaggedSums(padded: Float64Array, first: number): number[] {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let t = 0, later = first; later < padded.length - 3; t++, later++) {
    a += padded[t] * padded[later];
    b += padded[t] * padded[later + 1];
    c += padded[t] * padded[later + 2];
    d += padded[t] * padded[later + 3];
  }
  return [a, b, c, d];
}

/** Summing this many lags costs less than the transform. */
const MOST_SUMMED_LAGS = 128;

/** γₖ on demand. A chain that mixes well is asked for only a few, which are quicker to sum than to transform. */
export function autocovarianceByLag(chain: ArrayLike<number>): (lag: number) => number {
  const deviations = deviationsOf(chain, chain.length + 3);
  let known: number[] = [];
  return (lag) => {
    if (lag >= known.length && lag >= MOST_SUMMED_LAGS) known = autocovarianceUpTo(chain, chain.length - 1);
    while (lag >= known.length)
      for (const total of fourLaggedSums(deviations, known.length)) known.push(total / chain.length);
    return known[lag];
  };
}

/** ρₖ = γₖ / γ₀ at the lags k = 0 to n − 1. All are NaN for a chain that never moves. */
export function autocorrelation(chain: readonly number[]): number[] {
  const covariances = autocovariance(chain);
  const variance = chain.every((x) => x === chain[0]) ? Number.NaN : covariances[0];
  return covariances.map((covariance) => covariance / variance);
}
