import { bayesRule, iteratedPosteriors, normalise, survivingTheoryCounts } from "bayes-grader/reference";
import type { iterate_theories, surviving_theory_counts } from "./solution.ts";

export const joint_in_frequency_conditional = "N_AB / N";
export const transposed_conditional = "N_AB / N_A";

export const assumes_independence = "N_A * N_B / N^2";
export const either_property = "(N_A + N_B - N_AB) / N";

export const restarts_each_step: typeof iterate_theories = (priors, likelihoods) =>
  likelihoods.map((row) => bayesRule(priors, row).posterior);
export const priors_ignored_in_iterate_theories: typeof iterate_theories = (priors, likelihoods) =>
  iteratedPosteriors(
    priors.map(() => 1),
    likelihoods,
  );
export const not_normalised: typeof iterate_theories = (priors, likelihoods) =>
  likelihoods.map((_, step) =>
    priors.map((prior, i) =>
      likelihoods.slice(0, step + 1).reduce((product, row) => product * row[i], prior),
    ),
  );

export const last_step_only = normalise([2 * 0.2, 0.7, 0.3]);
export const priors_ignored_in_theories_posterior = normalise([0.1 * 0.8 * 0.2, 0.5 * 0.4 * 0.7, 0]);

export const scale_kept = "c * L1 * p / (L1 * p + L2 * (1 - p))";
export const numerator_only = "c * L1 * p";

export const theories_come_back: typeof surviving_theory_counts = (priors, likelihoods) =>
  likelihoods.map((row) => survivingTheoryCounts(priors, [row])[0]);
export const zero_prior_ignored: typeof surviving_theory_counts = (priors, likelihoods) =>
  survivingTheoryCounts(
    priors.map(() => 1),
    likelihoods,
  );
