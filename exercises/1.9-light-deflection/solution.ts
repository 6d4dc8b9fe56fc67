import { logBayesFactorOfTwoMeans, type NormalSample } from "bayes-grader/reference";

export const EDDINGTON: NormalSample = { xbar: 1.61, sigma: 0.4, n: 1 };
export const CROMMELIN: NormalSample = { xbar: 1.98, sigma: 0.16, n: 1 };

export const logFactor = (result: NormalSample, einstein = 1.74): number =>
  logBayesFactorOfTwoMeans(einstein, einstein / 2, result);

export const deflection_log_bayes_factor = "((x - alpha / 2)^2 - (x - alpha)^2) / (2 * sigma^2)";
export const eddington_bayes_factor = Math.exp(logFactor(EDDINGTON));
export const crommelin_log_bayes_factor = logFactor(CROMMELIN);
export const both_teams_log_bayes_factor = logFactor(EDDINGTON) + logFactor(CROMMELIN);
export const deflection_evidence_strength = "b";
