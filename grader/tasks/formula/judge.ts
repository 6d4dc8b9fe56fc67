import type { FormulaTask } from "../../../schemas/tasks/formula.ts";
import { GradeError } from "../../core/errors.ts";
import type { Raw, Subject } from "../../core/program.ts";
import { listOf } from "../../core/words.ts";
import { authorRaw, failureVerdict } from "../failure.ts";
import { compareFormulas, type Point } from "../formulas/equivalence.ts";
import { evaluate } from "../formulas/evaluate.ts";
import { type Formula, FormulaError } from "../formulas/formula.ts";
import { parseReadings } from "../formulas/parse.ts";
import { printFormula } from "../formulas/print.ts";
import { toNumber } from "../formulas/wide-number.ts";
import { drawArgs } from "../inputs/parameter-space.ts";
import { argumentBreaches, rangeBreaches } from "../inputs/rules.ts";
import type { Judge, Verdict } from "../kind.ts";
import { tasksOnDemand } from "../on-demand.ts";
import { pinProblems } from "../pins.ts";
import { formatValue } from "../values/format.ts";

interface Formulas {
  right: Formula;
  mistakes: [name: string, formula: Formula][];
  /** Fixed at compile time, so that no seed can change a formula's mark. */
  points: Point[][];
}

const GROUPS = 40;
const POINTS_PER_GROUP = 3;

const askForText = ({ symbols }: FormulaTask): string =>
  `Give the formula as text in quotes, in terms of ${listOf(Object.keys(symbols))}.`;

function readingsOf(task: FormulaTask, raw: Raw): Formula[] {
  const symbols = Object.keys(task.symbols);
  const text = Array.isArray(raw) && raw.length === 1 ? raw[0] : raw;
  if (Number.isFinite(text) || (typeof text === "string" && !/^<.*>$/.test(text))) {
    return parseReadings(String(text), symbols);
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

async function generatePoints(task: FormulaTask): Promise<Point[][]> {
  const { randomFromSeed } = await tasksOnDemand.arbitraries();
  const space = { parameters: task.symbols };
  const random = randomFromSeed(1);
  return Array.from({ length: GROUPS }, () => {
    const base = Object.entries(drawArgs(space, random, 0));
    const held = Object.fromEntries(
      base.filter(([name]) => task.up_to_constant_in?.includes(name) === false),
    );
    return Array.from({ length: POINTS_PER_GROUP }, () => drawArgs(space, random, 0, held) as Point);
  });
}

function judgeReadings(
  task: FormulaTask,
  { right, mistakes, points }: Formulas,
  readings: Formula[],
): Verdict {
  const compare = (reading: Formula, other: Formula) =>
    compareFormulas(reading, other, points, task.up_to_constant_in !== undefined);
  const notes =
    readings.length > 1 ? ["A product without a sign after / is ambiguous. Add * or brackets."] : undefined;
  const rightReading = readings.find((reading) => compare(reading, right).equal);
  if (rightReading) return { status: "pass", answer: printFormula(rightReading), notes };

  const [reading] = readings;
  const [mistake] = mistakes.find(([, formula]) => compare(reading, formula).equal) ?? [];
  const verdict: Verdict = { status: "fail", answer: printFormula(reading), notes };
  if (mistake) return { ...verdict, mistake, message: task.mistakes?.[mistake] };
  const { undefinedAt } = compare(reading, right);
  if (undefinedAt)
    return { ...verdict, message: `This formula has no value at ${formatValue(undefinedAt)}.` };
  const constant = task.up_to_constant_in ? ", even up to a constant factor" : "";
  return { ...verdict, message: `This is not equal to the right formula${constant}.` };
}

export const formulaJudge: Judge<FormulaTask, Formulas> = {
  async *breaches({ symbols, known = [], up_to_constant_in = [] }) {
    const names = Object.keys(symbols);
    yield* rangeBreaches("symbols", symbols);
    if (up_to_constant_in.some((name) => !names.includes(name)))
      yield [["up_to_constant_in"], `This can only list the symbols ${listOf(names)}.`];
    yield* argumentBreaches(
      "known",
      known.map(({ args }) => args),
      names,
    );
  },

  async prepare(task, author) {
    const right = await authorFormula(task, await author.solution(), "The solution");
    const points = await generatePoints(task);
    const gap = points.flat().find((point) => !Number.isFinite(evaluate(right, point).value));
    if (gap)
      throw new GradeError(`The solution has no value at ${formatValue(gap)}. Narrow the symbols' ranges.`);
    const formulas: Formulas = { right, mistakes: [], points };
    for (const name of Object.keys(task.mistakes ?? {})) {
      formulas.mistakes.push([
        name,
        await authorFormula(task, await author.mistake(name), `The mistake ${name}`),
      ]);
    }
    return formulas;
  },

  async judge({ task, prepared, subject }) {
    const reply = await subject.read();
    if (reply.failure?.slip === "lacks-arguments") {
      return { status: "error", message: "Give the formula as text in quotes, not as a function." };
    }
    if (reply.failure) return failureVerdict(reply.failure);
    try {
      const verdict = judgeReadings(task, prepared, readingsOf(task, reply.value));
      if (verdict.status === "pass" || typeof reply.value !== "number") return verdict;
      const message = `Your code works out a single number here. ${askForText(task)}`;
      return { ...verdict, mistake: undefined, message };
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return { status: "error", message: `This cannot be read as a formula. ${error.message}` };
    }
  },

  async audit({ task, prepared }) {
    return (task.known ?? []).flatMap((pin) =>
      pinProblems(pin, toNumber(evaluate(prepared.right, pin.args as Point))),
    );
  },
};
