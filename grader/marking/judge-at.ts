/** Judges a task where it is answered, and finds whose failure any lost marks are. */

import { isBlamedOn } from "../../schemas/causes.ts";
import { findDefinition } from "../core/find-definition.ts";
import type { LoadProblem, Subject } from "../core/program.ts";
import type { Verdict } from "../tasks/kind.ts";
import { judgeTask, shareOf } from "./judge-task.ts";
import type { TaskContext } from "./keys.ts";
import type { LoadedFile, Location } from "./locate.ts";
import { likelyPlaceholder } from "./placeholder.ts";
import { blockedVerdict, remedyFor } from "./root-causes.ts";
import { DEFAULT_LIMITS } from "./workspace.ts";

export interface Judged {
  context: TaskContext;
  location: Location;
  verdict: Verdict;
  subject?: Subject;
  /** The statement that cost it marks. */
  problem?: LoadProblem;
}

export const lostMarks = ({ status }: Verdict): boolean => !["pass", "manual", "unchecked"].includes(status);

export async function judgeAt(location: Location, context: TaskContext): Promise<Judged> {
  if (!location.file) return { context, location, verdict: location.verdict, problem: location.problem };
  const seconds = context.task.limits?.cpu_seconds ?? DEFAULT_LIMITS.cpu_seconds;
  const { file, definition } = location;
  const { verdict, subject } = await judgeTask(context, () => {
    const fresh = file.program.subject(definition.name, seconds);
    return file.answered.includes(context.task.name) ? fresh : likelyPlaceholder(fresh);
  });
  if (!lostMarks(verdict) || verdict.status === "missing") return { context, location, verdict, subject };

  const raised = verdict.trace && { message: verdict.message ?? "", trace: verdict.trace };
  const problem = file.dependencies?.rootCause(definition.name, raised);
  const isOwnBlock = isBlamedOn("blocked", verdict.cause) && !isBlamedOn("blocked", problem?.failure.cause);
  if (problem && !isOwnBlock)
    return { context, location, verdict: blockedVerdict(problem, verdict), problem };
  const notes = [...(verdict.notes ?? []), ...remedyFor(verdict.cause)];
  return { context, location, verdict: { ...verdict, notes }, subject };
}

/** An exact run counts unless it earns less, or the student's own error ended it. */
function isBetter(exact: Judged, first: Judged): boolean {
  const gain = shareOf(exact.verdict) - shareOf(first.verdict);
  return gain > 0 || (gain === 0 && (!exact.problem || isBlamedOn("blocked", exact.verdict.cause)));
}

async function judgeExactly(
  file: LoadedFile,
  lost: Map<string, Judged>,
  nextSeed: boolean,
): Promise<Judged[]> {
  const program = file.dependencies?.openExactly([...lost.keys()], nextSeed);
  if (!program) return [];
  try {
    const exactFile = { ...file, ...(await program.load()), program };
    const better: Judged[] = [];
    for (const [name, first] of lost) {
      const definition = findDefinition(exactFile.definitions, name);
      const failed = exactFile.problems.findLast(({ names }) => names.includes(name));
      const problem = failed?.root ?? failed;
      const exact = definition
        ? await judgeAt({ file: exactFile, definition }, first.context)
        : problem && { ...first, verdict: blockedVerdict(problem), problem };
      if (exact && (nextSeed ? !lostMarks(exact.verdict) : isBetter(exact, first)))
        better.push({ ...exact, location: first.location, subject: first.subject });
    }
    return better;
  } finally {
    await program.close();
  }
}

async function judgeAgain(all: Judged[], nextSeed: boolean): Promise<Judged[]> {
  const lost = new Map<LoadedFile, Map<string, Judged>>();
  for (const judged of all) {
    const { location, verdict, problem } = judged;
    if (!location.file || problem || !lostMarks(verdict) || ["missing", "timeout"].includes(verdict.status))
      continue;
    const { file, definition } = location;
    if (nextSeed ? verdict.mayBeChance : file.dependencies?.isInexact(definition.name))
      lost.set(file, (lost.get(file) ?? new Map()).set(definition.name, judged));
  }
  const better: Judged[] = [];
  for (const [file, tasks] of lost) better.push(...(await judgeExactly(file, tasks, nextSeed)));
  return all.map((judged) => better.find(({ context }) => context === judged.context) ?? judged);
}

/**
 * Leaving statements out can change which random numbers a task gets, and a file that was handed in may be older than
 * the code. Neither may cost a mark, so such a task that loses marks is judged again as the whole file would leave it.
 * The student never saw the run that our seed gives, so one that may just be unlucky is then tried on a second seed.
 */
export const withExactRuns = async (all: Judged[]): Promise<Judged[]> =>
  judgeAgain(await judgeAgain(all, false), true);
