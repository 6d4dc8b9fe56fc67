/** Wrong answers that would be right with another student's numbers. */
import type { Holder } from "../../../course/variants/variant.ts";
import { type VariantFit, variantFitFinder } from "../../variants/whose-answers.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { tasksOf } from "../lost-marks.ts";
import { holdersOfStudents } from "../mark/student-variants.ts";
import type { Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import type { Excerpt, SimilarPair } from "./find-copying.ts";
import { mostSharers } from "./shared-prints.ts";

/** On a longer roster, a single wrong number is likely to be someone's right one by chance. */
const SHORT_ROSTER = 30;

const REASON = "answers that fit the other's variant";

const excerptsOf = (fits: VariantFit[], place: string): Excerpt[] =>
  fits.map(({ exercise, tasks }) => ({
    place: `Exercise ${exercise}, ${place}`,
    text: tasks.map(({ name, answer }) => `${name}: ${answer}`).join("\n"),
  }));

/** In each pair, `student` gave the answers and `other` was given the numbers. */
export async function findOthersVariants(imported: ImportedClass, store: Store): Promise<SimilarPair[]> {
  const { course, state, exercises, arrangements } = imported;
  const roster = course.storedVariants?.holders ?? [];
  const holdersOf = holdersOfStudents(imported);
  const studentOf = new Map(
    state.students.flatMap((student) => holdersOf(student).map((one) => [one, student])),
  );
  let fitsOf: Awaited<ReturnType<typeof variantFitFinder>> | undefined;

  async function pairsOf(student: Enrolment): Promise<SimilarPair[]> {
    const result = store.readResult(student.key);
    if (!result || result.marked.submission !== student.attempt?.digest) return [];
    if (!tasksOf(result).some(({ cause }) => cause === "wrong-answer")) return [];
    // Making every variant's key takes time, so it waits for the first wrong answer.
    fitsOf ??= await variantFitFinder(
      course,
      exercises.map(({ id }) => id),
      state.interpreters,
    );
    const all = fitsOf(result);
    const own = new Set(arrangements.teamOf(student).flatMap(holdersOf));
    const others = new Set<Holder>(all.flatMap(({ holders }) => holders).filter((one) => !own.has(one)));
    const fitting = [...others]
      .map((holder) => ({ holder, fits: all.filter(({ holders }) => holders.includes(holder)) }))
      .map((one) => ({ ...one, numbers: one.fits.reduce((sum, { numbers }) => sum + numbers, 0) }))
      .filter(({ numbers }) => numbers > 1 || (all.length === 1 && roster.length <= SHORT_ROSTER));
    if (fitting.length > mostSharers(roster.length)) return [];
    const byOther = new Map(
      fitting.map(({ holder, fits }) => [studentOf.get(holder)?.id ?? holder.name, fits]),
    );
    return [...byOther].map(([other, fits]) => ({
      student: student.id,
      other,
      reason: REASON,
      evidence: [excerptsOf(fits, "given, and wrong"), excerptsOf(fits, "right with this student's numbers")],
    }));
  }

  const pairs: SimilarPair[] = [];
  for (const student of state.students) pairs.push(...(await pairsOf(student)));
  return pairs;
}
