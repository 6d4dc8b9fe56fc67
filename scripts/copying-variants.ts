/**
 * A generated class that types the values of exercises 2.2 to 2.4, each student on their own numbers, with planted copies.
 * Honest students make named mistakes, slips and wild errors, some of which land on another student's answer.
 */
import { join } from "node:path";
import { stringify } from "yaml";
import { writeFiles } from "../bench/measure.ts";
import type { Course } from "../grader/course/course.ts";
import type { ValueKey } from "../grader/tasks/value/key.ts";
import { release } from "../grader/workflows/author/release/release.ts";
import { openRelease } from "../grader/workflows/release.ts";
import { range, seededRandom } from "../reference/index.ts";
import { idOf, type Planted, pick, type Random } from "./copying-class.ts";

const EXERCISES = ["2.2", "2.3", "2.4"];

/** By the id of the exercise, and then the name of the task. */
type Answers = Record<string, Record<string, unknown>>;

/** A value with each of its numbers changed, and then given to five figures. */
function changed(value: unknown, change: (x: number) => number): unknown {
  const replace = (_: string, part: unknown) =>
    typeof part === "number" ? Number(change(part).toPrecision(5)) : part;
  return JSON.parse(JSON.stringify(value, replace));
}

/** Seven in ten are right. */
function honestValue({ right, mistakes }: ValueKey, random: Random): unknown {
  const luck = random();
  if (luck < 0.1 && mistakes.length > 0) return changed(pick(mistakes, random)[1], (x) => x);
  const factor = luck < 0.2 ? 0.8 + 0.4 * random() : 10 ** (2 * random() - 1);
  return changed(right, (x) => (luck < 0.3 ? factor * x : x));
}

function honestAnswers(course: Course, variants: Record<string, string>, random: Random): Answers {
  const answersTo = (id: string): Answers[string] => {
    const { tasks, prepared } = course.key(id, variants[id]);
    const values = tasks.filter(({ kind }) => kind === "value");
    return Object.fromEntries(
      values.map(({ name }) => [name, honestValue(prepared[name] as ValueKey, random)]),
    );
  };
  return Object.fromEntries(EXERCISES.map((id) => [id, answersTo(id)]));
}

/** A copier takes the other's answers as they are, wrong ones included. */
const COPIES: Record<string, (own: Answers, source: Answers, random: Random) => Answers> = {
  "answers to three exercises": (_own, source) => source,
  "answers to one exercise": (own, source, random) => {
    const id = pick(EXERCISES, random);
    return { ...own, [id]: source[id] };
  },
};

/** Writes `release` and `class` into a folder, and gives the copies: one student in twelve takes from the one before. */
export async function variedClassWithCopies(folder: string, size: number, seed: number): Promise<Planted[]> {
  const [out, roster] = [join(folder, "release"), join(folder, "roster.csv")];
  writeFiles(folder, { "roster.csv": `id\n${range(size).map(idOf).join("\n")}\n` });
  await release({ only: EXERCISES, roster, out });
  const { course } = await openRelease(out, {});
  const [random, planted, kinds] = [seededRandom(seed), [] as Planted[], Object.keys(COPIES)];
  let previous: Answers = {};
  for (const [index, { variants }] of (course.storedVariants?.holders ?? []).entries()) {
    const copy = index % 12 === 1 ? kinds[planted.length % kinds.length] : undefined;
    const own = honestAnswers(course, variants, random);
    previous = copy ? COPIES[copy](own, previous, random) : own;
    if (copy) planted.push({ pair: [idOf(index - 1), idOf(index)], copy });
    const answers = Object.assign({}, ...Object.values(previous));
    writeFiles(join(folder, "class", idOf(index)), { "answers.yaml": stringify(answers) });
  }
  return planted;
}
