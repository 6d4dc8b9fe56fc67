/** Wrong answers that would be right with another student's numbers. */
import type { Result } from "../../../../schemas/result.ts";
import { compareBy } from "../../../core/compare-by.ts";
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

/** Someone whose numbers a student's wrong answers fit. */
interface Source {
  holder: Holder;
  fits: VariantFit[];
  numbers: number;
  /** How many of the student's wrong answers to those exercises they gave too, digit for digit. */
  echoes: number;
}

function sourceOf(holder: Holder, all: VariantFit[], copy: Result, theirs?: Result): Source {
  const fits = all.filter(({ holders }) => holders.includes(holder));
  const given = new Map(theirs ? tasksOf(theirs).map(({ name, answer }) => [name, answer]) : []);
  const echoed = copy.exercises
    .filter(({ id }) => fits.some(({ exercise }) => exercise === id))
    .flatMap(({ tasks }) => tasks)
    .filter(({ name, cause, answer }) => cause === "wrong-answer" && answer && given.get(name) === answer);
  return {
    holder,
    fits,
    numbers: fits.reduce((sum, { numbers }) => sum + numbers, 0),
    echoes: echoed.length,
  };
}

/** On a long roster even two numbers fit someone's by chance, so they count only if that student gave the same digits. */
const isBeyondChance = ({ numbers, echoes }: Source): boolean => numbers > 2 || (numbers === 2 && echoes > 0);

/** Many may hold a variant, or one with much the same answers. For each exercise, only those who explain the most are kept. */
function likeliest(sources: Source[]): Source[] {
  const order = compareBy<Source>(
    ({ numbers }) => numbers,
    ({ echoes }) => echoes,
  );
  const exercisesOf = ({ fits }: Source): string[] => fits.map(({ exercise }) => exercise);
  const best = new Map(
    sources.toSorted(order).flatMap((one) => exercisesOf(one).map((id) => [id, one] as const)),
  );
  return sources.filter((one) => exercisesOf(one).some((id) => order(one, best.get(id) as Source) === 0));
}

/** In each pair, `student` gave the answers and `other` was given the numbers. */
export async function findOthersVariants(imported: ImportedClass, store: Store): Promise<SimilarPair[]> {
  const { course, state, exercises, arrangements } = imported;
  const roster = course.storedVariants?.holders ?? [];
  const holdersOf = holdersOfStudents(imported);
  const studentOf = new Map(
    state.students.flatMap((student) => holdersOf(student).map((one) => [one, student])),
  );
  let fitsOf: Awaited<ReturnType<typeof variantFitFinder>> | undefined;

  function resultOf(student?: Enrolment): Result | undefined {
    const result = student && store.readResult(student.key);
    return result?.marked.submission === student?.attempt?.digest ? result : undefined;
  }

  async function pairsOf(student: Enrolment): Promise<SimilarPair[]> {
    const result = resultOf(student);
    if (!result) return [];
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
    const isTelling = (source: Source): boolean =>
      roster.length <= SHORT_ROSTER ? source.numbers > 1 || all.length === 1 : isBeyondChance(source);
    const fitting = likeliest(
      [...others]
        .map((holder) => sourceOf(holder, all, result, resultOf(studentOf.get(holder))))
        .filter(isTelling),
    );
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
