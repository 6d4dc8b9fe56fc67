import type { Args } from "../../../schemas/shape.ts";
import type { ModelTask } from "../../../schemas/tasks/model.ts";
import { listOf } from "../../core/words.ts";
import { madeUpInputs } from "../edition/made-up-inputs.ts";
import type { EditionRules, Example, FormChecks } from "../edition/rules.ts";
import { anchorOf, closeToExample, failsExample, verdictOnMadeUp } from "../edition/verdicts.ts";
import type { Verdict } from "../kind.ts";
import { formatValue, forResult } from "../values/format.ts";
import { casesOf } from "./cases.ts";
import { MODEL_TOLERANCE } from "./compare.ts";
import { densitiesOfMistake } from "./diagnose.ts";
import { using } from "./forms/author-model.ts";
import { type Density, type Model, ModelFailed, type Query } from "./forms/model.ts";
import { openModel } from "./forms/open-model.ts";
import { pick, withSizes } from "./space.ts";

const MADE_UP_DATA_SETS = 4;

const pointOf = (task: ModelTask, args: Args = {}): Args => pick(args, Object.keys(task.unknowns));

const queryAt = (task: ModelTask, args: Args = {}): Query => ({
  data: withSizes(task, args),
  points: [pointOf(task, args)],
});

function faultAt(args: Args, { log, trouble, refusal }: Density): Verdict | undefined {
  if (Number.isFinite(log)) return undefined;
  const counterexample = { args };
  if (trouble) return { ...trouble, counterexample };
  if (refusal)
    return {
      status: "error",
      cause: "unreadable",
      message: `Stan refuses the data: ${refusal}`,
      counterexample,
    };
  return { status: "fail", message: "The log density is not finite here.", counterexample };
}

/** The first example for a data set fixes the constant, and the others test the changes from it. */
async function exampleFault(
  task: ModelTask,
  examples: Example[],
  model: Model,
): Promise<Verdict | undefined> {
  for (const example of examples) {
    const anchor = examples[anchorOf(examples, example, Object.keys(task.unknowns))];
    if (!anchor || anchor === example) continue;
    const { args = {} } = example;
    const points = [anchor, example].map((one) => pointOf(task, one.args));
    const [[start, end]] = await model.evaluate([{ data: withSizes(task, args), points }]);
    const expected = Number(example.answer) - Number(anchor.answer);
    const fault =
      faultAt(anchor.args ?? {}, start) ?? (expected > -Infinity ? faultAt(args, end) : undefined);
    if (fault) return fault;
    const actual = end.log > -Infinity ? end.log - start.log : -Infinity;
    if (closeToExample(example, task.tolerance ?? MODEL_TOLERANCE)(actual, expected)) continue;
    return failsExample({ args, expected: forResult(expected), actual: forResult(actual) }, [
      `Those are the changes in the log density from ${formatValue(points[0], 12)} to this point.`,
    ]);
  }
  return undefined;
}

async function checkModel(task: ModelTask, checks: FormChecks<Args[]>, model: Model): Promise<Verdict> {
  const fault = await exampleFault(task, checks.examples, model);
  if (fault) return fault;
  const densities = await model.evaluate(checks.form.map((args) => queryAt(task, args)));
  const verdict = verdictOnMadeUp(
    checks.form.map((args, at) => faultAt(args, densities[at][0])),
    checks,
  );
  const renamed = (model.renamed ?? []).map(([stated, own]) => `${own} for ${stated}`);
  const notes = renamed.length > 0 ? [`Took ${listOf(renamed)}. Use the stated names and meanings.`] : [];
  return { ...verdict, notes: [...notes, ...(verdict.notes ?? [])] };
}

export const modelEdition: EditionRules<ModelTask, Args[], null> = {
  takesExamples: true,
  makesUpInputs: true,
  form: ({ parameters, unknowns, sizes }) =>
    madeUpInputs({ parameters: { ...parameters, ...unknowns }, sizes }, MADE_UP_DATA_SETS) as Args[],

  async checkForm(judging) {
    const { task, subject, machine, examples, form } = judging;
    const first = examples[0]?.args ?? form[0];
    try {
      const model = await openModel(task, subject, { ...withSizes(task, first), ...first }, machine);
      return await using(model, () => checkModel(task, judging, model));
    } catch (error) {
      if (error instanceof ModelFailed) return error.verdict;
      throw error;
    }
  },

  async workOut(judging) {
    const cases = await casesOf(judging);
    for (const name of Object.keys(judging.task.mistakes ?? {})) {
      const densities = await densitiesOfMistake(judging, cases, name);
      // A mistake that this machine cannot run is one that is never recognised.
      if (!densities) await judging.stored(`mistake ${name}`, async () => null);
    }
  },
};
