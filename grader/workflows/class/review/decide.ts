/** Checks what the page asks for, and records it. */
import { randomUUID } from "node:crypto";
import { GradeError } from "../../../core/errors.ts";
import { isRecord } from "../../../core/json.ts";
import { writeDecision } from "./decisions/files.ts";
import { DECISIONS_VERSION, isDecision, subjectKey, withStudents } from "./decisions/format.ts";
import type { Snapshot } from "./live-class.ts";
import { assignedTask, memberAt } from "./views/marks.ts";

/** `request` has the `entries` and `undoes` of a decision, with students by their refs. Gives the decision's id. */
export function decide(snapshot: Snapshot, marker: string, request: unknown): string {
  const { entries = [], undoes } = isRecord(request) ? request : {};
  const at = new Date().toISOString();
  const decision = { version: DECISIONS_VERSION, id: randomUUID(), marker, at, undoes, entries } as unknown;
  if (!isDecision(decision) || (decision.entries.length === 0 && !undoes))
    throw new GradeError("That is not a decision. Reload the page.");
  if (new Set(decision.entries.map(subjectKey)).size < decision.entries.length)
    throw new GradeError("A decision can say only one thing on each subject.");
  if (undoes && !snapshot.decisions.some((one) => one.id === undoes && one.marker === marker && !one.undoes))
    throw new GradeError("You can undo only a decision of your own.");
  for (const entry of decision.entries.filter((one) => "task" in one)) {
    const { points: maximum, name } = assignedTask(snapshot, entry.task);
    if (entry.type === "item" && Math.abs(entry.points) > maximum)
      throw new GradeError(`An item of ${name} can add or take at most ${maximum}.`);
  }
  const named = decision.entries.map((one) => withStudents(one, (ref) => memberAt(snapshot, ref).student.id));
  writeDecision(snapshot.store.folder, { ...decision, entries: named });
  return decision.id;
}
