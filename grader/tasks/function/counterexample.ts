import { collectReplies } from "../../core/program.ts";
import type { TaskChecks } from "../checks.ts";
import { REAL } from "../values/compare.ts";
import { readShape } from "../values/read-shape.ts";
import { callsFor, type FunctionJudging, generationOf } from "./cases.ts";
import { shrink } from "./shrink.ts";
import { brokenLaw, compareReply, type Trial } from "./trial.ts";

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

/** The simplest input found that fails in the same way as the most telling of the trials. */
export async function smallestFailure(judging: FunctionJudging, trials: Finding[]): Promise<Finding> {
  const { task, subject, author } = judging;
  const edges = task.edge_cases?.length ?? 0;
  const failing = [...trials.slice(edges), ...trials.slice(0, edges)].filter(({ wrong }) => wrong.length > 0);
  const first = await mostTelling(judging, failing);
  if (isFatal(first)) return first;
  const index = trials.findIndex(({ args }) => args === first.args);
  const { generator, accepts } = await author.checks<TaskChecks>();
  const { arbitrary, inputs } = await generationOf(judging);
  const canShrink = index >= edges || (!generator && arbitrary.canShrinkWithoutContext(first.args));
  if (!canShrink) return first;

  let smallest = first;
  await shrink(arbitrary, inputs[index], async (candidates) => {
    const allowed = candidates.filter((args) => accepts?.(args) ?? true);
    const solved = await collectReplies(await author.solution(), callsFor(task, allowed));
    const replies = await collectReplies(subject, callsFor(task, allowed.slice(0, solved.length)));
    for (const [position, reply] of replies.entries()) {
      const solution = solved[position];
      const expected = solution.failure ? undefined : readShape(solution.value, task.returns ?? REAL);
      if (!expected || expected.problem !== undefined) continue;
      const trial = compareReply(task, allowed[position], expected.value, reply);
      if (isFatal(trial)) return undefined;
      if (sortOfFault(trial) !== sortOfFault(first)) continue;
      if (trial.wrong.length === 0 && task.judged_by !== "laws") continue;
      const law = first.law && (await brokenLaw(judging, trial));
      if (first.law && !law) continue;
      smallest = { ...trial, law };
      return candidates.indexOf(trial.args);
    }
    return -1;
  });
  return smallest;
}
