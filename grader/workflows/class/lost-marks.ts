import { type Blame, isBlamedOn } from "../../../schemas/causes.ts";
import type { Result, TaskResult } from "../../../schemas/result.ts";
import { isManual } from "../../tasks/kinds.ts";

export const tasksOf = (result: Result | undefined): TaskResult[] =>
  (result?.exercises ?? []).flatMap(({ tasks }) => tasks);

/** Words under an optional task's heading may be where a student wrote all their answers. */
export const isNoAnswer = (task: TaskResult): boolean =>
  task.status === "missing" || (task.optional === true && isManual(task));

/** Whether a task lost marks that are in the total. */
export const costsMarks = ({ optional, score, maxScore }: TaskResult): boolean =>
  !optional && score < maxScore;

/** The tasks that lost such marks through one kind of failure. */
export const lostTo = (blame: Blame, tasks: TaskResult[]): TaskResult[] =>
  tasks.filter((task) => costsMarks(task) && isBlamedOn(blame, task.cause));
