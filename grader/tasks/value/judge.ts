import type { Shape, Value } from "../../../schemas/shape.ts";
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import { GradeError } from "../../core/errors.ts";
import { listOf, shorten } from "../../core/words.ts";
import { creditFor } from "../credit.ts";
import { authorValue, failureVerdict } from "../failure.ts";
import type { Judge } from "../kind.ts";
import { pinProblems } from "../pins.ts";
import {
  type Closeness,
  DEFAULT_FIGURES,
  figuresOf,
  numbersOf,
  placeOfFigure,
  REAL,
  toFigures,
  within,
  wrongParts,
} from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import { readShape } from "../values/read-shape.ts";

interface Answers {
  right: Value;
  mistakes: [name: string, value: Value][];
}

function holdsCounts(shape: Shape, part: string): boolean {
  if (shape.type === "record") return holdsCounts(shape.fields[part], "");
  return ("of" in shape ? shape.of?.type : shape.type) === "integer";
}

function closenessFor(task: ValueTask, part: string): Closeness {
  if (task.tolerance) return within(task.tolerance);
  // Three figures would let 251 pass for 250.6, but also 1004 for 1000.
  return holdsCounts(task.returns ?? REAL, part)
    ? within({ relative: 1e-9 })
    : toFigures(task.figures ?? DEFAULT_FIGURES);
}

/** Whether each number is the true one, rounded at the last digit that the student gave. */
function isRoundedTooFar(
  actual: number[],
  right: number[],
  lastPlaces: (number | undefined)[],
  close: Closeness,
): boolean {
  return (
    actual.length === right.length &&
    actual.every((x, index) => {
      if (close(x, right[index])) return true;
      if (x === 0 || !Number.isFinite(x)) return false;
      const figures = figuresOf(x);
      // The last zero of 1190 is taken for rounding, but not that of 20.
      const shortest = Math.min(figures < DEFAULT_FIGURES ? 1 : Infinity, placeOfFigure(x, figures));
      const typed = lastPlaces[index];
      const place = typed !== undefined && typed < 1 ? typed : Math.max(typed ?? 0, shortest);
      return within({ absolute: place / 2 })(x, right[index]);
    })
  );
}

function wrongMessage(actual: Value, right: Value, wrong: string[]): string {
  const [given, wanted] = [numbersOf(actual), numbersOf(right)];
  if (given.some(Number.isNaN)) return "The answer holds NaN, which is not a number.";
  if (given.length !== wanted.length) return "The answer does not have the right number of entries.";
  if (wrong[0] === "")
    return given.length === 1 ? "This is not the right value." : "Not every entry is right.";
  return `${listOf(wrong)} ${wrong.length === 1 ? "is" : "are"} not right.`;
}

export const valueJudge: Judge<ValueTask, Answers> = {
  async prepare(task, author) {
    const shape = task.returns ?? REAL;
    const finiteValue = async (
      subject: ReturnType<typeof author.solution>,
      whose: string,
    ): Promise<Value> => {
      const value = authorValue(await (await subject).read(), shape, whose);
      if (numbersOf(value).every(Number.isFinite)) return value;
      throw new GradeError(`${whose} is ${formatValue(value)}, but a value must be finite.`);
    };
    const answers: Answers = { right: await finiteValue(author.solution(), "The solution"), mistakes: [] };
    for (const name of Object.keys(task.mistakes ?? {})) {
      answers.mistakes.push([name, await finiteValue(author.mistake(name), `The mistake ${name}`)]);
    }
    return answers;
  },

  async judge({ task, prepared: { right, mistakes }, subject }) {
    const reply = await subject.read();
    if (reply.failure) {
      const notes =
        reply.failure.slip === "lacks-arguments"
          ? [
              `This task wants a value. Set ${subject.name} to the result itself, not to a function with arguments.`,
            ]
          : undefined;
      return { ...failureVerdict(reply.failure), notes };
    }
    const shape = task.returns ?? REAL;
    const reading = readShape(reply.value, shape);
    if (reading.problem !== undefined) {
      // Seeing [0, 141] explains what became of 0,141.
      const answer = Array.isArray(reply.value) ? shorten(formatValue(reply.value), 200) : undefined;
      return { status: "error", message: reading.problem, answer };
    }

    const partsUnlike = (other: Value): string[] =>
      wrongParts(shape, reading.value, other, (part) => closenessFor(task, part));
    const wrong = partsUnlike(right);
    const verdict = { ...creditFor(shape, wrong), answer: formatValue(reading.value, 8) };
    if (wrong.length === 0) return verdict;

    const [mistake] = mistakes.find(([, value]) => partsUnlike(value).length === 0) ?? [];
    const close = closenessFor(task, wrong[0]);
    const roundedTooFar = isRoundedTooFar(
      numbersOf(reading.value),
      numbersOf(right),
      reading.lastPlaces,
      close,
    );
    const precision = task.tolerance
      ? "more digits"
      : `at least ${task.figures ?? DEFAULT_FIGURES} significant figures`;
    if (mistake) {
      const notes = roundedTooFar
        ? [`Or you may just have given too few digits: give ${precision}.`]
        : undefined;
      return { ...verdict, mistake, message: task.mistakes?.[mistake], notes };
    }
    const message = roundedTooFar
      ? `This has too few digits to be marked. Give ${precision}.`
      : wrongMessage(reading.value, right, wrong);
    return { ...verdict, message };
  },

  async audit({ task, prepared }) {
    return (task.known ?? []).flatMap((pin) => pinProblems(pin, prepared.right));
  },
};
