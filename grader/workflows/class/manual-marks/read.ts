import { GradeError } from "../../../core/errors.ts";
import { withDecisions } from "../review/decisions/manual-marks.ts";
import { readAdjustments } from "./adjustments.ts";
import type { ManualMark, ManualMarkContext, ManualMarkSource, ManualMarks } from "./manual-mark.ts";

const SOURCES: ManualMarkSource[] = [readAdjustments];

function refuseRivals(marks: ManualMark[]): void {
  const settled = new Map<string, ManualMark>();
  for (const mark of marks) {
    if (mark.type !== "task" && mark.type !== "total") continue;
    const target = `${mark.type === "task" ? mark.task : "the total"} for ${mark.studentId}`;
    const rival = settled.get(target);
    if (rival)
      throw new GradeError(`Both ${rival.origin} and ${mark.origin} set ${target}. Keep one of the two.`);
    settled.set(target, mark);
  }
}

/** The manual marks from every source, with what was decided in `grade review`. */
export async function readManualMarks(context: ManualMarkContext): Promise<ManualMarks> {
  const found = await Promise.all(SOURCES.map((source) => source(context)));
  const marks = found.flatMap((one) => one.marks);
  refuseRivals(marks);
  return withDecisions(context, { marks, warnings: found.flatMap(({ warnings }) => warnings) });
}
