import { range } from "../../../reference/numerics/arrays.ts";
import { seededRandom } from "../../../reference/random.ts";
import type { Args, Numeric, NumericShape } from "../../../schemas/shape.ts";
import type { RandomTask } from "../../../schemas/tasks/random.ts";
import { madeUpInputs } from "../edition/made-up-inputs.ts";
import type { EditionRules } from "../edition/rules.ts";
import { verdictOnMadeUp } from "../edition/verdicts.ts";
import { failureVerdict, neverRan } from "../failure.ts";
import { translateLogDensity } from "../formulas/translate.ts";
import type { Verdict } from "../kind.ts";
import { counterexampleOf } from "./feedback.ts";
import { questionsKey, questionsOf } from "./round.ts";
import { type Fault, perform, type Run } from "./runs.ts";
import { type Arguments, countParameter, type Setting, startParameter } from "./setting.ts";
import { ROUND_SIZES } from "./three-strikes.ts";

const CALLS = 3;
/** The task's time is meant for at least this many calls as short as those, which bounds how slow right code is. */
const FEWEST_REAL_CALLS = 50;
const USUAL_DIMENSION = 2;
const USUAL_WALKERS = 8;

function standardNormal(dimension: number): Arguments[string] {
  const variables = range(dimension).map((index) => `x${index + 1}`);
  const formula = `-(${variables.map((name) => `${name}^2`).join(" + ")}) / 2`;
  return {
    ...translateLogDensity({ variables, formula }),
    formula: `(${variables.join(", ")}) -> ${formula}`,
  };
}

/** A matrix of no stated range is an ensemble if it is the start, and otherwise most likely a covariance. */
function madeUpNumbers(task: RandomTask, start?: string): Args {
  const dimension = task.coordinates?.length ?? USUAL_DIMENSION;
  const shapes = Object.entries(task.parameters).filter(
    (entry): entry is [string, NumericShape] => entry[1].type !== "function",
  );
  const parameters = Object.fromEntries(
    shapes.map(([name, shape]) => {
      const lacksRows = name === start && shape.type === "matrix" && typeof shape.rows !== "number";
      return [name, lacksRows ? { ...shape, rows: USUAL_WALKERS } : shape];
    }),
  );
  const [args] = madeUpInputs({ parameters }, 1, dimension) as Args[];
  for (const [name, shape] of shapes) {
    if (name === start || shape.type !== "matrix" || shape.of?.max !== undefined) continue;
    args[name] = (args[name] as number[][]).map((row, i) => row.map((_, j) => Number(i === j)));
  }
  return args;
}

/** The task's own settings would show its targets, so this one comes from its parameters alone. */
function madeUpSetting(task: RandomTask): Setting {
  const start = task.kind === "chain" ? startParameter(task) : undefined;
  const numbers = madeUpNumbers(task, start);
  const walkers =
    start && task.parameters[start].type === "matrix" ? (numbers[start] as number[][]).length : 1;
  const columns = task.returns?.type === "matrix" ? task.returns.columns : 1;
  const dimension = start
    ? [numbers[start]].flat(2).length / walkers
    : (task.coordinates?.length ?? Number(typeof columns === "string" ? numbers[columns] : columns));
  const coordinates = range(dimension || USUAL_DIMENSION).map(
    (index) => task.coordinates?.[index] ?? `coordinate ${index + 1}`,
  );
  // Longer than any side of a state, so that rows can be told from columns.
  const length = 10 + Math.max(walkers, coordinates.length);
  const args = Object.fromEntries(
    Object.keys(task.parameters).map((name) => [name, numbers[name] ?? standardNormal(coordinates.length)]),
  );
  return { args: { ...args, [countParameter(task)]: length }, runs: CALLS, length, walkers, coordinates };
}

function faultVerdict(
  { failure, message, unreadable }: Fault,
  counterexample: Verdict["counterexample"],
): Verdict {
  if (!failure) return { status: unreadable ? "error" : "fail", message, counterexample };
  return { ...failureVerdict(failure), counterexample: neverRan(failure) ? undefined : counterexample };
}

export const randomEdition: EditionRules<RandomTask, Setting, Setting[]> = {
  makesUpInputs: true,
  form: madeUpSetting,

  async checkForm(judging) {
    const { task, subject, form: setting } = judging;
    const start = task.kind === "chain" ? [setting.args[startParameter(task)] as Numeric].flat(2) : [];
    // Asking for nothing still shows whether there is a function, and cannot loop for ever.
    const args = judging.isLenient ? { ...setting.args, [countParameter(task)]: 0 } : setting.args;
    const run: Run = { setting: { ...setting, runs: FEWEST_REAL_CALLS }, args, start };
    const { fault } = await perform(task, subject, Array(setting.runs).fill(run), seededRandom(1));
    return verdictOnMadeUp([fault && faultVerdict(fault, counterexampleOf(judging, run))], judging);
  },

  needsCode: (_task, [{ hasLaws }]) => (hasLaws ? "its laws are code" : undefined),

  async workOut(judging) {
    for (const round of ROUND_SIZES.keys())
      await judging.stored(questionsKey(round), () => questionsOf(judging, round));
  },
};
