import type { Inputs, Value } from "../../../schemas/shape.ts";
import { compareBy } from "../../core/compare-by.ts";
import type { TaskChecks } from "../checks.ts";
import { hasCode } from "../edition/no-code.ts";
import { anchorsFor } from "./anchors.ts";
import { solveIfAble } from "./calls.ts";
import { type Cases, type FunctionJudging, generationOf } from "./cases.ts";
import type { Generation } from "./generate.ts";
import { shrink } from "./shrink.ts";
import { brokenLaw, type Trial, tryCases } from "./trial.ts";

export interface Finding extends Trial {
  /** How it breaks a law, if it does. */
  law?: string;
}

/** How many failing inputs are searched for one that breaks a law, since a law may cost further calls. */
const MOST_LAW_SEARCHES = 25;

const sortOfFault = ({ reply, problem }: Trial): string =>
  reply.failure?.kind ?? (problem ? "unreadable" : "wrong");

/** A hang or a crash costs a new process, so neither is tried twice. */
export const isFatal = ({ reply }: Trial): boolean =>
  reply.failure?.kind === "timeout" || reply.failure?.kind === "crash";

/** The failure that says most: one with no output, else one that breaks a law. Shrinkable ones come first. */
async function mostTelling(judging: FunctionJudging, failing: Finding[]): Promise<Finding> {
  const withoutOutput = failing.find(isFatal) ?? failing.find(({ output }) => output === undefined);
  if (withoutOutput) return withoutOutput;
  for (const trial of failing.slice(0, MOST_LAW_SEARCHES)) {
    const law = trial.law ?? (await brokenLaw(judging, trial));
    if (law) return { ...trial, law };
  }
  return failing[0];
}

/** The cases that some drawn candidates give, each with its position among them. The task refuses the others. */
async function casesAmong(
  { task, author }: FunctionJudging,
  generation: Generation,
  candidates: Inputs[],
): Promise<Cases & { positions: number[] }> {
  const accepted: { args: Inputs; position: number }[] = [];
  for (const [position, candidate] of candidates.entries()) {
    const args = await generation.settle(candidate);
    if (args) accepted.push({ args, position });
  }
  const solved = await solveIfAble(
    task,
    author,
    accepted.map(({ args }) => args),
  );
  const kept = accepted.filter((_, at) => solved[at] !== undefined);
  const inputs = kept.map(({ args }) => args);
  return {
    inputs,
    expected: solved.filter((value): value is Value => value !== undefined),
    anchors: await anchorsFor(task, author, inputs, generation.inputs),
    positions: kept.map(({ position }) => position),
  };
}

/** The simplest input found that fails in the same way as the most telling of the trials. */
export async function smallestFailure(judging: FunctionJudging, trials: Finding[]): Promise<Finding> {
  const { task, subject, author } = judging;
  const edges = task.edge_cases?.length ?? 0;
  const failing = [...trials.slice(edges), ...trials.slice(0, edges)].filter(({ wrong }) => wrong.length > 0);
  // Shrinking needs the solution. Without it, the input that is shortest to write stands in for the simplest.
  if (!hasCode(author)) failing.sort(compareBy(({ args }) => JSON.stringify(args).length));
  const first = await mostTelling(judging, failing);
  if (isFatal(first) || !hasCode(author)) return first;
  const index = trials.findIndex(({ args }) => args === first.args);
  const { generator } = await author.checks<TaskChecks<Inputs>>();
  const generation = await generationOf(judging);
  const { arbitrary, drawn } = generation;
  const canShrink = index >= edges || (!generator && arbitrary.canShrinkWithoutContext(drawn[index].value));
  if (!canShrink) return first;

  let smallest = first;
  await shrink(arbitrary, drawn[index], async (candidates) => {
    const cases = await casesAmong(judging, generation, candidates);
    for (const [at, trial] of (await tryCases(task, subject, cases)).entries()) {
      if (isFatal(trial)) return undefined;
      if (sortOfFault(trial) !== sortOfFault(first)) continue;
      if (trial.wrong.length === 0 && task.judged_by !== "laws") continue;
      const law = first.law && (await brokenLaw(judging, trial));
      if (first.law && !law) continue;
      smallest = { ...trial, law };
      return cases.positions[at];
    }
    return -1;
  });
  return smallest;
}
