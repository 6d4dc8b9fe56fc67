/** Counts of independent events: Poisson moments, and what one count says. */
import { type Gamma, gamma } from "../distributions/gamma.ts";
import { requireCount, requireFinite, requireNonNegative, requireThat } from "../domain.ts";
import { sum } from "../numerics/arrays.ts";

/**
 * E[xˡ] = e^(−μ) (μ d/dμ)ˡ e^μ for x ~ Poisson(μ), with μ ≥ 0 and a whole order l ≥ 0.
 * The operator takes μᵏ e^μ to (k μᵏ + μᵏ⁺¹) e^μ, so the result is a polynomial in μ (Touchard's).
 */
export function poissonRawMoment(mean: number, order: number): number {
  requireNonNegative("mean", mean);
  requireCount("order", order);
  let coefficients = [1];
  for (let step = 0; step < order; step++) {
    const previous = coefficients;
    coefficients = [...previous, 0].map((c, k) => k * c + (previous[k - 1] ?? 0));
  }
  return sum(coefficients.map((c, k) => c * mean ** k));
}

/**
 * The posterior Gamma(n + 1 − s, 1) of a Poisson mean μ after one count n, under the improper prior μ^(−s).
 * s is 0 for a flat prior, 1/2 for Jeffreys's and 1 for one flat in ln μ. It exists only for s < n + 1.
 */
export function poissonMeanPosterior(count: number, priorPower = 0): Gamma {
  requireCount("count", count);
  requireFinite("the prior's power", priorPower);
  requireThat(priorPower < count + 1, `a count of ${count} leaves the prior μ^(−${priorPower}) improper`);
  return gamma(count + 1 - priorPower, 1);
}
