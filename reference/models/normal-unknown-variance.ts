/** Independent draws from N(μ, σ²), with both the mean and the variance unknown. */
import type { ContinuousDistribution } from "../distributions/continuous.ts";
import { fromLogDensity, type NumericalDistribution } from "../distributions/from-log-density.ts";
import { type Gamma, gamma } from "../distributions/gamma.ts";
import { type InverseGamma, inverseGamma } from "../distributions/inverse-gamma.ts";
import type { Mixture } from "../distributions/mixture.ts";
import { requireCount, requireFinite } from "../domain.ts";
import { normalPredictive } from "../inference/normal-mean.ts";
import { dot, linspace, mean, normalise, sumOfSquares } from "../numerics/arrays.ts";
import { logSumExp } from "../numerics/special/logarithms.ts";
import { standardNormalCdf } from "../numerics/special/normal.ts";

/** σ² given μ, under a prior that is flat in σ: InvGamma((n − 1) / 2, Σ (xᵢ − μ)² / 2), for n ≥ 2. */
export function varianceGivenMean(data: readonly number[], mu: number): InverseGamma {
  requireCount("the number of data", data.length, 2);
  return inverseGamma((data.length - 1) / 2, sumOfSquares(data, mu) / 2);
}

/** τ = 1 / σ² given μ, under τ ~ Gamma(a, b): Gamma(a + n / 2, b + Σ (xᵢ − μ)² / 2). */
export function precisionGivenMean(prior: Gamma, data: readonly number[], mu: number): Gamma {
  return gamma(prior.shape + data.length / 2, prior.rate + sumOfSquares(data, mu) / 2);
}

/** Independent priors: a mixture of normals for μ, and a gamma for τ = 1 / σ². */
export interface MeanAndPrecisionPrior {
  readonly mean: Mixture<ContinuousDistribution>;
  readonly precision: Gamma;
}

export interface MeanAndPrecisionPosterior {
  readonly mean: NumericalDistribution;
  readonly precision: NumericalDistribution;
  /** ln p(μ, τ | data), for τ > 0. */
  readonly logPdf: (mu: number, tau: number) => number;
  /** The chance that `count` further draws, which share μ and τ, all exceed `threshold`. */
  readonly probabilityAllExceed: (threshold: number, count: number) => number;
}

/** Each marginal is found by integrating the other parameter out in closed form. It needs one datum or more. */
export function meanAndPrecisionPosterior(
  prior: MeanAndPrecisionPrior,
  data: readonly number[],
): MeanAndPrecisionPosterior {
  requireFinite("the data", data);
  const [n, xbar] = [data.length, mean(data)];
  const { components, weights } = prior.mean;
  const given = (mu: number): Gamma => precisionGivenMean(prior.precision, data, mu);
  const atXbar = given(xbar);

  const ofMean = fromLogDensity(
    (mu) => prior.mean.logPdf(mu) - atXbar.shape * Math.log(atXbar.rate + (n * (mu - xbar) ** 2) / 2),
    prior.mean.support,
    [xbar, ...components.map((component) => component.mean)],
  );
  const logEvidenceOfXbar = (tau: number): number =>
    logSumExp(
      components.map(
        (c, i) => Math.log(weights[i]) + normalPredictive(c, 1 / Math.sqrt(n * tau)).logPdf(xbar),
      ),
    );
  const ofPrecision = fromLogDensity(
    (tau) => (tau > 0 ? atXbar.logPdf(tau) - Math.log(tau) / 2 + logEvidenceOfXbar(tau) : -Infinity),
    prior.precision.support,
  );
  return {
    mean: ofMean,
    precision: ofPrecision,
    logPdf: (mu, tau) => ofMean.logPdf(mu) + given(mu).logPdf(tau),
    probabilityAllExceed: (threshold, count) => {
      requireFinite("the threshold", threshold);
      requireCount("count", count);
      // Given μ, τ is a standard gamma over its rate. An even grid in its logarithm converges fast.
      const standard = gamma(atXbar.shape, 1);
      const nodes = linspace(
        Math.log(standard.quantile(1e-12)),
        Math.log(standard.quantile(1 - 1e-12)),
        100,
      ).map(Math.exp);
      const masses = normalise(nodes.map((g) => g * standard.pdf(g)));
      return ofMean.expectation((mu) => {
        const { rate } = given(mu);
        return dot(
          masses,
          nodes.map((g) => standardNormalCdf((mu - threshold) * Math.sqrt(g / rate)) ** count),
        );
      });
    },
  };
}
