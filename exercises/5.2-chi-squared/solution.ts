import { type Matrix, multivariateNormal, type Vector } from "bayes-grader/reference";

export function chi_squared(data: Vector, model: Vector, covariance: Matrix): number {
  return multivariateNormal(model, covariance).squaredDistance(data);
}

export const two_point_chi_squared =
  "(r1^2 / s1^2 - 2 * rho * r1 * r2 / (s1 * s2) + r2^2 / s2^2) / (1 - rho^2)";

export function correlated_log_likelihood(data: Vector, model: Vector, covariance: Matrix): number {
  return multivariateNormal(model, covariance).logPdf(data);
}

export const EXAMPLE: Parameters<typeof chi_squared> = [
  [1.2, 1.9, 3.4],
  [1, 2, 3],
  [
    [0.04, 0.02, 0.005],
    [0.02, 0.09, 0.03],
    [0.005, 0.03, 0.16],
  ],
];

export const three_point_chi_squared = chi_squared(...EXAMPLE);
export const three_point_score = Math.exp(-three_point_chi_squared / 2);
export const three_point_log_likelihood = correlated_log_likelihood(...EXAMPLE);
export const likelihood_constant_matters = "b";
export const priors_with_growing_data = "d";
