/** For a run that computes everything afresh: what the kept answers would have earned. */

import type { Notice } from "../../../schemas/result.ts";
import { compareBy } from "../../core/compare-by.ts";
import type { Loaded } from "../../core/program.ts";
import type { Verdict } from "../../tasks/kind.ts";
import { cpuSecondsOf, type Judged } from "../judge-at.ts";
import { judgeTask, shareOf, taskResult } from "../judge-task.ts";
import type { TaskContext } from "../keys.ts";
import { keptDiffers } from "../wording.ts";

/** The verdict on a task's kept answer, if a program has one that it did not use. */
export async function unusedKeptVerdict({ dependencies }: Loaded, context: TaskContext): Promise<Verdict[]> {
  const subject = dependencies?.keptSubject(context.task.name, cpuSecondsOf(context.task));
  if (!subject || dependencies?.isKept(subject.name)) return [];
  return [(await judgeTask(context, () => subject)).verdict];
}

export async function keptDifferences(all: Judged[], files: Loaded[]): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const { context, location, verdict, keptVerdicts = [] } of all) {
    const { task } = context;
    const verdicts = [...keptVerdicts];
    for (const file of location.file ? [location.file] : files)
      verdicts.push(...(await unusedKeptVerdict(file, context)));
    // Of several runs the best counts, kept or fresh.
    const best = verdicts.sort(compareBy(shareOf)).at(-1);
    const [kept, afresh] = [best ?? verdict, verdict].map((one) => taskResult(task, one));
    if (kept.score === afresh.score && (kept.status === afresh.status || kept.maxScore > 0)) continue;
    notices.push({ kind: "differs", message: keptDiffers(kept, afresh) });
  }
  return notices;
}
