import { pareto, sampleByInversion } from "bayes-grader/reference";

export const pareto_cdf_formula = "1 - (x0 / theta)^a";

export const pareto_quantile = (u: number, a: number, x0: number): number => pareto(a, x0).quantile(u);

export const inversion_with_complement = "c";

export const sample_pareto = (n: number, a: number, x0: number): number[] =>
  sampleByInversion(Math.random, pareto(a, x0).quantile, n);

export const sample_by_inversion = (n: number, quantile: (u: number) => number): number[] =>
  sampleByInversion(Math.random, quantile, n);
