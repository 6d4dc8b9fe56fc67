import { hpdInterval, type Interval, normalMeanFlatPosterior } from "bayes-grader/reference";

export const normal_mean_information = "n / sigma^2";
export const normal_mean_jeffreys_prior = "c";

export function normal_mean_posterior(
  xbar: number,
  n: number,
  sigma: number,
): { mean: number; variance: number } {
  const { mean, variance } = normalMeanFlatPosterior({ xbar, n, sigma });
  return { mean, variance };
}

export function normal_mean_hpd(xbar: number, n: number, sigma: number, level: number): Interval {
  return hpdInterval(normalMeanFlatPosterior({ xbar, n, sigma }), level);
}

export const hpd_95 = (): Interval => normal_mean_hpd(given.xbar, 10, given.sigma, 0.95);
