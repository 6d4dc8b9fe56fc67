import { GradeError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import type { Course } from "../../../course/course.ts";
import { loadCourse } from "../../../course/load.ts";
import { selectExercises } from "../../../course/select.ts";
import { openRelease } from "../../release.ts";
import { withStoredVariants } from "../../variants/store.ts";
import type { BatchState } from "../state.ts";

/** The course that a batch is marked against. A release also gives `state` its defaults. */
export async function openCourse(
  state: BatchState,
  { course: named, only }: { course?: string; only?: string[] } = {},
): Promise<Course> {
  if (state.release === undefined) return loadCourse(state.course, state.interpreters);
  if (named !== undefined)
    throw new GradeError(`The release ${state.release} holds its own course. Leave out --course.`);
  const { course, courseFolder, exercises, withOptional, variantsFolder } = await openRelease(
    state.release,
    state.interpreters,
  );
  state.course = courseFolder;
  state.withOptional ??= withOptional;
  state.exercises ??= exercises;
  const unreleased = selectExercises(course, only ?? state.exercises)
    .map(({ id }) => id)
    .filter((id) => !exercises.includes(id));
  if (unreleased.length === 0) return withStoredVariants(course, variantsFolder);
  throw new GradeError(
    `${listOf(unreleased)} did not go out in ${state.release}. Give --only some of ${exercises.join(",")}.`,
  );
}
