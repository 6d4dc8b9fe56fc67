import FFT from "fft.js";
import { requireCount, requireFinite } from "../domain.ts";
import { mean } from "../numerics/arrays.ts";

/**
 * γₖ = Σₜ (xₜ − x̄)(xₜ₊ₖ − x̄) / n at the lags k = 0 to n − 1, in time n log n.
 * The divisor is n at every lag, which keeps the sequence positive semi-definite.
 */
export function autocovariance(chain: readonly number[]): number[] {
  requireCount("the number of draws", chain.length, 1);
  requireFinite("the draws", chain);
  // Padding to twice the length keeps the end of the chain from wrapping round to its start.
  const size = 2 ** Math.ceil(Math.log2(2 * chain.length + 2));
  const fft = new FFT(size);
  const centre = mean(chain);
  const signal = new Float64Array(size);
  chain.forEach((x, t) => {
    signal[t] = x - centre;
  });
  const spectrum = new Float64Array(2 * size);
  fft.realTransform(spectrum, signal);
  for (let k = 0; k <= size / 2; k++) {
    signal[k] = spectrum[2 * k] ** 2 + spectrum[2 * k + 1] ** 2;
    signal[(size - k) % size] = signal[k];
  }
  // The power spectrum is real and even, so its forward transform is its inverse but for the factor.
  fft.realTransform(spectrum, signal);
  return chain.map((_, lag) => spectrum[2 * lag] / (size * chain.length));
}

/** Summing this many lags one by one costs about as much as the transform. */
const MOST_SUMMED_LAGS = 128;

/** γₖ on demand. A chain that mixes well is asked for only a few, which are quicker to sum than to transform. */
export function autocovarianceByLag(chain: readonly number[]): (lag: number) => number {
  const centre = mean(chain);
  const deviations = new Float64Array(chain).map((x) => x - centre);
  let known: number[] = [];
  return (lag) => {
    if (known[lag] !== undefined) return known[lag];
    if (lag >= MOST_SUMMED_LAGS) {
      known = autocovariance(chain);
      return known[lag];
    }
    let total = 0;
    for (let t = lag; t < deviations.length; t++) total += deviations[t] * deviations[t - lag];
    known[lag] = total / chain.length;
    return known[lag];
  };
}

/** ρₖ = γₖ / γ₀ at the lags k = 0 to n − 1. All are NaN for a chain that never moves. */
export function autocorrelation(chain: readonly number[]): number[] {
  const covariances = autocovariance(chain);
  const variance = chain.every((x) => x === chain[0]) ? Number.NaN : covariances[0];
  return covariances.map((covariance) => covariance / variance);
}
