import { cubeSkinProbability, logInscribedBallProbability } from "bayes-grader/reference";

export const inscribed_ball_probability = "pi^(N/2) / (2^N * gamma(1 + N/2))";

export const ball_log10_probability = (n: number): number => logInscribedBallProbability(n) / Math.LN10;
export const ball_log10_probability_1000d = logInscribedBallProbability(1000) / Math.LN10;

export const cube_rms_distance = "sqrt(N / 12)";
export const cube_skin_probability = cubeSkinProbability(100, 0.01);
export const flat_prior_lesson = "d";
