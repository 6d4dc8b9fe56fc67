import type { Inputs, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { isRecord } from "../../core/json.ts";
import { collectReplies, type Reply, type Subject } from "../../core/program.ts";
import { madeUpInputs } from "../edition/made-up-inputs.ts";
import type { EditionRules, Example } from "../edition/rules.ts";
import { anchorOf, closeToExample, failsExample, verdictOnMadeUp } from "../edition/verdicts.ts";
import { failureVerdict, neverRan } from "../failure.ts";
import { formatCall } from "../format-call.ts";
import type { Verdict } from "../kind.ts";
import { agree, FUNCTION_TOLERANCE, mapNumbers, numbersOf, partOf, toleranceOf } from "../values/compare.ts";
import { forResult } from "../values/format.ts";
import { guessNote } from "../values/guesses.ts";
import { constantBetween } from "./anchors.ts";
import { callsFor } from "./calls.ts";
import { casesOf } from "./cases.ts";
import { outputsOfMistake } from "./judge.ts";
import { readOutput } from "./trial.ts";

const MADE_UP_INPUTS = 10;

/** What one call gave: an output in the right form, or a fault. */
interface Outcome {
  shown: NonNullable<Verdict["counterexample"]>;
  output?: Value;
  fault?: Verdict;
  notes?: string[];
}

function outcomeOf(task: FunctionTask, subject: Subject, args: Inputs, reply: Reply): Outcome {
  const { parameters, calls } = callsFor(task, [args]);
  const shown = { args, call: formatCall(subject, parameters, calls[0].args) };
  if (reply.failure) {
    return {
      shown,
      fault: {
        ...failureVerdict(reply.failure),
        counterexample: neverRan(reply.failure) ? undefined : shown,
      },
    };
  }
  const { output, problem, guesses } = readOutput(task, reply);
  const counterexample = { ...shown, actual: forResult(output ?? reply.value ?? undefined) };
  if (output === undefined)
    return { shown, fault: { status: "error", cause: "unreadable", message: problem, counterexample } };
  if (!numbersOf(output).some(Number.isNaN))
    return { shown: counterexample, output, notes: guesses?.map(guessNote) };
  const message = "The result holds NaN, which is not a number.";
  return { shown, fault: { status: "fail", message, counterexample } };
}

async function outcomesOf(task: FunctionTask, subject: Subject, inputs: Inputs[]): Promise<Outcome[]> {
  const replies = inputs.length > 0 ? await collectReplies(subject, callsFor(task, inputs)) : [];
  return replies.map((reply, index) => outcomeOf(task, subject, inputs[index], reply));
}

/** Where many answers are right, an example shows only that the code runs. */
function exampleFault(task: FunctionTask, examples: Example[], outcomes: Outcome[]): Verdict | undefined {
  const fault = outcomes.find((outcome) => outcome.fault)?.fault;
  if (fault || task.judged_by === "laws") return fault;
  for (const [index, example] of examples.entries()) {
    const { output = 0, shown } = outcomes[index];
    const anchor = task.log_density_in ? anchorOf(examples, example, task.log_density_in) : -1;
    const constant =
      anchor < 0 ? 0 : constantBetween(outcomes[anchor].output ?? 0, examples[anchor].answer as Value);
    const expected = mapNumbers(example.answer as Value, (x) => x + constant);
    const fits = (part: string): boolean =>
      agree(
        partOf(output, part),
        partOf(expected, part),
        closeToExample(example, toleranceOf(task, part) ?? FUNCTION_TOLERANCE),
      );
    if (!(isRecord(expected) ? Object.keys(expected) : [""]).every(fits))
      return failsExample({ ...shown, expected: forResult(expected) });
  }
  return undefined;
}

export const functionEdition: EditionRules<FunctionTask, Inputs[], null> = {
  takesExamples: true,
  makesUpInputs: true,
  form: (task) => madeUpInputs(task, MADE_UP_INPUTS),

  async checkForm(judging) {
    const { task, subject, examples, form, isLenient } = judging;
    const onExamples = await outcomesOf(
      task,
      subject,
      examples.map(({ args = {} }) => args),
    );
    const fault = exampleFault(task, examples, onExamples);
    if (fault) return fault;
    // One call shows whether there is a function at all.
    const outcomes = await outcomesOf(
      task,
      subject,
      isLenient ? form.slice(0, examples.length > 0 ? 0 : 1) : form,
    );
    const verdict = verdictOnMadeUp(
      outcomes.map((outcome) => outcome.fault),
      judging,
    );
    return { ...verdict, notes: [...(outcomes[0]?.notes ?? []), ...(verdict.notes ?? [])] };
  },

  needsCode: ({ judged_by }) => (judged_by === "laws" ? "it is judged by laws, which are code" : undefined),

  async workOut(judging) {
    const cases = await casesOf(judging);
    for (const name of Object.keys(judging.task.mistakes ?? {}))
      await outputsOfMistake({ ...judging, shared: judging.stored }, cases, name);
  },
};
