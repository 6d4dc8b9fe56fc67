import type { FormulaTask } from "../../../schemas/tasks/formula.ts";
import { GradeError } from "../../core/errors.ts";
import type { Raw, Subject } from "../../core/program.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import { listOf } from "../../core/words.ts";
import { authorRaw, failureVerdict } from "../failure.ts";
import { comparerOn, LEAST_FIGURES, type Point } from "../formulas/equivalence.ts";
import { evaluate } from "../formulas/evaluate.ts";
import { type Formula, FormulaError } from "../formulas/formula.ts";
import { parseReadings } from "../formulas/parse.ts";
import { printFormula } from "../formulas/print.ts";
import { toNumber } from "../formulas/wide-number.ts";
import { argumentBreaches, rangeBreaches } from "../inputs/rules.ts";
import type { Breach, Judge, Verdict } from "../kind.ts";
import { pinProblems } from "../pins.ts";
import { formatValue } from "../values/format.ts";
import { generatePoints } from "./points.ts";

interface Formulas {
  right: Formula;
  mistakes: [name: string, formula: Formula][];
  /** Fixed at compile time, so that no seed can change a formula's mark. */
  points: Point[][];
}

const askForText = ({ symbols }: FormulaTask): string =>
  `Give the formula as text in quotes, in terms of ${listOf(Object.keys(symbols))}.`;

const unreadable = (message: string): Verdict => ({ status: "error", cause: "unreadable", message });

function readingsOf(task: FormulaTask, raw: Raw): Formula[] {
  const symbols = Object.keys(task.symbols);
  const text = Array.isArray(raw) && raw.length === 1 ? raw[0] : raw;
  if (Number.isFinite(text) || (typeof text === "string" && !/^<.*>$/.test(text))) {
    const also = Object.fromEntries(symbols.map((name) => [name, task.symbols[name].also ?? []]));
    return parseReadings(String(text), symbols, also);
  }
  throw new FormulaError(askForText(task));
}

async function authorFormula(task: FormulaTask, subject: Subject, whose: string): Promise<Formula> {
  try {
    return readingsOf(task, authorRaw(await subject.read(), whose))[0];
  } catch (error) {
    throw error instanceof FormulaError ? new GradeError(`${whose} cannot be read. ${error.message}`) : error;
  }
}

export const ambiguityNotes = (readings: Formula[]): string[] | undefined =>
  readings.length > 1 ? ["A product without a sign after / is ambiguous. Add * or brackets."] : undefined;

function judgeReadings(
  task: FormulaTask,
  { right, mistakes, points }: Formulas,
  readings: Formula[],
): Verdict {
  const upToConstant = task.up_to_constant_in !== undefined;
  const { compare, isRoundingOf: rounds } = comparerOn(points, upToConstant);
  const mistakeIn = (reading: Formula): string | undefined =>
    mistakes.find(([, formula]) => compare(reading, formula).equal || rounds(reading, formula))?.[0];

  const notes = ambiguityNotes(readings);
  const rightReading =
    readings.find((reading) => compare(reading, right).equal) ??
    readings.find((reading) => rounds(reading, right) && !mistakeIn(reading));
  if (rightReading) return { status: "pass", answer: printFormula(rightReading), notes };

  const [reading] = readings;
  const verdict: Verdict = { status: "fail", answer: printFormula(reading), notes };
  const mistake = mistakeIn(reading);
  if (mistake) return { ...verdict, mistake, message: task.mistakes?.[mistake] };
  const { undefinedAt } = compare(reading, right);
  if (undefinedAt)
    return { ...verdict, message: `This formula has no value at ${formatValue(undefinedAt)}.` };
  if (rounds(reading, right, LEAST_FIGURES - 1)) {
    const message = `A constant is rounded too far. Give it exactly, or to ${LEAST_FIGURES} significant figures.`;
    return { ...verdict, message };
  }
  const constant = upToConstant ? ", even up to a constant factor" : "";
  return { ...verdict, message: `This is not equal to the right formula${constant}.` };
}

/** Reads a student's formula, and gives its readings to `decide`. */
export async function judgeFormula(
  task: FormulaTask,
  subject: Subject,
  decide: (readings: Formula[]) => Verdict,
): Promise<Verdict> {
  const reply = await subject.read();
  if (reply.failure?.slip === "lacks-arguments") {
    return unreadable("Give the formula as text in quotes, not as a function.");
  }
  if (reply.failure) return failureVerdict(reply.failure);
  try {
    const verdict = decide(readingsOf(task, reply.value));
    if (verdict.status === "pass" || typeof reply.value !== "number") return verdict;
    const message = `Your code works out a single number here. ${askForText(task)}`;
    return { ...verdict, mistake: undefined, message };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return unreadable(`This cannot be read as a formula. ${error.message}`);
  }
}

/** Spellings under `also` that cannot be read as their own symbol. */
function* spellingBreaches(task: FormulaTask): Iterable<Breach> {
  for (const [name, { also = [] }] of Object.entries(task.symbols)) {
    for (const spelling of also) {
      const reading = unlessThrown(() => readingsOf(task, spelling)[0]);
      if (reading?.type === "symbol" && reading.name === name) continue;
      yield [
        ["symbols", name, "also"],
        `${spelling} cannot be read as ${name}. Does another symbol have it?`,
      ];
    }
  }
}

export const formulaJudge: Judge<FormulaTask, Formulas> = {
  async *breaches(task) {
    const { symbols, known = [], up_to_constant_in = [] } = task;
    const names = Object.keys(symbols);
    yield* rangeBreaches("symbols", symbols);
    yield* spellingBreaches(task);
    if (up_to_constant_in.some((name) => !names.includes(name)))
      yield [["up_to_constant_in"], `This can only list the symbols ${listOf(names)}.`];
    const inputs = known.map(({ args }) => args);
    yield* argumentBreaches("known", inputs, names);
  },

  async prepare(task, author) {
    const right = await authorFormula(task, await author.solution(), "The solution");
    const points = await generatePoints(task);
    const gap = points.flat().find((point) => !Number.isFinite(evaluate(right, point).value));
    if (gap)
      throw new GradeError(`The solution has no value at ${formatValue(gap)}. Narrow the symbols' ranges.`);
    const mistakes: Formulas["mistakes"] = [];
    for (const name of Object.keys(task.mistakes ?? {}))
      mistakes.push([name, await authorFormula(task, await author.mistake(name), `The mistake ${name}`)]);
    return { right, mistakes, points };
  },

  judge: ({ task, prepared, subject }) =>
    judgeFormula(task, subject, (readings) => judgeReadings(task, prepared, readings)),

  async audit({ task, prepared }) {
    return (task.known ?? []).flatMap((pin) =>
      pinProblems(pin, toNumber(evaluate(prepared.right, pin.args as Point))),
    );
  },
};
