import { type Blame, isBlamedOn } from "../../../schemas/causes.ts";
import type { Result, TaskResult } from "../../../schemas/result.ts";

export const tasksOf = (result: Result | undefined): TaskResult[] =>
  (result?.exercises ?? []).flatMap(({ tasks }) => tasks);

/** Whether a task lost marks that are in the total. */
export const costsMarks = ({ optional, score, maxScore }: TaskResult): boolean =>
  !optional && score < maxScore;

/** The tasks that lost such marks through one kind of failure. */
export const lostTo = (blame: Blame, tasks: TaskResult[]): TaskResult[] =>
  tasks.filter((task) => costsMarks(task) && isBlamedOn(blame, task.cause));
