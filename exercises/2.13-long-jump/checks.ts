import type { FigurePlan, TaskChecks } from "bayes-grader/authoring";
import { sampleVariance } from "bayes-grader/reference";
import { jumps, years } from "./model.ts";

/** Both statistics divide by the variance of a chain. */
const moves = (chain: number[]): boolean => sampleVariance(chain) > 0.01;

export const chain_autocorrelation: TaskChecks<{ chain: number[]; lag: number }, number> = {
  accepts: ({ chain }) => moves(chain),
};

export const gelman_rubin: TaskChecks<{ chains: number[][] }, number> = {
  accepts: ({ chains }) => chains.every(moves),
};

export const figures: FigurePlan[] = [
  {
    title: "The winning jumps",
    x: { label: "year" },
    y: { label: "distance (m)" },
    truth: () => [{ type: "points", role: "context", label: "winner", x: years, y: jumps }],
  },
];
