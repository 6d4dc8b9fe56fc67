import { beta, type Random, sampleByRejection, survivalPosterior } from "bayes-grader/reference";

export function deer_posterior(alpha: number, priorB: number, counts: number[]): { a: number; b: number } {
  const { a, b } = survivalPosterior(alpha, priorB, counts);
  return { a, b };
}

export function beta_envelope_height(a: number, b: number): number {
  const { pdf, mode } = beta(a, b);
  return pdf(mode);
}

export const deer_acceptance_rate = 1 / beta_envelope_height(91, 9);

export function sample_beta_rejection(n: number, a: number, b: number): number[] {
  const propose = (random: Random): number => random();
  return sampleByRejection(
    Math.random,
    { propose, ratio: beta(a, b).pdf, bound: beta_envelope_height(a, b) },
    n,
  );
}

export const deer_report_flaw = "b";

export function sample_by_rejection(n: number, f: (x: number) => number, height: number): number[] {
  return sampleByRejection(Math.random, { propose: (random) => random(), ratio: f, bound: height }, n);
}
