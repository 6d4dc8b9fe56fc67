import {
  equalTailedInterval,
  gamma,
  hpdInterval,
  normal,
  poisson,
  poissonMeanPosterior,
} from "bayes-grader/reference";
import { five_photon_log_luminosity, type photon_count_hpd, type photon_mean_density } from "./solution.ts";

export const not_normalised = "mu^5 * exp(-mu)";
export const count_and_mean_swapped = "5^mu * exp(-5) / gamma(mu + 1)";
export const shape_equals_count_in_photon_density = "mu^4 * exp(-mu) / 24";

export const root_n_rule_in_photon_summary = { mode: 5, median: 5, mean: 5, sd: Math.sqrt(5) };
export const shape_equals_count_in_photon_summary = {
  mode: 4,
  median: gamma(5, 1).quantile(0.5),
  mean: 5,
  sd: Math.sqrt(5),
};

export const highest_density = hpdInterval(gamma(6, 1), 0.95);
export const normal_approximation = equalTailedInterval(normal(6, Math.sqrt(6)), 0.95);

export const equal_tailed_in_photon_hpd = equalTailedInterval(gamma(6, 1), 0.6827);
export const root_n_rule_in_photon_hpd = { lower: 5 - Math.sqrt(5), upper: 5 + Math.sqrt(5) };

export const equal_tailed_in_count_hpd: typeof photon_count_hpd = (count, level) =>
  equalTailedInterval(poissonMeanPosterior(count), level);
export const shape_equals_count_in_count_hpd: typeof photon_count_hpd = (count, level) =>
  hpdInterval(gamma(count, 1), level);

export const not_renormalised: typeof photon_mean_density = (mu, count, s) =>
  poisson(mu).pmf(count) * mu ** -s;
export const power_has_wrong_sign_in_mean_density: typeof photon_mean_density = (mu, count, s) =>
  poissonMeanPosterior(count, -s).pdf(mu);
export const prior_ignored: typeof photon_mean_density = (mu, count) => poissonMeanPosterior(count).pdf(mu);

export const mode_in_mean_formula = "n - s";
export const power_has_wrong_sign_in_mean_formula = "n + 1 + s";

export const count_for_mean = five_photon_log_luminosity + Math.log10(5 / 6);
export const sphere_forgotten = five_photon_log_luminosity - Math.log10(4 * Math.PI);
export const energy_for_power = five_photon_log_luminosity + 4;
