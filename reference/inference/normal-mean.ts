/** The mean μ of normal data whose sd is known. Evidences are densities of x̄, which is sufficient for μ. */
import type { ContinuousDistribution } from "../distributions/continuous.ts";
import { normal } from "../distributions/normal.ts";
import { requireCount, requireFinite, requirePositive } from "../domain.ts";
import type { Update } from "./bayes-rule.ts";

/** The mean `xbar` of n ≥ 1 independent draws from N(μ, sigma²), with sigma > 0. */
export interface NormalSample {
  readonly xbar: number;
  readonly n: number;
  readonly sigma: number;
}

/** A normal belief about μ. Any `normal(mean, sd)` is one. */
type NormalBelief = Pick<ContinuousDistribution, "mean" | "sd">;

function standardError({ xbar, n, sigma }: NormalSample): number {
  requireFinite("xbar", xbar);
  requireCount("n", n, 1);
  requirePositive("sigma", sigma);
  return sigma / Math.sqrt(n);
}

/** N(x̄, σ² / n): the posterior under the flat prior, which is Jeffreys'. Being improper, it has no evidence. */
export function normalMeanFlatPosterior(sample: NormalSample): ContinuousDistribution {
  return normal(sample.xbar, standardError(sample));
}

/** N(m, s² + σ²): one more observation of sd σ > 0, when μ ~ N(m, s²). */
export function normalPredictive(belief: NormalBelief, sigma: number): ContinuousDistribution {
  requirePositive("the sd of the mean", belief.sd);
  requirePositive("sigma", sigma);
  return normal(belief.mean, Math.hypot(belief.sd, sigma));
}

/** From μ ~ N(m, s²): precisions add, 1 / s² + n / σ², and weight the average of m and x̄. */
export function updateNormalMean(prior: NormalBelief, sample: NormalSample): Update<ContinuousDistribution> {
  const error = standardError(sample);
  const predictive = normalPredictive(prior, error);
  const mean = (prior.mean * error ** 2 + sample.xbar * prior.sd ** 2) / predictive.variance;
  return {
    posterior: normal(mean, (prior.sd * error) / predictive.sd),
    logEvidence: predictive.logPdf(sample.xbar),
  };
}

/** ln B₀₁ = −n (μ₀ − μ₁) (μ₀ + μ₁ − 2 x̄) / (2σ²), for H₀: μ = μ₀ over H₁: μ = μ₁. */
export function logBayesFactorOfTwoMeans(mu0: number, mu1: number, sample: NormalSample): number {
  requireFinite("mu0 and mu1", [mu0, mu1]);
  return ((mu0 - mu1) * (sample.xbar - (mu0 + mu1) / 2)) / standardError(sample) ** 2;
}

/** ln B₀₁ = ln N(x̄; μ₀, σ² / n) − ln N(x̄; m, s² + σ² / n), for H₀: μ = μ₀ over H₁: μ ~ N(m, s²). */
export function logBayesFactorOfPointNull(
  mu0: number,
  alternative: NormalBelief,
  sample: NormalSample,
): number {
  const logLikelihood = normal(mu0, standardError(sample)).logPdf(sample.xbar);
  return logLikelihood - updateNormalMean(alternative, sample).logEvidence;
}
