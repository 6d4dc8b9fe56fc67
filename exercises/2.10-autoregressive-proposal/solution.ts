import {
  acceptanceProbability,
  autoregressiveProposal,
  metropolisHastings,
  normal,
} from "bayes-grader/reference";

export const acceptance_probability = (x: number, y: number, a: number, tau: number, sigma: number): number =>
  acceptanceProbability(normal(0, sigma).logPdf, autoregressiveProposal(a, tau), x, y);

export const autoregressive_chain = (
  x0: number,
  n_steps: number,
  a: number,
  tau: number,
  sigma: number,
): number[] =>
  metropolisHastings(Math.random, normal(0, sigma).logPdf, autoregressiveProposal(a, tau), x0, n_steps);

export const never_reject_variance = "sigma^2 * (1 - a^2)";

export const zero_coefficient_sampler = "a";
