import { beta, logBeta, sum } from "bayes-grader/reference";
import {
  beta_envelope_height,
  deer_acceptance_rate,
  deer_posterior,
  sample_by_rejection,
} from "./solution.ts";

type Update = typeof deer_posterior;

const miscounting =
  (error: (counts: number[], survivors: number) => [number, number]): Update =>
  (alpha, priorB, counts) => {
    const { a, b } = deer_posterior(alpha, priorB, counts);
    const [extraYears, extraDeaths] = error(counts, counts[counts.length - 1]);
    return { a: a + extraYears, b: b + extraDeaths };
  };

export const yearOfDeathSurvived = miscounting((counts) => [sum(counts), 0]);
export const survivorsCountedAsDeaths = miscounting((_, survivors) => [0, survivors]);
export const survivorsLeftOut = miscounting((counts, survivors) => [-survivors * (counts.length - 1), 0]);

export const heightAtTheMean = (a: number, b: number): number => beta(a, b).pdf(a / (a + b));
export const heightNotNormalised = (a: number, b: number): number =>
  beta_envelope_height(a, b) * Math.exp(logBeta(a, b));
export const heightATenthLow = (a: number, b: number): number => 0.9 * beta_envelope_height(a, b);

export const proposalsPerDraw = 1 / deer_acceptance_rate;
export const rejectionRate = 1 - deer_acceptance_rate;

type Sampler = (n: number, a: number, b: number) => number[];

/** One proposal: the value if it is accepted. */
function proposer(a: number, b: number, height = beta_envelope_height(a, b)): () => number | undefined {
  const { pdf } = beta(a, b);
  return () => {
    const x = Math.random();
    return height * Math.random() < pdf(x) ? x : undefined;
  };
}

function collect(n: number, propose: () => number | undefined): number[] {
  const draws: number[] = [];
  while (draws.length < n) {
    const draw = propose();
    if (draw !== undefined) draws.push(draw);
  }
  return draws;
}

const withEnvelope =
  (share: number): Sampler =>
  (n, a, b) =>
    collect(n, proposer(a, b, share * beta_envelope_height(a, b)));

export const firstShapeTooHigh: Sampler = (n, a, b) => collect(n, proposer(a + 1, b));
export const firstShapeTooLow: Sampler = (n, a, b) => collect(n, proposer(a - 1, b));
export const bothShapesTooHigh: Sampler = (n, a, b) => collect(n, proposer(a + 1, b + 1));
export const shapesSwapped: Sampler = (n, a, b) => collect(n, proposer(b, a));
export const envelopeFarTooLow = withEnvelope(0.5);
export const envelopeTooLow = withEnvelope(0.8);
export const envelopeOfOne: Sampler = (n, a, b) => collect(n, proposer(a, b, 1));

export const nProposals: Sampler = (n, a, b) =>
  Array.from({ length: n }, proposer(a, b)).filter((draw) => draw !== undefined);

export const rejectionRepeatsLastDraw: Sampler = (n, a, b) => {
  const propose = proposer(a, b);
  let last: number | undefined;
  return collect(n, () => {
    last = propose() ?? last;
    return last;
  });
};

export const heightIgnored: typeof sample_by_rejection = (n, f) =>
  sample_by_rejection(n, (x) => Math.min(1, f(x)), 1);
export const rejectedDrawsKept: typeof sample_by_rejection = (n, f, height) =>
  sample_by_rejection(n, (x) => height - f(x), height);
