import type { Value } from "../../../schemas/shape.ts";
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import { listOf } from "../../core/words.ts";
import { creditFor } from "../credit.ts";
import type { Judge, Verdict } from "../kind.ts";
import {
  DEFAULT_FIGURES,
  haveSameLengths,
  numbersOf,
  partOf,
  partsOf,
  REAL,
  toleranceOf,
  within,
} from "../values/compare.ts";
import { entryNames } from "../values/describe.ts";
import { formatValue } from "../values/format.ts";
import { decidesTheMark, type Fits, guessNote, unclearNames, valueAt } from "../values/guesses.ts";
import { isRoundedTooFar, type Miss, slipBehind } from "../values/near-miss.ts";
import type { Understood } from "../values/read-shape.ts";
import { nameBreaches } from "../values/rules.ts";
import { auditValue } from "./audit.ts";
import { allowance, departures, partsUnlike, type ValueKey } from "./key.ts";
import { prepareKey } from "./prepare.ts";
import { HOLDS_NAN, readValue } from "./read.ts";

const MOST_ENTRIES_NAMED = 6;

/** The wrong numbers of an answer that has the right lengths, each with its index in its part. */
function missesOf(
  task: ValueTask,
  key: ValueKey,
  { value, lastPlaces }: Understood,
): (Miss & { index: number })[] {
  let before = 0;
  return partsOf(task.returns ?? REAL).flatMap((part) => {
    const [given, right] = [partOf(value, part), partOf(key.right, part)];
    const places = lastPlaces.slice(before);
    before += numbersOf(given).length;
    return departures(task, key, part, given, right).map((index) => ({
      index,
      given: numbersOf(given)[index],
      right: numbersOf(right)[index],
      lastPlace: places[index],
    }));
  });
}

function whatIsWrong(
  { returns = REAL }: ValueTask,
  value: Value,
  wrong: string[],
  indexes: number[],
): string {
  const areNotRight = (names: string[]): string =>
    `${listOf(names)} ${names.length === 1 ? "is" : "are"} not right.`;
  if (returns.type === "record") return areNotRight(wrong);
  const count = numbersOf(value).length;
  if (count === 1) return "This is not the right value.";
  if (indexes.length === count) return "None of the entries is right.";
  if (indexes.length > MOST_ENTRIES_NAMED) return `${indexes.length} of the ${count} entries are not right.`;
  const width = returns.type === "matrix" ? (value as number[][])[0].length : 0;
  const nameOf = (index: number): string =>
    width > 0
      ? `(${Math.floor(index / width) + 1}, ${(index % width) + 1})`
      : (entryNames(returns)[index]?.[0] ?? `${index + 1}`);
  return `${indexes.length === 1 ? "Entry" : "Entries"} ${areNotRight(indexes.map(nameOf))}`;
}

/** Why an answer that was read is wrong. */
function diagnose(
  task: ValueTask,
  key: ValueKey,
  reading: Understood,
  wrong: string[],
): Pick<Verdict, "message" | "mistake" | "notes"> {
  const { value } = reading;
  const misses = haveSameLengths(value, key.right) ? missesOf(task, key, reading) : [];
  const isRounded = misses.length > 0 && misses.every(isRoundedTooFar);
  const precision = toleranceOf(task, wrong[0])
    ? "more digits"
    : `at least ${task.figures ?? DEFAULT_FIGURES} significant figures`;
  const [mistake] = key.mistakes.find(([, other]) => partsUnlike(task, key, value, other).length === 0) ?? [];
  if (mistake) {
    const notes = isRounded ? [`Or you may just have given too few digits: give ${precision}.`] : [];
    return { mistake, message: task.mistakes?.[mistake], notes };
  }
  if (isRounded) return { message: `This has too few digits to be marked. Give ${precision}.` };
  if (numbersOf(value).some(Number.isNaN)) return { message: HOLDS_NAN };
  if (misses.length === 0) return { message: "The answer does not have the right number of entries." };
  const slip = slipBehind(misses);
  return {
    message: whatIsWrong(
      task,
      value,
      wrong,
      misses.map(({ index }) => index),
    ),
    notes: slip ? [slip] : [],
  };
}

function judgeReading(task: ValueTask, key: ValueKey, reading: Understood): Verdict {
  const { value, guesses = [], doubt } = reading;
  const fits: Fits = (given, path) => {
    const [part, index] = [typeof path[0] === "string" ? path[0] : "", path.at(-1)];
    const right = valueAt(key.right, path) as Value;
    if (typeof index !== "number") return departures(task, key, part, given as Value, right).length === 0;
    return within({ absolute: allowance(task, key, part, index, right as number) })(
      given as number,
      right as number,
    );
  };
  const stakes = { value, right: key.right, mistakes: key.mistakes.map(([, mistake]) => mistake), fits };
  const unclear = guesses.find((guess) => decidesTheMark(guess, stakes));
  if (unclear) return { status: "error", cause: "unreadable", message: unclearNames(unclear) };

  const wrong = partsUnlike(task, key, value, key.right);
  const verdict = { ...creditFor(task.returns ?? REAL, wrong), answer: formatValue(value, 8) };
  const readings = guesses.map(guessNote);
  if (wrong.length === 0) return { ...verdict, notes: readings };
  if (doubt)
    return { ...verdict, status: verdict.share ? "partial" : "error", cause: "unreadable", message: doubt };
  const { notes = [], ...diagnosis } = diagnose(task, key, reading, wrong);
  return { ...verdict, ...diagnosis, notes: [...readings, ...notes] };
}

export const valueJudge: Judge<ValueTask, ValueKey> = {
  async *breaches({ returns }) {
    yield* nameBreaches(returns);
  },

  prepare: prepareKey,

  async judge({ task, prepared, subject }) {
    const reading = await readValue(task, subject);
    return "status" in reading ? reading : judgeReading(task, prepared, reading);
  },

  audit: async (judging) => auditValue(judging),
};
