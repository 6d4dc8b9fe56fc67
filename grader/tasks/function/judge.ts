import type { Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { failureVerdict, neverRan } from "../failure.ts";
import type { Judge, Verdict } from "../kind.ts";
import { loadAuthorCode } from "../load-author-code.ts";
import { pinProblems } from "../pins.ts";
import { agree, numbersOf, partsOf, REAL } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import { decidesTheMark, type Fits, guessNote, unclearNames, valueAt } from "../values/guesses.ts";
import { solve } from "./calls.ts";
import { type Cases, casesOf, type FunctionJudging } from "./cases.ts";
import { type Finding, isFatal, smallestFailure } from "./counterexample.ts";
import { explain, notesOn } from "./explain.ts";
import { functionBreaches } from "./rules.ts";
import { brokenLaw, closenessOf, comparable, partsUnlike, tryCases } from "./trial.ts";

const isUsable = (output: Value | undefined | null): output is Value =>
  output !== undefined && output !== null && numbersOf(output).every(Number.isFinite);

async function runTrials(judging: FunctionJudging, cases: Cases): Promise<Finding[]> {
  const { task, subject, seed } = judging;
  const { inputs } = cases;
  const trials: Finding[] = await tryCases(task, subject, cases, seed);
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

export const outputsOfMistake = (
  { task, author, shared }: Omit<FunctionJudging, "subject">,
  cases: Cases,
  name: string,
): Promise<(Value | null)[]> =>
  shared(`mistake ${name}`, async () =>
    (await tryCases(task, await author.mistake(name), cases)).map((trial) => comparable(trial) ?? null),
  );

/** The verdict on a function whose mark would rest, on most inputs, on a guess at what its names mean. */
async function unclearNamesIn(
  judging: FunctionJudging,
  cases: Cases,
  trials: Finding[],
): Promise<Verdict | undefined> {
  const { task } = judging;
  if (
    task.judged_by === "laws" ||
    !trials.some(({ guesses }) => guesses?.some(({ slots }) => slots.length > 1))
  )
    return undefined;
  const outputs: (Value | null)[][] = [];
  for (const name of Object.keys(task.mistakes ?? {}))
    outputs.push(await outputsOfMistake(judging, cases, name));
  const unclear = trials.flatMap(({ output: value, expected: right, guesses = [] }, index) => {
    if (value === undefined) return [];
    const mistakes = outputs.map((each) => each[index]).filter(isUsable);
    const fits: Fits = (given, path) =>
      agree(given, valueAt(right, path), closenessOf(task, String(path[0])));
    return guesses.find((guess) => decidesTheMark(guess, { value, right, mistakes, fits })) ?? [];
  });
  if (2 * unclear.length <= trials.length) return undefined;
  return { status: "error", cause: "unreadable", message: unclearNames(unclear[0]) };
}

/** The named mistake that gives what the student's code gave, on every input. */
async function matchingMistake(
  judging: FunctionJudging,
  cases: Cases,
  trials: Finding[],
): Promise<string | undefined> {
  const { task } = judging;
  if (trials.length < cases.inputs.length || !trials.some(({ output }) => output !== undefined))
    return undefined;
  for (const name of Object.keys(task.mistakes ?? {})) {
    const outputs = await outputsOfMistake(judging, cases, name);
    // Where one language gives NaN or infinity, another raises.
    const agrees = trials.map(comparable).every((output, index) => {
      const other = outputs[index];
      return isUsable(other)
        ? output !== undefined && partsUnlike(task, output, other).length === 0
        : !isUsable(output);
    });
    if (agrees) return name;
  }
  return undefined;
}

export const functionJudge: Judge<FunctionTask, null> = {
  breaches: functionBreaches,
  prepare: loadAuthorCode,
  warmUp: casesOf,

  async judge(judging) {
    const cases = await casesOf(judging);
    const trials = await runTrials(judging, cases);
    const unclear = await unclearNamesIn(judging, cases, trials);
    if (unclear) return unclear;
    if (trials.every(({ wrong }) => wrong.length === 0))
      return { status: "pass", notes: trials[0].guesses?.map(guessNote) };
    const { failure } = trials[0].reply;
    if (failure && neverRan(failure) && trials.every(({ reply }) => reply.failure))
      return failureVerdict(failure);

    const finding = await smallestFailure(judging, trials);
    const verdict = explain(judging, finding, trials);
    const mistake = await matchingMistake(judging, cases, trials);
    if (!mistake) return verdict;
    const keepsMessage = finding.law !== undefined || finding.output === undefined;
    const notes = [
      ...(keepsMessage && verdict.message ? [verdict.message] : []),
      ...notesOn(judging.task, finding),
    ];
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
    if (cases.anchors && 2 * cases.anchors.filter(Boolean).length < cases.inputs.length) {
      problems.push(
        "For most inputs no second point was found at which the density is above 0, so a wrong density could pass. Narrow the ranges and sizes of the parameters under log_density_in.",
      );
    }
    for (const [index, args] of cases.inputs.entries()) {
      const expected = cases.expected[index];
      const trial = { args, expected, output: expected, reply: { value: expected }, wrong: [] };
      const law = await brokenLaw({ ...judging, task: { ...task, judged_by: "laws" } }, trial);
      if (law) return [...problems, `At ${formatValue(args, 12)} the solution breaks a law. ${law}`];
    }
    return problems;
  },
};
