/** Our way of running a file must cost no marks, so a task that lost some may be judged again on another run. */

import { isBlamedOn } from "../../schemas/causes.ts";
import { RunCutShort } from "../core/errors.ts";
import { findDefinition } from "../core/find-definition.ts";
import { remember } from "../core/memo.ts";
import type { Dependencies, Program } from "../core/program.ts";
import type { Verdict } from "../tasks/kind.ts";
import { isCalled } from "../tasks/kinds.ts";
import { type Judged, judgeAt, lostMarks } from "./judge-at.ts";
import { shareOf } from "./judge-task.ts";
import { unusedKeptVerdict } from "./kept/differences.ts";
import type { LoadedFile } from "./locate.ts";
import { blockedVerdict } from "./root-causes.ts";

interface Rerun {
  isWorthIt(dependencies: Dependencies, name: string, verdict: Verdict): boolean;
  open(dependencies: Dependencies, names: string[]): Program;
  /** Whether its verdict takes the place of the first. */
  counts(again: Judged, first: Judged): boolean;
}

const gainOf = (again: Judged, first: Judged): number => shareOf(again.verdict) - shareOf(first.verdict);

/**
 * Leaving statements out can change which random numbers a task gets, and a file that was handed in may be older than
 * the code. This run counts unless it earns less, or the student's own error ended it.
 */
const EXACT: Rerun = {
  isWorthIt: (dependencies, name) => dependencies.isInexact(name),
  open: (dependencies, names) => dependencies.openExactly(names, false),
  counts: (again, first) =>
    gainOf(again, first) > 0 ||
    (gainOf(again, first) === 0 && (!again.problem || isBlamedOn("blocked", again.verdict.cause))),
};

/** The student never saw the run that our seed gives, which may just be unlucky. */
const NEXT_SEED: Rerun = {
  isWorthIt: (_dependencies, _name, verdict) => verdict.mayBeChance ?? false,
  open: (dependencies, names) => dependencies.openExactly(names, true),
  counts: (again, first) => gainOf(again, first) > 0,
};

/** The CPU time for a run of more than the graph finds to be needed. */
const WIDER_SECONDS = 30;

/** The graph knows only so much of each library, and may have left out a statement that mattered. */
const SUSPECTS: Rerun = {
  isWorthIt: ({ leavesOut }, name, { trace }) => !trace && leavesOut(name),
  open: ({ openWider }, names) => openWider(WIDER_SECONDS, names),
  counts: NEXT_SEED.counts,
};

/** Code that raised may lack anything at all. */
const WHOLE_FILE: Rerun = {
  isWorthIt: ({ leavesOut }, _name, { trace }) => trace !== undefined && leavesOut(),
  open: ({ openWider }) => openWider(WIDER_SECONDS),
  counts: NEXT_SEED.counts,
};

async function betterOn(
  program: Program,
  file: LoadedFile,
  lost: Map<string, Judged>,
  rerun: Rerun,
): Promise<Judged[]> {
  try {
    const loaded = { ...file, dependencies: undefined, ...(await program.load()), program };
    const better: Judged[] = [];
    for (const [name, first] of lost) {
      const definition = findDefinition(loaded.definitions, name);
      const failed = loaded.problems.findLast(({ names }) => names.includes(name));
      const problem = failed?.root ?? failed;
      const again = definition
        ? await judgeAt({ file: loaded, definition }, first.context)
        : problem && { ...first, verdict: blockedVerdict(problem), problem };
      const best = again && rerun.counts(again, first) ? again : first;
      const keptVerdicts = [
        ...(first.keptVerdicts ?? []),
        ...(await unusedKeptVerdict(loaded, first.context)),
      ];
      better.push({ ...best, location: first.location, subject: first.subject, keptVerdicts });
    }
    return better;
  } catch (error) {
    if (error instanceof RunCutShort) return [];
    throw error;
  } finally {
    await program.close();
  }
}

async function judgeAgain(all: Judged[], rerun: Rerun): Promise<Judged[]> {
  const lost = new Map<LoadedFile, Map<string, Judged>>();
  for (const judged of all) {
    const { location, verdict, problem } = judged;
    if (
      !location.file ||
      problem ||
      !lostMarks(verdict) ||
      // A loop that filled the memory would only do so again.
      (verdict.cause === "memory-limit" && isCalled(judged.context.task)) ||
      ["missing", "timeout", "unchecked"].includes(verdict.status)
    )
      continue;
    const { file, definition } = location;
    if (file.dependencies && rerun.isWorthIt(file.dependencies, definition.name, verdict))
      remember(lost, file, () => new Map()).set(definition.name, judged);
  }
  const better: Judged[] = [];
  for (const [file, tasks] of lost) {
    const program = rerun.open(file.dependencies as Dependencies, [...tasks.keys()]);
    better.push(...(await betterOn(program, file, tasks, rerun)));
  }
  return all.map((judged) => better.find(({ context }) => context === judged.context) ?? judged);
}

export async function withReruns(all: Judged[], marksCount: boolean): Promise<Judged[]> {
  let judged = all;
  for (const rerun of [EXACT, NEXT_SEED, ...(marksCount ? [SUSPECTS, WHOLE_FILE] : [])])
    judged = await judgeAgain(judged, rerun);
  return judged;
}
