import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import type { Submission } from "../submissions/submission.ts";
import { judgeOf } from "../tasks/kinds.ts";
import type { Assignment } from "./locate.ts";
import { contextsOf, type JobInHand } from "./mark-exercise.ts";

/** By this time an interpreter has started, and needs no more words from the grader until its file has loaded. */
const START_MS = 100;

/** Each task, with the file of code that appears to answer it. */
function* answeredInCode(assignments: Assignment[], marking: JobInHand) {
  for (const assignment of assignments) {
    const [best] = assignment.candidates;
    if (!best?.file.language) continue;
    const contexts = contextsOf(assignment, marking).filter(({ task }) => best.answered.includes(task.name));
    for (const context of contexts) yield { context, code: best.file };
  }
}

/**
 * Uses the wait for the student's first file to load, which is long if it imports SciPy, on the files that they handed
 * in. What comes of it is kept until the signal.
 */
export async function readAhead(
  assignments: Assignment[],
  marking: JobInHand,
  submission: Submission,
  until: AbortSignal,
): Promise<void> {
  await delay(START_MS, undefined, { signal: until });
  for (const { context, code } of answeredInCode(assignments, marking)) {
    const judge = await judgeOf(context.task);
    for (const { from } of judge.readAhead ? submission.filesFor(code) : []) {
      await nextTurn();
      if (until.aborted || marking.workspace.hasLoaded()) return;
      try {
        judge.readAhead?.(context, from, until);
      } catch {
        // It is not that task's answer, or else judging will meet the fault again and report it.
      }
    }
  }
}
