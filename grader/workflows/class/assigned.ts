import type { ExerciseSummary } from "../../course/course.ts";

/** The exercises as a class has them. A task that is still `optional` here is in no total, and holds no one. */
export const asAssigned = (exercises: ExerciseSummary[], withOptional = false): ExerciseSummary[] =>
  withOptional
    ? exercises.map((one) => ({ ...one, tasks: one.tasks.map(({ optional: _optional, ...task }) => task) }))
    : exercises;
