import { remember } from "../../../core/memo.ts";
import { roundMark } from "../../../marking/judge-task.ts";
import { isManual } from "../../../tasks/kinds.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { Marked } from "../mark/mark-class.ts";
import type { Enrolment, Store } from "../store.ts";
import type { Adjustment } from "./adjustments.ts";
import { adjustmentKey } from "./adjustments.ts";
import type { Standing } from "./standing.ts";
import { standingOf } from "./standing.ts";
import { writeUpsIn } from "./write-ups.ts";
/** What the adjustments make of a class: its maximum, and a function that gives each student's standing. */
export function classStandings(
  { state, exercises, adjustments }: ImportedClass,
  store: Store,
): { maxScore: number; standingFor(student: Enrolment, marked: Marked): Standing } {
  const markedByHand = new Set(adjustments.flatMap((row) => (row.type === "task" ? [row.task] : [])));
  const counted = exercises
    .flatMap(({ tasks }) => tasks)
    .filter((task) => !task.optional && (!isManual(task) || markedByHand.has(task.name)));
  const countedTexts = new Set(counted.filter(isManual).map(({ name }) => name));
  const maxScore = roundMark(counted.reduce((sum, { points }) => sum + points, 0));
  const rowsOf = new Map<string, Adjustment[]>();
  for (const row of adjustments) remember(rowsOf, row.studentId, () => []).push(row);
  return {
    maxScore,
    standingFor(student, marked) {
      const { id, key, attempt } = student;
      const own = rowsOf.get(id) ?? [];
      const staleRows = own
        .filter((row) => state.adjustedAttempts[adjustmentKey(row)] !== (attempt?.digest ?? ""))
        .map(({ row }) => row);
      const writeUps = () => (attempt ? writeUpsIn(store.submissionFolder(key, attempt.digest)) : []);
      return standingOf({
        ...marked,
        student,
        adjustments: own,
        staleRows,
        countedTexts,
        writeUps,
        maxScore,
      });
    },
  };
}
