import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Result } from "../../../../schemas/result.ts";
import { tasksOf } from "../lost-marks.ts";
import { LAYOUTS } from "../platforms/registry.ts";
import type { Attempt, Enrolment } from "../state.ts";
import type { Store } from "../store.ts";

/** Tasks that the attempt leaves unanswered, and that another attempt of the student answered or may have. */
export interface DroppedWork {
  tasks: string[];
  /** Where that attempt's files are, in the output folder. */
  folder: string;
  /** The present attempt may have been meant as an addition to it. */
  isAddedTo: boolean;
}

export function droppedWork(store: Store, student: Enrolment, result: Result): DroppedWork[] {
  const { key, attempt, otherAttempts } = student;
  const missing = tasksOf(result).filter(({ status, optional }) => status === "missing" && !optional);
  if (!attempt || missing.length === 0 || otherAttempts.length === 0) return [];
  const isAddedTo = LAYOUTS.some(({ name, takesAdditions }) => name === attempt.layout && takesAdditions);
  const namesIn = ({ digest }: Attempt): string[] =>
    existsSync(store.submissionFolder(key, digest))
      ? readdirSync(store.submissionFolder(key, digest), { recursive: true, encoding: "utf8" }).map((path) =>
          basename(path),
        )
      : [];
  const present = new Set(namesIn(attempt));
  return otherAttempts.flatMap((other) => {
    const earlier = store.resultsOf(key, other.digest).at(-1);
    const hadMore = isAddedTo && !earlier && namesIn(other).some((name) => !present.has(name));
    const answered = tasksOf(earlier).filter(({ score, status }) => score > 0 || status === "manual");
    const tasks = missing
      .map(({ name }) => name)
      .filter((name) => hadMore || answered.some((task) => task.name === name));
    return tasks.length > 0 ? [{ tasks, isAddedTo, folder: `submissions/${key}/${other.digest}` }] : [];
  });
}
