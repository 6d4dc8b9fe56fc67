import type { ExerciseSummary } from "../../../course/course.ts";
import { pointsOf } from "../../../marking/judge-task.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { type ManualMark, taskMarkedBy } from "../manual-marks/manual-mark.ts";

/** What is in the class's totals. */
export interface Scheme {
  maxScore: number;
  /** The names of all the tasks in it. */
  countedTasks: Set<string>;
  /** The written tasks that have been marked for anyone, and so count for everyone. */
  countedTexts: Set<string>;
  /** The written tasks that are not optional, and that no one has a mark for. No total is final while there is one. */
  awaitedTexts: string[];
  /** The written tasks that `--automatic-only` leaves out. */
  omittedTexts: string[];
}

export function schemeOf(
  exercises: ExerciseSummary[],
  manualMarks: ManualMark[],
  automaticOnly = false,
): Scheme {
  const tasks = exercises.flatMap((exercise) => exercise.tasks).filter(({ optional }) => !optional);
  const texts = tasks.filter(isManual).map(({ name }) => name);
  const [omittedTexts, wanted] = automaticOnly ? [texts, []] : [[], texts];
  const marked = new Set(manualMarks.map(taskMarkedBy));
  const countedTexts = new Set(wanted.filter((name) => marked.has(name)));
  const counted = tasks.filter((task) => !isManual(task) || countedTexts.has(task.name));
  return {
    maxScore: pointsOf(counted),
    countedTasks: new Set(counted.map(({ name }) => name)),
    countedTexts,
    awaitedTexts: wanted.filter((name) => !marked.has(name)),
    omittedTexts,
  };
}
