import { type Interval, standardNormalQuantile } from "bayes-grader/reference";
import { normal_mean_hpd, type normal_mean_posterior } from "./solution.ts";

type Posterior = typeof normal_mean_posterior;
type Hpd = typeof normal_mean_hpd;

export const information_of_one = "1 / sigma^2";
export const sign_of_curvature = "-n / sigma^2";
export const root_of_information = "sqrt(n) / sigma";

export const sd_for_variance: Posterior = (xbar, n, sigma) => ({
  mean: xbar,
  variance: sigma / Math.sqrt(n),
});
export const sigma_not_squared: Posterior = (xbar, n, sigma) => ({ mean: xbar, variance: sigma / n });

export const data_sd_for_posterior_sd: Hpd = (xbar, _n, sigma, level) =>
  normal_mean_hpd(xbar, 1, sigma, level);
export const n_for_root_n: Hpd = (xbar, n, sigma, level) => normal_mean_hpd(xbar, 1, sigma / n, level);
export const variance_for_sd: Hpd = (xbar, n, sigma, level) =>
  normal_mean_hpd(xbar, 1, sigma ** 2 / n, level);
export const level_ignored: Hpd = (xbar, n, sigma) => normal_mean_hpd(xbar, n, sigma, 0.95);
export const one_tailed_quantile: Hpd = (xbar, n, sigma, level) => {
  const halfWidth = (standardNormalQuantile(level) * sigma) / Math.sqrt(n);
  return { lower: xbar - halfWidth, upper: xbar + halfWidth };
};

export const interval_of_one_measurement = (): Interval =>
  data_sd_for_posterior_sd(given.xbar, 10, given.sigma, 0.95);
export const variance_as_width = (): Interval => variance_for_sd(given.xbar, 10, given.sigma, 0.95);
export const five_percent_each_side = (): Interval => one_tailed_quantile(given.xbar, 10, given.sigma, 0.95);
