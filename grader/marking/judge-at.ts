/** Judges a task where it is answered, and finds whose failure any lost marks are. */

import { isBlamedOn } from "../../schemas/causes.ts";
import type { Task } from "../../schemas/exercise.ts";
import type { LoadProblem, Subject } from "../core/program.ts";
import type { Verdict } from "../tasks/kind.ts";
import { judgeTask } from "./judge-task.ts";
import type { TaskContext } from "./keys.ts";
import type { Location } from "./locate.ts";
import { likelyPlaceholder } from "./placeholder.ts";
import { blockedVerdict } from "./root-causes.ts";
import { remedyFor } from "./wording.ts";
import { DEFAULT_LIMITS } from "./workspace.ts";

export interface Judged {
  context: TaskContext;
  location: Location;
  verdict: Verdict;
  subject?: Subject;
  /** The statement that cost it marks. */
  problem?: LoadProblem;
  /** The answer was computed in an earlier run. */
  isKept?: boolean;
  /** Under `--rerun`: what the answers that were kept from further runs earn. */
  keptVerdicts?: Verdict[];
}

export const lostMarks = ({ status }: Verdict): boolean => !["pass", "manual", "unchecked"].includes(status);

export const cpuSecondsOf = ({ limits }: Task): number => limits?.cpu_seconds ?? DEFAULT_LIMITS.cpu_seconds;

/** A variant may matter to a function only at rare inputs, so no mark is lost on a shared key alone. */
async function judgeOnOwnKey(context: TaskContext, newSubject: () => Subject): ReturnType<typeof judgeTask> {
  const first = await judgeTask(context, newSubject);
  const isWrong = first.verdict.status === "fail" || first.verdict.status === "partial";
  return isWrong && context.unshared ? judgeTask(context.unshared(), newSubject) : first;
}

export async function judgeAt(location: Location, context: TaskContext): Promise<Judged> {
  if (!location.file) return { context, location, verdict: location.verdict, problem: location.problem };
  const { file, definition } = location;
  const { verdict, subject } = await judgeOnOwnKey(context, () => {
    const fresh = file.program.subject(definition.name, cpuSecondsOf(context.task));
    return file.answered.includes(context.task.name) ? fresh : likelyPlaceholder(fresh);
  });
  const isKept = file.dependencies?.isKept(definition.name);
  if (!lostMarks(verdict) || verdict.status === "missing")
    return { context, location, verdict, subject, isKept };

  const raised = verdict.trace && { message: verdict.message ?? "", trace: verdict.trace };
  const problem = file.dependencies?.rootCause(definition.name, raised);
  const isOwnBlock = isBlamedOn("blocked", verdict.cause) && !isBlamedOn("blocked", problem?.failure.cause);
  if (problem && !isOwnBlock)
    return { context, location, verdict: blockedVerdict(problem, verdict), problem };
  const notes = [...(verdict.notes ?? []), ...remedyFor(verdict.cause)];
  return { context, location, verdict: { ...verdict, notes }, subject, isKept };
}
