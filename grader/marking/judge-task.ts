import type { Task } from "../../schemas/exercise.ts";
import type { TaskResult } from "../../schemas/result.ts";
import { loadKind } from "../kinds/index.ts";
import type { Verdict } from "../kinds/kind.ts";
import type { Subject } from "../runner/program.ts";
import type { Setting } from "./examiner.ts";

/** Marks are kept to six decimals, so that thirds add up to a tidy total. */
export const roundMark = (mark: number): number => Math.round(mark * 1e6) / 1e6;

export const totalOf = (
  parts: { score: number; maxScore: number }[],
): { score: number; maxScore: number } => ({
  score: roundMark(parts.reduce((sum, { score }) => sum + score, 0)),
  maxScore: roundMark(parts.reduce((sum, { maxScore }) => sum + maxScore, 0)),
});

export function shareOf({ status, share = 0 }: Verdict): number {
  if (status === "pass") return 1;
  return status === "partial" ? share : 0;
}

export function taskResult(task: Task, verdict: Verdict): TaskResult {
  const { share: _share, missingPackage: _missingPackage, status, notes, ...feedback } = verdict;
  const maxScore = task.kind === "text" ? 0 : task.points;
  return {
    name: task.name,
    kind: task.kind,
    part: task.part?.toString(),
    status,
    score: roundMark(maxScore * shareOf(verdict)),
    maxScore,
    manualPoints: task.kind === "text" ? task.points : undefined,
    ...feedback,
    notes: notes?.length ? notes : undefined,
  };
}

export const withLists = (subject: Subject): Subject => ({
  language: subject.language,
  name: subject.name,
  asLists: true,
  read: () => subject.read(),
  readFile: (path, maxBytes) => subject.readFile(path, maxBytes),
  call: (request) => subject.call({ ...request, asLists: true }),
});

const takesArrays = (task: Task): boolean =>
  "parameters" in task &&
  Object.values(task.parameters).some(({ type }) => type === "vector" || type === "matrix");

/** More marks come first; between equals, a diagnosis, and then having run at all. */
const merit = (verdict: Verdict): number =>
  shareOf(verdict) + (verdict.mistake ? 2e-6 : 0) + (verdict.status === "fail" ? 1e-6 : 0);

/**
 * Judges one task. Python that loses marks with NumPy arrays is tried with lists, and gets the better verdict.
 * `newSubject` gives the task's name with a fresh allowance of time.
 */
export async function judgeTask(
  setting: Setting,
  newSubject: () => Subject,
): Promise<{ verdict: Verdict; subject: Subject }> {
  const kind = await loadKind(setting.task);
  const judge = async (subject: Subject) => ({ subject, verdict: await kind.judge({ ...setting, subject }) });
  const first = await judge(newSubject());
  const isSettled = ["pass", "missing", "timeout"].includes(first.verdict.status);
  if (isSettled || first.subject.language !== "python" || !takesArrays(setting.task)) return first;
  const second = await judge(withLists(newSubject()));
  return merit(second.verdict) > merit(first.verdict) ? second : first;
}
