import { requireCount, requireNonNegative, requireSameLength, requireSimplex } from "../domain.ts";
import { sum } from "../numerics/arrays.ts";
import type { Vector } from "../numerics/linear-algebra.ts";
import { logMultinomialCoefficient } from "../numerics/special/gamma.ts";
import { xLogY } from "../numerics/special/logarithms.ts";
import { binomial } from "./binomial.ts";
import type { DiscreteDistribution } from "./discrete.ts";
import { type MultivariateDistribution, shareCovariance } from "./multivariate.ts";

export interface Multinomial extends MultivariateDistribution<DiscreteDistribution> {
  readonly pmf: (counts: Vector) => number;
  readonly logPmf: (counts: Vector) => number;
}

/** ln(N! Π wᵢ^nᵢ / nᵢ!), one term of (Σ wᵢ)ᴺ with N = Σ nᵢ. The weights wᵢ ≥ 0 need not add up to 1. */
export function logMultinomialTerm(counts: readonly number[], weights: readonly number[]): number {
  requireSameLength("counts and weights", counts, weights);
  requireNonNegative("weights", weights);
  return logMultinomialCoefficient(counts) + sum(counts.map((count, i) => xLogY(count, weights[i])));
}

/** Counts by category in n ≥ 0 trials: P(x) = n! Π pᵢ^xᵢ / xᵢ! where Σ xᵢ = n, for p that add up to 1. */
export function multinomial(n: number, p: Vector): Multinomial {
  requireCount("n", n);
  requireSimplex("p", p);
  const logPmf = (counts: Vector): number => {
    requireSameLength("counts and p", counts, p);
    const logTerm = logMultinomialTerm(counts, p);
    return sum(counts) === n ? logTerm : -Infinity;
  };
  return {
    mean: p.map((pi) => n * pi),
    covariance: shareCovariance(p, n),
    logPmf,
    pmf: (counts) => Math.exp(logPmf(counts)),
    marginal: (i) => binomial(n, p[i]),
  };
}
