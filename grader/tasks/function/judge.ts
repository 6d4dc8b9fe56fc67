import type { Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { collectReplies } from "../../core/program.ts";
import { listOf } from "../../core/words.ts";
import { creditFor } from "../credit.ts";
import { failureVerdict } from "../failure.ts";
import { formatCall } from "../format-call.ts";
import type { Judge, Verdict } from "../kind.ts";
import { pinProblems } from "../pins.ts";
import { agree, numbersOf, partsOf, REAL } from "../values/compare.ts";
import { formatValue, forResult } from "../values/format.ts";
import { type Cases, callsFor, casesOf, type FunctionJudging, solve } from "./cases.ts";
import { type Finding, isFatal, smallestFailure } from "./counterexample.ts";
import { functionBreaches } from "./rules.ts";
import { brokenLaw, closenessOf, compareReply, haveSameLengths, readOutput } from "./trial.ts";

const isUsable = (output: Value | undefined): output is Value =>
  output !== undefined && numbersOf(output).every(Number.isFinite);

async function runTrials(judging: FunctionJudging, { inputs, expected }: Cases): Promise<Finding[]> {
  const { task, subject, seed } = judging;
  const request = callsFor(task, inputs);
  request.calls[0].seed = seed;
  const replies = await collectReplies(subject, request);
  const trials: Finding[] = replies.map((reply, index) =>
    compareReply(task, inputs[index], expected[index], reply),
  );
  if (trials.length < inputs.length && !trials.at(-1)?.reply.failure) {
    throw new Error(`${task.name} had ${trials.length} replies to ${inputs.length} calls.`);
  }
  if (task.judged_by !== "laws" || trials.some(isFatal)) return trials;
  for (const trial of trials) {
    if (!isUsable(trial.output)) continue;
    trial.law = await brokenLaw(judging, trial);
    trial.wrong = trial.law ? partsOf(task.returns ?? REAL) : [];
  }
  return trials;
}

/** The named mistake that gives what the student's code gave, on every input. */
async function matchingMistake(
  judging: FunctionJudging,
  cases: Cases,
  trials: Finding[],
): Promise<string | undefined> {
  const { task, author, shared } = judging;
  if (trials.length < cases.inputs.length || !trials.some(({ output }) => output !== undefined))
    return undefined;
  for (const name of Object.keys(task.mistakes ?? {})) {
    const outputs = await shared(`mistake ${name}`, async () => {
      const replies = await collectReplies(await author.mistake(name), callsFor(task, cases.inputs));
      return replies.map((reply) => readOutput(task, reply).output);
    });
    // Where one language gives NaN or infinity, another raises.
    const agrees = trials.every(({ output }, index) =>
      isUsable(outputs[index]) ? agree(output, outputs[index], closenessOf(task)) : !isUsable(output),
    );
    if (agrees) return name;
  }
  return undefined;
}

function describeDifference({ output, expected, wrong }: Finding, trials: Finding[]): string {
  if (numbersOf(output ?? 0).some(Number.isNaN)) return "The result holds NaN, which is not a number.";
  if (!haveSameLengths(output, expected)) return "The result does not have the right number of entries.";
  const what = wrong[0] ? `${listOf(wrong)} ${wrong.length === 1 ? "is" : "are"}` : "The result is";
  return `${what} wrong here. It failed on ${trials.filter((trial) => trial.wrong.length > 0).length} of ${trials.length} inputs.`;
}

function explain(judging: FunctionJudging, finding: Finding, trials: Finding[]): Verdict {
  const { task, subject } = judging;
  const { args, reply, output, problem, expected, law } = finding;
  const { parameters, calls } = callsFor(task, [args]);
  const counterexample = {
    args: Object.fromEntries(Object.keys(task.parameters).map((name) => [name, args[name]])),
    call: formatCall(subject, parameters, calls[0].args),
    expected: task.judged_by === "laws" ? undefined : forResult(expected),
    actual: reply.failure ? undefined : forResult(output ?? reply.value ?? undefined),
  };
  if (reply.failure) return { ...failureVerdict(reply.failure), counterexample };
  if (problem) return { status: "error", message: problem, counterexample };
  const wrong = new Set(trials.flatMap((trial) => trial.wrong));
  const credit = creditFor(task.returns ?? REAL, [...wrong]);
  return { ...credit, message: law ?? describeDifference(finding, trials), counterexample };
}

export const functionJudge: Judge<FunctionTask, null> = {
  breaches: functionBreaches,

  async prepare(task, author) {
    await author.solution();
    for (const name of Object.keys(task.mistakes ?? {})) await author.mistake(name);
    return null;
  },

  warmUp: casesOf,

  async judge(judging) {
    const cases = await casesOf(judging);
    const trials = await runTrials(judging, cases);
    if (trials.every(({ wrong }) => wrong.length === 0)) return { status: "pass" };
    const { failure } = trials[0].reply;
    const neverRan = failure?.kind === "unimplemented" || failure?.kind === "not-a-function";
    if (neverRan && trials.every(({ reply }) => reply.failure)) return failureVerdict(failure);

    const finding = await smallestFailure(judging, trials);
    const verdict = explain(judging, finding, trials);
    const mistake = await matchingMistake(judging, cases, trials);
    if (!mistake) return verdict;
    const keepsMessage = finding.law !== undefined || finding.output === undefined;
    const notes = keepsMessage && verdict.message ? [verdict.message] : undefined;
    return { ...verdict, mistake, message: judging.task.mistakes?.[mistake], notes };
  },

  async audit(judging) {
    const { task, author } = judging;
    const pins = task.known ?? [];
    const solved = await solve(
      task,
      author,
      pins.map((pin) => pin.args ?? {}),
    );
    const problems = pins.flatMap((pin, index) => pinProblems(pin, solved[index]));
    const cases = await casesOf(judging);
    for (const [index, args] of cases.inputs.entries()) {
      const expected = cases.expected[index];
      const trial = { args, expected, output: expected, reply: { value: expected }, wrong: [] };
      const law = await brokenLaw({ ...judging, task: { ...task, judged_by: "laws" } }, trial);
      if (law) return [...problems, `At ${formatValue(args, 12)} the solution breaks a law. ${law}`];
    }
    return problems;
  },
};
