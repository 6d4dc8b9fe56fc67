/** Decides whether a sample is from the posterior and, if not, what is the matter with it. */
import { neverMoves, quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { maximum } from "../../../reference/numerics/arrays.ts";
import { findBurnIn } from "./burn-in.ts";
import { type ColumnMixing, looksIndependent, type Mixing, mixingOf } from "./mixing.ts";
import { columnOf, rowsIn, type Sample, secondHalves } from "./sample.ts";
import { type Discrepancy, leadingDiscrepancy, type Standard } from "./statistics/compare.ts";
import type { ColumnSummary } from "./summary.ts";

/** Estimates differ between tools and runs, so one that is this share of what the task asks for will do. */
const ESS_LENIENCY = 0.75;
/** What it takes for error bars to show that a posterior is wrong. */
const ESS_TO_CONVICT = 20;
/** With fewer rows, nothing is said but that there are too few. */
const LEAST_ROWS = 50;

/** At a given effective sample size, R-hat grows with the number of chains that share it. */
export const rHatAllowed = (chains: number): number => (chains > 8 ? 1.1 : 1.05);

export interface Examination {
  mixing: Mixing;
  /** Absent if the draws meet the standard. */
  lead?: Discrepancy;
}

export type MixingAssessment =
  | { finding: "few-rows" }
  | { finding: "never-moves" | "sorted"; column: number }
  | ({ finding: "right" } & Examination)
  | ({ finding: "short" | "unmixed"; column: number } & Examination);

export type Assessment =
  | MixingAssessment
  | ({ finding: "wrong" | "doubtful"; lead: Discrepancy; afterBurnIn?: boolean } & Examination)
  | ({ finding: "rounded"; column: number } & Examination)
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

/** Whether the draws have mixed, and are worth as many as the task asks for. */
function worthOf(sample: Sample, mixing: Mixing, minEss: number) {
  const { columns } = mixing;
  const shortest = columns.findIndex(({ ess }) => columns.every((other) => ess <= other.ess));
  const rHat = maximum(columns.map((column) => column.rHat));
  const mixed = rHat <= rHatAllowed(sample.length);
  const isEnough = (column: ColumnMixing, i: number): boolean =>
    column.ess >= ESS_LENIENCY * minEss ||
    (column.distinct >= ESS_LENIENCY * minEss && looksIndependent(mixing, i));
  const enough = rowsIn(sample) >= minEss && columns.every(isEnough);
  const shortfall =
    mixed || (!enough && sample.length === 1)
      ? ({ finding: "short", column: shortest } as const)
      : ({ finding: "unmixed", column: columns.findIndex((column) => column.rHat === rHat) } as const);
  return { mixed, enough, ess: columns[shortest].ess, shortfall };
}

function examine(sample: Sample, standard: Standard): Assessment & Examination {
  const { truth, minEss } = standard;
  const mixing = mixingOf(sample);
  const lead = leadingDiscrepancy(mixing, standard);
  const examination = { mixing, lead };
  const { mixed, enough, ess, shortfall } = worthOf(sample, mixing, minEss);
  if (!lead && mixed && enough) return { finding: "right", ...examination };
  if (lead && mixed && (lead.isCertain ? ess >= ESS_TO_CONVICT : enough)) {
    const [column] = lead.columns;
    return isRoundedAway(mixing.columns[column], truth.columns[column])
      ? { finding: "rounded", column, ...examination }
      : { finding: lead.isCertain ? "wrong" : "doubtful", mixing, lead };
  }
  return { ...shortfall, ...examination };
}

/** What makes a sample unfit to be examined at all. */
function unfitness(sample: Sample, columns: number): MixingAssessment | undefined {
  if (rowsIn(sample) < LEAST_ROWS) return { finding: "few-rows" };
  for (let column = 0; column < columns; column++) {
    const chains = columnOf(sample, column);
    if (chains.every((draws) => neverMoves([draws]))) return { finding: "never-moves", column };
    if (chains.every(isSorted)) return { finding: "sorted", column };
  }
  return undefined;
}

/** All that can be said with no posterior to compare with. Here `right` means that the draws have mixed. */
export function assessMixing(sample: Sample, columns: number, minEss: number): MixingAssessment {
  const unfit = unfitness(sample, columns);
  if (unfit) return unfit;
  const mixing = mixingOf(sample);
  const { mixed, enough, shortfall } = worthOf(sample, mixing, minEss);
  return mixed && enough ? { finding: "right", mixing } : { ...shortfall, mixing };
}

export function assess(sample: Sample, standard: Standard): Assessment {
  const { truth } = standard;
  const unfit = unfitness(sample, truth.columns.length);
  if (unfit) return unfit;
  const whole = examine(sample, standard);
  const burnIn = whole.finding === "right" ? undefined : findBurnIn(sample, truth);
  if (!burnIn) return whole;
  const rest = examine(secondHalves(burnIn.sample), standard);
  if (rest.finding === "wrong") return { ...rest, afterBurnIn: true };
  return { ...whole, finding: "burn-in", column: burnIn.column, restIsEnough: rest.finding === "right" };
}
