import { logFactorial, logInscribedBallProbability } from "bayes-grader/reference";
import type { ball_log10_probability } from "./solution.ts";

export const radius_one_in_ball_probability = "pi^(N/2) / gamma(1 + N/2)";
export const gamma_off_by_one = "pi^(N/2) / (2^N * gamma(N/2))";

export const natural_logarithm_in_log10_probability: typeof ball_log10_probability = (n) =>
  logInscribedBallProbability(n);
export const radius_one_in_log10_probability: typeof ball_log10_probability = (n) =>
  logInscribedBallProbability(n) / Math.LN10 + n * Math.log10(2);
export const rounds_half_dimension: typeof ball_log10_probability = (n) =>
  ((n / 2) * Math.log(Math.PI / 4) - logFactorial(Math.floor(n / 2))) / Math.LN10;

export const natural_logarithm_in_probability_1000d = logInscribedBallProbability(1000);
export const radius_one_in_probability_1000d =
  logInscribedBallProbability(1000) / Math.LN10 + 1000 * Math.log10(2);

export const distance_to_corner = "sqrt(N) / 2";
export const mean_square = "N / 12";

export const one_end_only = 1 - 0.99 ** 100;
export const complement_in_skin_probability = 0.98 ** 100;
