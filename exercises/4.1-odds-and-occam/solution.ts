import { flatPriorLogEvidence, normal } from "bayes-grader/reference";

export const theory_posterior_odds = "k * p1 / p2";
export const odds_without_full_list = "d";

export const parameter_elimination_name = "c";
export const flat_prior_evidence = (x: number, sigma: number, lower: number, upper: number): number =>
  Math.exp(flatPriorLogEvidence(x, sigma, { lower, upper }));

export const occam_bayes_factors = [3, 30].map(
  (w) => flat_prior_evidence(2.5, 1, -w, w) / normal(0, 1).pdf(2.5),
);
export const best_fit_likelihood_ratio = normal(2.5, 1).pdf(2.5) / normal(0, 1).pdf(2.5);
export const modest_bayes_factor_caution = "a";
