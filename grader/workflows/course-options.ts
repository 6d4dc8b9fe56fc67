import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { GradeError } from "../core/errors.ts";
import { unlessThrown } from "../core/unless-thrown.ts";
import type { Course } from "../course/course.ts";
import { isEditionFolder, openEdition, RELEASE_FILE, STUDENT_FOLDER } from "../course/edition.ts";
import { loadCourse } from "../course/load.ts";
import { exercisesNamed } from "../course/select.ts";
import { interpretersOf } from "../languages/registry.ts";
import { type Choice, checkRemembered, rememberedFor } from "./student/remembered.ts";
import { courseForStudent } from "./variants/for-student.ts";

/** Where the course is, and which interpreters to run. */
export interface CourseOptions {
  /** A course folder or a student edition. The default is what `grade start` remembered, or else the built-in course. */
  course?: string;
  /** Whose own numbers to use. */
  student?: string;
  /** The number of a variant, for practice with fresh numbers. */
  variant?: number;
  python?: string;
  rscript?: string;
  julia?: string;
}

/** The course and the student for some work: as given, or as remembered. */
export function choiceOf({ course, student }: CourseOptions, work = "."): Choice {
  if (course !== undefined) return { course, student: student ?? studentOf(course, work) };
  const remembered = rememberedFor(work);
  if (remembered.course) checkRemembered(remembered.course);
  return { course: remembered.course, student: student ?? remembered.student };
}

function studentOf(course: string, work: string): string | undefined {
  // Giving --course is the way past a file that cannot be read.
  const remembered = unlessThrown(() => rememberedFor(work));
  return remembered?.course === resolve(course) ? remembered.student : undefined;
}

/** The course or the edition that is chosen, with no one's own numbers. */
export async function plainCourseOf(options: CourseOptions, work?: string): Promise<Course> {
  const { course } = choiceOf(options, work);
  if (course === undefined) return loadCourse(undefined, {});
  if (isEditionFolder(course)) return openEdition(resolve(course));
  // Windows unpacks student.zip into student/student.
  const inner = join(course, STUDENT_FOLDER);
  if (isEditionFolder(inner) && !existsSync(join(course, RELEASE_FILE))) return openEdition(resolve(inner));
  if (isEditionFolder(inner))
    throw new GradeError(`${course} is a release. To see what students see, give --course ${inner}.`);
  if (/\.zip$/i.test(course))
    throw new GradeError(`Unpack ${course}, and give --course the folder that it holds.`);
  return loadCourse(course, interpretersOf(options));
}

/** The course as a student has it. `work` is the file or folder that they are working on, and `name` may name exercises. */
export async function courseOf(options: CourseOptions, work?: string, name?: string): Promise<Course> {
  const course = await plainCourseOf(options, work);
  const exercises = name !== undefined && exercisesNamed(course, name).length > 0 ? [name] : undefined;
  const { student } = choiceOf(options, work);
  return courseForStudent(course, { student, variant: options.variant, exercises }, interpretersOf(options));
}
