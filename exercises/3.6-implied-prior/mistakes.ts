import { ageCutSurvival, flatUniverseAge, HUBBLE_TIME_GYR, uniform } from "bayes-grader/reference";
import { AGES, measured, priorA, summarise } from "./priors.ts";
import {
  age_cut_share_kept,
  type age_cut_survival,
  type flat_universe_age,
  implied_hubble_prior_a,
  implied_hubble_prior_b,
} from "./solution.ts";

export const hubble_time_in_universe_age: typeof flat_universe_age = (h) => HUBBLE_TIME_GYR / h;
export const densities_swapped_in_universe_age: typeof flat_universe_age = (h, omega_m) =>
  flatUniverseAge(h, 1 - omega_m);
export const matter_only: typeof flat_universe_age = (h) => flatUniverseAge(h, 1);

export const hubble_time_in_concordance_age = HUBBLE_TIME_GYR / 0.7;
export const densities_swapped_in_concordance_age = flatUniverseAge(0.7, 0.7);

export const no_upper_age: typeof age_cut_survival = (h) => ageCutSurvival(h, { lower: 10, upper: 1e4 });
export const no_lower_age: typeof age_cut_survival = (h) => ageCutSurvival(h, { lower: 1, upper: 20 });
export const share_discarded_in_cut_survival: typeof age_cut_survival = (h) => 1 - ageCutSurvival(h, AGES);

export const share_discarded_in_share_kept = () => age_cut_share_kept().map((share) => 1 - share);
export const range_of_h_forgotten = () => age_cut_share_kept().map((share) => 0.6 * share);

export const cuts_ignored_in_prior_a = summarise(uniform(0.4, 1));
export const prior_b = () => implied_hubble_prior_b();

export const cuts_ignored_in_prior_b = summarise(uniform(0.4, 1));
export const jacobian_forgotten = () => implied_hubble_prior_a();

export const prior_ignored = { mean: 0.6, sd: 0.1 };
export const prior_a = () => summarise(measured(priorA()));
