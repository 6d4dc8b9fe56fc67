import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import { thousands } from "../../core/words.ts";
import type { Verdict } from "../kind.ts";
import { arrange } from "./arrange.ts";
import { type Assessment, assess, matchingMistake } from "./assess.ts";
import { describeSample, explain, labelTheWalkers } from "./feedback.ts";
import type { Table } from "./input/table.ts";
import { DEFAULT_MIN_ESS } from "./kind.ts";
import { secondHalves } from "./sample.ts";
import type { Summary } from "./summary.ts";

export interface Posteriors {
  truth: Summary;
  mistakes: Record<string, Summary>;
}

/** The verdict on the draws of a student's files, but for its figures. */
export function judgeTables(
  task: DrawsTask,
  { truth, mistakes }: Posteriors,
  tables: Table[],
): { verdict: Verdict; assessment: Assessment } {
  let arranged = arrange(tables.flatMap((table) => table.runs));
  const minEss = task.min_ess ?? DEFAULT_MIN_ESS;
  let assessment = assess(arranged.sample, truth, minEss);
  const notes = [...new Set(tables.flatMap((table) => table.notes))];
  if (assessment.finding !== "right" && tables.some((table) => table.holdsBurnIn)) {
    arranged = { ...arranged, sample: secondHalves(arranged.sample) };
    assessment = assess(arranged.sample, truth, minEss);
    notes.push("The first half of the sampler's steps was left out as burn-in.");
  }
  const answer = describeSample(arranged, assessment);
  const labelling = arranged.unlabelledWalkers ? [labelTheWalkers(arranged.unlabelledWalkers)] : [];
  if (arranged.copiedRows > 0 && assessment.finding !== "short") {
    notes.push(`${thousands(arranged.copiedRows)} rows were left out as copies of earlier ones.`);
  }
  if (assessment.finding === "right") {
    return { assessment, verdict: { status: "pass", answer, notes: [...notes, ...labelling] } };
  }
  if (tables.some(({ runs }) => runs[0].logWeights))
    notes.push("The column of weights is not used: every row counts alike. Resample weighted draws.");
  const mistake = assessment.finding === "wrong" ? matchingMistake(assessment.mixing, mistakes) : undefined;
  const finding = explain(assessment, { ...arranged, names: Object.keys(task.columns), truth, minEss });
  const message = [finding, ...(mistake ? [task.mistakes?.[mistake]] : []), ...labelling].join(" ");
  return { assessment, verdict: { status: "fail", message, mistake, answer, notes } };
}
