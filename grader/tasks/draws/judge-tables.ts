import { sum } from "../../../reference/numerics/arrays.ts";
import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import { thousands } from "../../core/words.ts";
import type { Verdict } from "../kind.ts";
import { type Assessment, assess } from "./assess.ts";
import { describeDivergences, describeSample, explain, labelTheWalkers } from "./feedback.ts";
import type { Table } from "./input/table.ts";
import { UnreadableDraws } from "./input/unreadable.ts";
import { DEFAULT_MIN_ESS } from "./kind.ts";
import { type Reading, readingsOf } from "./readings.ts";
import type { Sample } from "./sample.ts";
import type { Posteriors } from "./summary.ts";

interface Assessed<Finding extends Assessment = Assessment> {
  reading: Reading;
  assessment: Finding;
}

/** The first reading in which the draws are right, or else the main one. */
export function bestReading<Finding extends Assessment>(
  tables: Table[],
  assessSample: (sample: Sample) => Finding,
): Assessed<Finding> {
  const { main, others } = readingsOf(tables);
  const assessed = (reading: Reading): Assessed<Finding> => ({
    reading,
    assessment: assessSample(reading.sample),
  });
  const otherwise = (): Assessed<Finding> | undefined =>
    others.map((read) => assessed(read())).find(({ assessment }) => assessment.finding === "right");
  try {
    const likeliest = assessed(main());
    return likeliest.assessment.finding === "right" ? likeliest : (otherwise() ?? likeliest);
  } catch (error) {
    const right = error instanceof UnreadableDraws ? otherwise() : undefined;
    if (!right) throw error;
    return right;
  }
}

/** How the tables were read, and what the sampler reported. */
export function notesOn(tables: Table[], { reading, assessment }: Assessed): string[] {
  const notes = [...new Set(tables.flatMap((table) => table.notes)), ...(reading.note ? [reading.note] : [])];
  if (reading.copiedRows > 0 && assessment.finding !== "short") {
    notes.push(`${thousands(reading.copiedRows)} rows were left out as copies of earlier ones.`);
  }
  const divergences = sum(tables.map((table) => table.divergences));
  if (divergences > 0) notes.push(describeDivergences(divergences));
  return notes;
}

/** The verdict on a student's draws, but for its figures. */
export function judgeTables(
  task: Pick<DrawsTask, "min_ess" | "mistakes">,
  posteriors: Posteriors,
  tables: Table[],
): { verdict: Verdict; assessment: Assessment } {
  const standard = { ...posteriors, minEss: task.min_ess ?? DEFAULT_MIN_ESS };
  const { reading, assessment } = bestReading(tables, (sample) => assess(sample, standard));
  const answer = describeSample(reading, assessment);
  const notes = notesOn(tables, { reading, assessment });
  const labelling = reading.unlabelledWalkers ? [labelTheWalkers(reading.unlabelledWalkers)] : [];
  if (assessment.finding === "right") {
    return { assessment, verdict: { status: "pass", answer, notes: [...notes, ...labelling] } };
  }
  const mistake = assessment.finding === "wrong" ? assessment.lead.mistake : undefined;
  const finding = explain(assessment, { ...reading, ...standard });
  const message = [finding, ...(mistake ? [task.mistakes?.[mistake]] : []), ...labelling].join(" ");
  const mayBeChance = ["unmixed", "short", "doubtful"].includes(assessment.finding);
  return { assessment, verdict: { status: "fail", message, mistake, answer, notes, mayBeChance } };
}
