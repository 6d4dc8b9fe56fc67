import { GradeError } from "../../core/errors.ts";
import type { Course } from "../../course/course.ts";
import type { Grader } from "../../marking/grader.ts";
import { type Checked, checkedVariants, classSeries, describeRefusal, noUsableVariant } from "./usable.ts";

const TRIED = 20;
/** Where the key is costly, trying stops once this many can be used. */
const ENOUGH_IF_COSTLY = 2;

export interface VariantsVerification {
  tried: number;
  usable: number;
  /** Why the first that cannot be used was refused. */
  refusal?: string;
  /** Why the exercise fails. */
  problem?: string;
}

export async function verifyVariants(
  course: Course,
  grader: Grader,
  id: string,
): Promise<VariantsVerification> {
  const [usable, refused]: Checked[][] = [[], []];
  let problem: string | undefined;
  try {
    for await (const checked of checkedVariants(course, grader, id, classSeries(course))) {
      (checked.problem ? refused : usable).push(checked);
      const isEnough = usable.length >= ENOUGH_IF_COSTLY && usable.some(({ isCostly }) => isCostly);
      if (isEnough || usable.length + refused.length === TRIED) break;
    }
    if (usable.length === 0) throw noUsableVariant(id, refused[0]);
    if (usable.length === 1 && refused.length === 0)
      problem =
        "variant() gives the same each time. Draw from the language's own generators, and set no seed.";
  } catch (error) {
    if (!(error instanceof GradeError)) throw error;
    problem = error.message;
  }
  const refusal = refused.length > 0 ? describeRefusal(refused[0]) : undefined;
  return { tried: usable.length + refused.length, usable: usable.length, refusal, problem };
}
