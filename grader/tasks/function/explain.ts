/** What a student is told about the input on which their function fails. */
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { listOf } from "../../core/words.ts";
import { creditFor } from "../credit.ts";
import { failureVerdict } from "../failure.ts";
import { formatCall } from "../format-call.ts";
import type { Verdict } from "../kind.ts";
import { haveSameLengths, mapNumbers, numbersOf, partOf, REAL } from "../values/compare.ts";
import { formatValue, forResult } from "../values/format.ts";
import { guessNote } from "../values/guesses.ts";
import { slipBehind } from "../values/near-miss.ts";
import { callsFor } from "./calls.ts";
import type { FunctionJudging } from "./cases.ts";
import type { Finding } from "./counterexample.ts";
import { closenessOf } from "./trial.ts";

function describeDifference({ output, expected, wrong }: Finding, trials: Finding[]): string {
  if (numbersOf(output ?? 0).some(Number.isNaN)) return "The result holds NaN, which is not a number.";
  if (!haveSameLengths(output, expected)) return "The result does not have the right number of entries.";
  const what = wrong[0] ? `${listOf(wrong)} ${wrong.length === 1 ? "is" : "are"}` : "The result is";
  return `${what} wrong here. It failed on ${trials.filter((trial) => trial.wrong.length > 0).length} of ${trials.length} inputs.`;
}

/** The one slip, such as a sign, that explains every wrong number on every input. */
function commonSlip(task: FunctionTask, trials: Finding[]): string | undefined {
  const failing = trials.filter(({ wrong }) => wrong.length > 0);
  if (
    task.log_density_in ||
    failing.some(({ output, expected }) => output === undefined || !haveSameLengths(output, expected))
  )
    return undefined;
  const misses = failing.flatMap(({ output = 0, expected, wrong }) =>
    wrong.flatMap((part) => {
      const wanted = numbersOf(partOf(expected, part));
      return numbersOf(partOf(output, part))
        .map((given, at) => ({ given, right: wanted[at] }))
        .filter(({ given, right }) => !closenessOf(task, part)(given, right));
    }),
  );
  return slipBehind(misses);
}

export function notesOn(
  { log_density_in: free = [] }: FunctionTask,
  { added, guesses = [] }: Finding,
): string[] {
  const readings = guesses.map(guessNote);
  if (!added?.anchor) return readings;
  const point = formatValue(Object.fromEntries(free.map((name) => [name, added.anchor?.[name]])), 12);
  return [
    ...readings,
    `Any constant that is free of ${listOf(free)} may be added. The expected value has the one that your function adds at ${point}.`,
  ];
}

export function explain(judging: FunctionJudging, finding: Finding, trials: Finding[]): Verdict {
  const { task, subject } = judging;
  const { args, reply, output, problem, expected, added, law } = finding;
  const { parameters, calls } = callsFor(task, [args]);
  const counterexample = {
    args: Object.fromEntries(Object.keys(task.parameters).map((name) => [name, args[name]])),
    call: formatCall(subject, parameters, calls[0].args),
    expected:
      task.judged_by === "laws"
        ? undefined
        : forResult(mapNumbers(expected, (x) => x + (added?.constant ?? 0))),
    actual: reply.failure ? undefined : forResult(output ?? reply.value ?? undefined),
  };
  if (reply.failure) return { ...failureVerdict(reply.failure), counterexample };
  if (problem) return { status: "error", cause: "unreadable", message: problem, counterexample };
  const wrong = new Set(trials.flatMap((trial) => trial.wrong));
  const credit = creditFor(task.returns ?? REAL, [...wrong]);
  const slip = law ? undefined : commonSlip(task, trials);
  const notes = [...notesOn(task, finding), ...(slip ? [slip] : [])];
  return { ...credit, message: law ?? describeDifference(finding, trials), counterexample, notes };
}
