import { join } from "node:path";
import { GradeError } from "../../core/errors.ts";
import type { Interpreters } from "../../core/language.ts";
import { listOf } from "../../core/words.ts";
import type { Course } from "../../course/course.ts";
import { selectExercises } from "../../course/select.ts";
import { variantsFolder } from "../../course/variants/open.ts";
import type { Variant, Variants } from "../../course/variants/variant.ts";
import { createGrader, type Grader } from "../../marking/grader.ts";
import { storedWork } from "../../marking/stored-work.ts";
import { type Checked, checkedVariants, noUsableVariant } from "./usable.ts";

async function firstUsable(course: Course, grader: Grader, id: string, number: number): Promise<Variant> {
  let refused: Checked | undefined;
  for await (const checked of checkedVariants(course, grader, id, `practice ${number}`)) {
    if (!checked.problem) return checked.variant;
    refused ??= checked;
  }
  throw noUsableVariant(id, refused);
}

/** The course with the practice variant of this number, in those of the named exercises that have variants. */
export async function practiceCourse(
  course: Course,
  number: number,
  names: string[] | undefined,
  interpreters: Interpreters,
): Promise<Course> {
  const varied = (names ? selectExercises(course, names) : course.exercises).filter((one) => one.hasVariants);
  if (varied.length === 0) {
    const others = course.exercises.filter((one) => one.hasVariants).map(({ id }) => id);
    const remedy = others.length > 0 ? ` It works with ${listOf(others)}.` : "";
    throw new GradeError(
      `There are no variants of ${listOf(names ?? ["this course"])}. Leave out --variant.${remedy}`,
    );
  }
  const grader = createGrader(course, { interpreters });
  try {
    const variants: Variants = {};
    for (const { id } of varied) {
      const file = join(variantsFolder(course, id), `practice-${number}.json`);
      variants[id] = await storedWork(file, () => firstUsable(course, grader, id, number));
    }
    return await (await grader.variants()).courseWith(variants);
  } finally {
    await grader.close();
  }
}
