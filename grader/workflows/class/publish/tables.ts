import { toCsv } from "../spreadsheet.ts";
import type { ClassSummary } from "../standings/class-summary.ts";

/** A held student's marks are blank. Exercises are headed `exercise-2.10`, as a spreadsheet would read 2.10 as 2.1. */
export const marksCsv = ({ rows, exercises, maxScore }: ClassSummary): string =>
  toCsv([
    ["student", "name", "total", "out_of", ...exercises.map(({ id }) => `exercise-${id}`), "flags"],
    ...rows.map(({ student, total, scores, flags }) => [
      student.id,
      student.name,
      total,
      maxScore,
      ...exercises.map((_, index) => scores[index]),
      flags.map(({ name }) => name).join(" "),
    ]),
  ]);

/** Marks by task, before any penalty or bonus. */
export function tasksCsv({ rows, exercises }: ClassSummary): string {
  const names = exercises.flatMap(({ tasks }) => tasks.map(({ name }) => name));
  return toCsv([
    ["student", "name", ...names],
    ...rows.map(({ student, taskScores }) => [
      student.id,
      student.name,
      ...names.map((name) => taskScores.get(name)),
    ]),
  ]);
}

export const changesCsv = ({ rows }: ClassSummary): string =>
  toCsv([
    ["run", "student", "name", "exercise", "task", "before", "after", "cause"],
    ...rows.flatMap(({ student, changes }) =>
      changes.map(({ run, exercise, task, before, after, cause }) => [
        run,
        student.id,
        student.name,
        `exercise-${exercise}`,
        task,
        before,
        after,
        cause,
      ]),
    ),
  ]);
