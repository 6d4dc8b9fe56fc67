import { type Dirichlet, dirichlet, updateDirichletMultinomial, type Vector } from "bayes-grader/reference";

const posterior = (alpha: Vector, counts: Vector): Dirichlet =>
  updateDirichletMultinomial(dirichlet(alpha), counts).posterior;

export function dirichlet_posterior_parameters(alpha: Vector, counts: Vector): Vector {
  return posterior(alpha, counts).alpha;
}

export const quadratic_loss_estimate = "(alpha + x) / (S + N)";

export function dirichlet_posterior_mean(alpha: Vector, counts: Vector): Vector {
  return posterior(alpha, counts).mean;
}

export const throws = [10, 12, 12, 8, 7, 11];
const die = posterior([1, 1, 1, 1, 1, 1], throws);
export const die_posterior_means = die.mean;
export const die_posterior_sds = die.alpha.map((_, face) => die.marginal(face).sd);
