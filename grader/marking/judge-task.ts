import type { Task } from "../../schemas/exercise.ts";
import type { Cause, Status, TaskResult } from "../../schemas/result.ts";
import { compareBy } from "../core/compare-by.ts";
import { type Parameter, type Subject, withStyle } from "../core/program.ts";
import type { Verdict } from "../tasks/kind.ts";
import { isCalled, isManual, judgeOf } from "../tasks/kinds.ts";
import type { TaskContext } from "./keys.ts";

/** Marks are kept to six decimals, so that thirds add up to a tidy total. */
export const roundMark = (mark: number): number => Math.round(mark * 1e6) / 1e6;

export function totalOf(parts: { score: number; maxScore: number; optional?: boolean }[]): {
  score: number;
  maxScore: number;
} {
  const counted = parts.filter(({ optional }) => !optional);
  return {
    score: roundMark(counted.reduce((sum, { score }) => sum + score, 0)),
    maxScore: roundMark(counted.reduce((sum, { maxScore }) => sum + maxScore, 0)),
  };
}

/** What some tasks are worth, without the optional ones. */
export const pointsOf = (tasks: Pick<Task, "points" | "optional">[]): number =>
  totalOf(tasks.map(({ points, optional }) => ({ score: 0, maxScore: points, optional }))).maxScore;

export function shareOf({ status, share = 0 }: Verdict): number {
  if (status === "pass") return 1;
  return status === "partial" ? share : 0;
}

/** For a verdict that names no cause. An error that is no failure of the code is an answer in the wrong form. */
const USUAL_CAUSE: Partial<Record<Status, Cause>> = {
  partial: "wrong-answer",
  fail: "wrong-answer",
  error: "unreadable",
  timeout: "too-slow",
};

export function taskResult(task: Task, verdict: Verdict): TaskResult {
  const {
    share: _share,
    missingPackage: _missingPackage,
    slip: _slip,
    advice: _advice,
    mayBeChance: _mayBeChance,
    status,
    cause,
    notes,
    ...feedback
  } = verdict;
  const maxScore = isManual(task) || status === "unchecked" ? 0 : task.points;
  return {
    name: task.name,
    kind: task.kind,
    part: task.part?.toString(),
    status,
    cause: cause ?? USUAL_CAUSE[status],
    score: roundMark(maxScore * shareOf(verdict)),
    maxScore,
    optional: task.optional || undefined,
    manualPoints: isManual(task) ? task.points : undefined,
    uncheckedPoints: status === "unchecked" ? task.points : undefined,
    ...feedback,
    notes: notes?.length ? notes : undefined,
  };
}

const isInOrder = ({ status }: Verdict): boolean => status === "unchecked";
/** In a student edition, code that fails on only some inputs is `unchecked`, with notes. */
const isFaultless = (verdict: Verdict): boolean => isInOrder(verdict) && !verdict.notes?.length;
const isDiagnosed = ({ mistake }: Verdict): boolean => mistake !== undefined;
const byMerit = compareBy(shareOf, isInOrder, isFaultless, isDiagnosed);

/**
 * Judges one task. Code that loses marks is tried in its language's other styles of call, as Python is with lists
 * for arrays, and gets the best verdict. `newSubject` gives the task's name with a fresh allowance of time.
 */
export async function judgeTask(
  context: TaskContext,
  newSubject: () => Subject,
): Promise<{ verdict: Verdict; subject: Subject }> {
  const { task } = context;
  const { judge } = await judgeOf(task);
  const judged = async (subject: Subject) => ({ subject, verdict: await judge({ ...context, subject }) });
  let best = await judged(newSubject());
  const parameters = isCalled(task) ? Object.values<Parameter>(task.parameters) : [];
  for (const style of best.subject.language?.driver.otherStyles?.(parameters) ?? []) {
    if (["pass", "missing", "timeout"].includes(best.verdict.status) || isFaultless(best.verdict)) break;
    const other = await judged(withStyle(newSubject(), style));
    if (byMerit(other.verdict, best.verdict) > 0) best = other;
  }
  return best;
}
