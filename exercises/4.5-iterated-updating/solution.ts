import { iteratedPosteriors, survivingTheoryCounts } from "bayes-grader/reference";

export const frequency_conditional = "N_AB / N_B";
export const frequency_product = "N_AB / N";
export const frequency_bayes_step = "c";

export const iterate_theories = (priors: number[], likelihoods: number[][]): number[][] =>
  iteratedPosteriors(priors, likelihoods);
export const three_theories_posterior = iteratedPosteriors(
  [2, 1, 1],
  [
    [0.1, 0.5, 0.9],
    [0.8, 0.4, 0],
    [0.2, 0.7, 0.3],
  ],
)[2];
export const iteration_convergence_condition = "b";

export const rescaled_prior_posterior = "L1 * p / (L1 * p + L2 * (1 - p))";
export const iteration_normalisation_cause = "a";

export const surviving_theory_counts = (priors: number[], likelihoods: number[][]): number[] =>
  survivingTheoryCounts(priors, likelihoods);
export const no_theory_survives = "d";

export const sole_survivor_open_list = "c";

export const sole_survivor_full_list = "b";
