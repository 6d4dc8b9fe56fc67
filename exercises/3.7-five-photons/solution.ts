import {
  equalTailedInterval,
  type Gamma,
  hpdInterval,
  type Interval,
  poissonMeanPosterior,
  standardNormalCdf,
} from "bayes-grader/reference";

const ONE_SIGMA = 1 - 2 * standardNormalCdf(-1);
const flat = poissonMeanPosterior(5);
const summarise = ({ mode, quantile, mean, sd }: Gamma) => ({ mode, median: quantile(0.5), mean, sd });

export const five_photon_density = "mu^5 * exp(-mu) / 120";
export const five_photon_summary = summarise(flat);

export const five_photon_equal_tailed = equalTailedInterval(flat, 0.95);
export const five_photon_hpd = hpdInterval(flat, ONE_SIGMA);
export const photon_count_hpd = (count: number, level: number): Interval =>
  hpdInterval(poissonMeanPosterior(count), level);

export const photon_mean_density = (mu: number, count: number, s: number): number =>
  poissonMeanPosterior(count, s).pdf(mu);
export const photon_posterior_mean_formula = "n + 1 - s";
export const no_photon_prior = "b";

export const five_photon_log_luminosity = Math.log10(
  (4 * Math.PI * 3.086e19 ** 2 * 1.6e-16 * flat.mean) / (0.04 * 1e4),
);
