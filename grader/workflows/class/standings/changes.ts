import type { Result } from "../../../../schemas/result.ts";
import type { StoredResult } from "../store.ts";

export interface MarkChange {
  run: number;
  exercise: string;
  task: string;
  /** Absent where the task was not assigned at the time. */
  before?: number;
  after?: number;
  cause: "new submission" | "marked again";
}

const scoresOf = ({ exercises }: Result): Map<string, { exercise: string; score: number }> =>
  new Map(
    exercises.flatMap(({ id, tasks }) => tasks.map(({ name, score }) => [name, { exercise: id, score }])),
  );

function changesBetween(earlier: StoredResult, later: StoredResult): MarkChange[] {
  const [before, after] = [scoresOf(earlier), scoresOf(later)];
  const cause = earlier.marked.submission === later.marked.submission ? "marked again" : "new submission";
  return [...new Map([...before, ...after])]
    .map(
      ([task, { exercise }]): MarkChange => ({
        run: later.marked.run,
        exercise,
        task,
        before: before.get(task)?.score,
        after: after.get(task)?.score,
        cause,
      }),
    )
    .filter((change) => change.before !== change.after);
}

/** Every automatic mark that has changed over a student's results, which come oldest first. */
export const changesOver = (results: StoredResult[]): MarkChange[] =>
  results.slice(1).flatMap((later, index) => changesBetween(results[index], later));
