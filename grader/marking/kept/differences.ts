import type { Notice } from "../../../schemas/result.ts";
import { cpuSecondsOf, type Judged } from "../judge-at.ts";
import { judgeTask, taskResult } from "../judge-task.ts";
import type { LoadedFile } from "../locate.ts";

/** For a run that computed everything afresh: a notice for each kept answer that earns other marks. */
export async function keptDifferences(all: Judged[], files: LoadedFile[]): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const { context, location, verdict } of all) {
    const { task } = context;
    for (const { dependencies } of location.file ? [location.file] : files) {
      const subject = dependencies?.keptSubject(task.name, cpuSecondsOf(task));
      if (!subject) continue;
      const kept = taskResult(task, (await judgeTask(context, () => subject)).verdict);
      const afresh = taskResult(task, verdict);
      if (kept.score === afresh.score && (kept.status === afresh.status || kept.maxScore > 0)) continue;
      const message = `${task.name} earns ${afresh.score} (${afresh.status}) when computed afresh, but its kept answer earns ${kept.score} (${kept.status}).`;
      notices.push({ kind: "differs", message });
    }
  }
  return notices;
}
