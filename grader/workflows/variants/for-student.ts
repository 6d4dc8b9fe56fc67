/** The course as one student has it: with their own numbers from an edition, or with fresh ones for practice. */

import { GradeError } from "../../core/errors.ts";
import type { Interpreters } from "../../core/language.ts";
import type { Course } from "../../course/course.ts";
import { variantsOnDemand } from "./on-demand.ts";

export interface Whose {
  student?: string;
  /** The number of a practice variant. */
  variant?: number;
  /** The names of the exercises in hand. The default is all, which for practice means compiling them all. */
  exercises?: string[];
}

export async function courseForStudent(
  course: Course,
  { student, variant, exercises }: Whose,
  interpreters: Interpreters,
): Promise<Course> {
  if (variant !== undefined && course.isEdition)
    throw new GradeError("A student edition has no fresh numbers to draw. Leave out --variant.");
  if (student !== undefined && !course.isEdition)
    throw new GradeError(
      "--student goes with a student edition. Give its folder with --course, or practise with --variant 1.",
    );
  if (variant !== undefined)
    return (await variantsOnDemand.practice()).practiceCourse(course, variant, exercises, interpreters);
  if (!course.variantLookUp) return course;
  if (student === undefined)
    throw new GradeError(
      "In this course each student has their own numbers. Give --student your student number or your email.",
    );
  const [{ lookUp }, { showing }] = await Promise.all([variantsOnDemand.lookUp(), variantsOnDemand.open()]);
  return showing(course, lookUp(course.variantLookUp, student));
}
