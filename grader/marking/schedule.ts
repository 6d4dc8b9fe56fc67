import type { ExerciseResult } from "../../schemas/result.ts";
import { compareBy } from "../core/compare-by.ts";
import { inParallel } from "../core/in-parallel.ts";
import type { SourceFile } from "../core/source-file.ts";
import { interpretedLanguage } from "../course/author-programs.ts";
import type { Submission } from "../submissions/submission.ts";
import { kindOf } from "../tasks/kinds.ts";
import type { Assignment } from "./locate.ts";
import { type JobInHand, markExercise, warmUp } from "./mark-exercise.ts";
import { readAhead } from "./read-ahead.ts";

export type OnExercise = (result: ExerciseResult) => void;

export const filesOf = (assignments: Assignment[]): SourceFile[] =>
  assignments.flatMap(({ candidates }) => candidates.map(({ file }) => file));

const usesAny = (assignments: Assignment[], files: SourceFile[]): boolean =>
  filesOf(assignments).some(({ path }) => files.some((file) => file.path === path));

/** Groups that share no code, each in the course's order. A process sees the same calls however groups overlap in time. */
function unrelatedGroups(assignments: Assignment[]): Assignment[][] {
  let groups: Assignment[][] = [];
  for (const assignment of assignments) {
    const code = filesOf([assignment]).filter(({ language }) => language);
    const related = groups.filter((group) => usesAny(group, code));
    const members = new Set([...related.flat(), assignment]);
    groups = [
      ...groups.filter((group) => !related.includes(group)),
      assignments.filter((one) => members.has(one)),
    ];
  }
  return groups;
}

const slowTasksIn = (group: Assignment[]): number =>
  group.flatMap(({ exercise }) => exercise.tasks.filter((task) => kindOf(task).isSlow)).length;

/**
 * A slow group that started last would run alone, so half of the lanes take the slowest first. The others take the
 * quickest, which keep a core busy while the grader judges the slow ones' replies.
 */
function slowAndQuickTogether(
  groups: Assignment[][],
  atOnce: number,
  mark: (group: Assignment[]) => Promise<void>,
): Promise<void> {
  if (atOnce === 1) return inParallel(groups, 1, mark);
  const waiting = groups.toSorted(compareBy(slowTasksIn));
  let slowLanes = Math.ceil(atOnce / 2);
  return inParallel(groups, atOnce, async () => {
    const isSlowLane = slowLanes > 0;
    slowLanes -= Number(isSlowLane);
    await mark((isSlowLane ? waiting.pop() : waiting.shift()) as Assignment[]);
    slowLanes += Number(isSlowLane);
  });
}

/** Solutions in Python or R have processes of their own, which start together. Those in this process take turns. */
function warmUpAll(assignments: Assignment[], marking: JobInHand, atOnce: number): Promise<void> {
  const apart = assignments.filter(({ exercise }) => interpretedLanguage(exercise.solutionFile));
  const lanes = [assignments.filter((one) => !apart.includes(one)), ...apart.map((one) => [one])];
  return inParallel(lanes, atOnce, (lane) => warmUp(lane, marking));
}

/** Marks every exercise, several groups at once. A file's process ends as soon as no exercise needs it. */
export async function markInGroups(
  assignments: Assignment[],
  marking: JobInHand,
  submission: Submission,
  atOnce: number,
  onExercise?: OnExercise,
): Promise<ExerciseResult[]> {
  const results = new Map<Assignment, ExerciseResult>();
  const markGroup = async (group: Assignment[]): Promise<void> => {
    for (const assignment of group) {
      const result = await markExercise(assignment, marking);
      results.set(assignment, result);
      onExercise?.(result);
      const waiting = assignments.filter((other) => !results.has(other));
      await marking.workspace.close(filesOf([assignment]).filter((file) => !usesAny(waiting, [file])));
    }
  };
  const marked = slowAndQuickTogether(unrelatedGroups(assignments), atOnce, markGroup);
  const ended = new AbortController();
  await Promise.allSettled([
    marked.finally(() => ended.abort()),
    warmUpAll(assignments, marking, atOnce),
    // In a class, where files take turns, other students' work fills the wait.
    atOnce > 1 && readAhead(assignments, marking, submission, ended.signal),
  ]);
  await marking.workspace.close(filesOf(assignments));
  await marked;
  return assignments.map((assignment) => results.get(assignment) as ExerciseResult);
}
