/** Decides whether a sample is from the posterior and, if not, what is the matter with it. */
import { neverMoves, quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { maximum } from "../../../reference/numerics/arrays.ts";
import { findBurnIn } from "./burn-in.ts";
import { type Discrepancy, worstDiscrepancy } from "./compare.ts";
import { type ColumnMixing, looksIndependent, type Mixing, mixingOf } from "./mixing.ts";
import { columnOf, rowsIn, type Sample, secondHalves } from "./sample.ts";
import type { ColumnSummary, Summary } from "./summary.ts";

/** Standard errors. Estimated error bars have heavier tails than a normal's, so the textbook 5 is too few. */
export const SCORE_ALLOWED = 7;
/** Estimates differ between tools and runs, so one that is this share of what the task asks for will do. */
const ESS_LENIENCY = 0.75;
/** What it takes for error bars to show that a posterior is wrong. */
const ESS_TO_CONVICT = { atAll: 20, freely: 100 };
/** With fewer rows, nothing is said but that there are too few. */
const LEAST_ROWS = 50;

/** At a given effective sample size, R-hat grows with the number of chains that share it. */
export const rHatAllowed = (chains: number): number => (chains > 8 ? 1.1 : 1.05);

export interface Examination {
  mixing: Mixing;
  worst: Discrepancy;
}

export type Assessment =
  | { finding: "few-rows" }
  | { finding: "never-moves" | "sorted"; column: number }
  | ({ finding: "right" } & Examination)
  | ({ finding: "wrong"; afterBurnIn?: boolean } & Examination)
  | ({ finding: "rounded" | "short" | "unmixed"; column: number } & Examination)
  | ({ finding: "burn-in"; column: number; restIsEnough: boolean } & Examination);

function isSorted(draws: readonly number[]): boolean {
  const direction = Math.sign(draws[draws.length - 1] - draws[0]);
  const stepsIn = (sign: number) => (x: number, i: number) => Math.sign(x - draws[i - 1]) === sign;
  return direction !== 0 && !draws.some(stepsIn(-direction)) && draws.filter(stepsIn(direction)).length >= 10;
}

/** Whether the draws are about right, but in steps too wide to show the posterior. */
function isRoundedAway({ sorted, resolution }: ColumnMixing, { mean, sd }: ColumnSummary): boolean {
  return resolution > sd / 2 && Math.abs(quantileOfSorted(sorted, 0.5) - mean) < resolution + sd;
}

function examine(sample: Sample, truth: Summary, minEss: number): Assessment & Examination {
  const mixing = mixingOf(sample);
  const worst = worstDiscrepancy(mixing, truth);
  const examination = { mixing, worst };
  const { columns } = mixing;
  const shortest = columns.findIndex(({ ess }) => columns.every((other) => ess <= other.ess));
  const rHat = maximum(columns.map((column) => column.rHat));
  const mixed = rHat <= rHatAllowed(sample.length);
  const { ess } = columns[shortest];
  const isEnough = (column: ColumnMixing, i: number): boolean =>
    column.ess >= ESS_LENIENCY * minEss ||
    (column.distinct >= ESS_LENIENCY * minEss && looksIndependent(mixing, i));
  const enough = rowsIn(sample) >= minEss && columns.every(isEnough);

  if (worst.score <= SCORE_ALLOWED && mixed && enough) return { finding: "right", ...examination };
  // Error bars from few effective draws are rough, so they get twice the room.
  const convincing = worst.score > SCORE_ALLOWED * (ess < ESS_TO_CONVICT.freely ? 2 : 1);
  if (convincing && mixed && ess >= ESS_TO_CONVICT.atAll) {
    return isRoundedAway(columns[worst.column], truth.columns[worst.column])
      ? { finding: "rounded", column: worst.column, ...examination }
      : { finding: "wrong", ...examination };
  }
  if (mixed || (!enough && sample.length === 1))
    return { finding: "short", column: shortest, ...examination };
  return { finding: "unmixed", column: columns.findIndex((column) => column.rHat === rHat), ...examination };
}

export function assess(sample: Sample, truth: Summary, minEss: number): Assessment {
  if (rowsIn(sample) < LEAST_ROWS) return { finding: "few-rows" };
  for (const column of truth.columns.keys()) {
    const chains = columnOf(sample, column);
    if (chains.every((draws) => neverMoves([draws]))) return { finding: "never-moves", column };
    if (chains.every(isSorted)) return { finding: "sorted", column };
  }
  const whole = examine(sample, truth, minEss);
  const burnIn = whole.finding === "right" ? undefined : findBurnIn(sample, truth);
  if (!burnIn) return whole;
  const rest = examine(secondHalves(burnIn.sample), truth, minEss);
  if (rest.finding === "wrong") return { ...rest, afterBurnIn: true };
  return { ...whole, finding: "burn-in", column: burnIn.column, restIsEnough: rest.finding === "right" };
}

/** A named mistake must fit the draws much better than the limit for passing. */
const SCORE_OF_A_FIT = 4.5;

/** The wrong posterior that the draws agree with best, if they agree with any. */
export function matchingMistake(mixing: Mixing, mistakes: Record<string, Summary>): string | undefined {
  const fits = Object.entries(mistakes)
    .map(([name, summary]) => ({ name, score: worstDiscrepancy(mixing, summary).score }))
    .filter(({ score }) => score < SCORE_OF_A_FIT);
  return fits.sort((a, b) => a.score - b.score)[0]?.name;
}
