/** Evidence of copying: wrong answers that would be right with someone else's numbers. */

import type { ExerciseResult, Result } from "../../../schemas/result.ts";
import type { Interpreters } from "../../core/language.ts";
import type { Course } from "../../course/course.ts";
import type { Holder } from "../../course/variants/variant.ts";
import { createGrader } from "../../marking/grader.ts";
import { fitsKey, keyNumbers, shownNumbers } from "../../tasks/value/fits.ts";
import type { Entry } from "../../tasks/value/key.ts";
import { indexBy } from "../class/identity.ts";

export interface VariantFit {
  exercise: string;
  /** Everyone who was given the variant that fits. */
  holders: Holder[];
  /** The student's wrong answers that are right there. */
  tasks: { name: string; answer: string }[];
  /** How many numbers those hold. In a large class, a single one often fits by chance. */
  numbers: number;
}

interface VariantAnswers {
  holders: Holder[];
  keys: Map<string, Entry[]>;
}

/** The variants that the most of a student's wrong values fit. */
function bestFits({ id, tasks }: ExerciseResult, variants: VariantAnswers[]): VariantFit[] {
  const wrong = tasks.flatMap(({ name, cause, answer, mistake }) =>
    cause === "wrong-answer" && answer ? [{ name, answer, mistake, given: shownNumbers(answer) }] : [],
  );
  const fits = variants.flatMap(({ holders, keys }): VariantFit[] => {
    const fitting = wrong.filter(({ name, given }) => fitsKey(given, keys.get(name) ?? []));
    const numbers = fitting.reduce((sum, { given }) => sum + given.length, 0);
    // A named mistake explains a wrong value more simply.
    if (fitting.every(({ mistake }) => mistake)) return [];
    // So does chance, where one number fits and the student's others do not.
    if (numbers === 1 && wrong.filter(({ name }) => keys.has(name)).length > 1) return [];
    return [{ exercise: id, holders, tasks: fitting.map(({ name, answer }) => ({ name, answer })), numbers }];
  });
  const most = Math.max(...fits.map(({ numbers }) => numbers));
  return fits.filter(({ numbers }) => numbers === most);
}

/** Gives a function that says whose variants a result's wrong values fit. `course` is a release's. */
export async function variantFitFinder(
  course: Course,
  exercises: string[],
  interpreters: Interpreters,
): Promise<(result: Result) => VariantFit[]> {
  const stored = course.storedVariants;
  if (!stored) return () => [];
  const answers = new Map<string, VariantAnswers[]>();
  const grader = createGrader(course, { interpreters, reuse: true });
  try {
    for (const id of exercises) {
      const holdersOf = indexBy(stored.holders, ({ variants }) => [variants[id]]);
      const own: VariantAnswers[] = [];
      for (const name of new Set(stored.holders.flatMap(({ variants }) => variants[id] ?? []))) {
        const varied = await (await grader.variants()).courseWith({ [id]: stored.read(id, name) });
        const { tasks, prepared, variant } = varied.key(id);
        const keys = tasks
          .filter((task) => variant?.ownKeys.includes(task.name))
          .map((task) => [task.name, keyNumbers(task, prepared[task.name])] as const);
        own.push({ holders: holdersOf(name), keys: new Map(keys.filter(([, key]) => key.length > 0)) });
      }
      answers.set(id, own);
    }
  } finally {
    await grader.close();
  }
  return (result) => result.exercises.flatMap((one) => bestFits(one, answers.get(one.id) ?? []));
}
