import type { Task } from "../../../../schemas/exercise.ts";
import type { Feedback } from "../../../../schemas/tasks/common.ts";
import type { Course, Exercise } from "../../../course/course.ts";
import { builtInCourse } from "../../../course/load.ts";
import { exercisesNamed } from "../../../course/select.ts";
import { settingsOf } from "../../course-copy.ts";

export type LevelOf = (exercise: Exercise, task: Task) => Feedback;

/** The nearest statement wins: the task's, the exercise's, the course's, and then the command's. */
export function levelsIn(course: Course, fallback: Feedback = "examples"): LevelOf {
  const { built_in: uses = [], feedback: ofCourse } = settingsOf(course);
  const ofUse = (id: string) =>
    uses.find(({ exercise }) => exercisesNamed(builtInCourse(), exercise).some((one) => one.id === id))
      ?.feedback;
  return (exercise, task) => task.feedback ?? exercise.feedback ?? ofUse(exercise.id) ?? ofCourse ?? fallback;
}
