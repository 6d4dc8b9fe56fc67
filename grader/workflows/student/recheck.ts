/** Marks one submission again and again, each time only the exercises whose files have changed. */
import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { ExerciseResult, Result } from "../../../schemas/result.ts";
import { digest } from "../../core/hash.ts";
import type { Interpreters } from "../../core/language.ts";
import { remember } from "../../core/memo.ts";
import type { SourceFile } from "../../core/source-file.ts";
import type { Course } from "../../course/course.ts";
import type { OnRunning } from "../../execution/runner/open-program.ts";
import { createGrader, type Grader } from "../../marking/grader.ts";
import type { Job } from "../../marking/job.ts";
import { totalOf } from "../../marking/judge-task.ts";
import { cacheShelf } from "../../marking/kept/cache-shelf.ts";
import { openSubmission } from "../../submissions/open-submission.ts";
import { withOwnKernels } from "./kernels.ts";
import { filesNamedBy } from "./work-files.ts";

export interface Update {
  /** The whole submission's marks. */
  result: Result;
  /** The exercises that were marked this time. */
  fresh: ExerciseResult[];
}

/** Gives nothing if nothing has changed. With `everything`, it marks all exercises in any case. */
export type Recheck = (everything: boolean) => Promise<Update | undefined>;

/** A notebook counts by its code and its written answers, so that saving other outputs changes nothing. */
function stampOf(file: SourceFile, root: string): string {
  const named = filesNamedBy(file, root).map(({ path, file: real }) => {
    const stats = statSync(real, { throwIfNoEntry: false });
    return path === file.path ? [] : [path, stats?.size, stats?.ctimeMs];
  });
  return digest([file.path, file.language ? [file.cells, file.writeUps] : file.text, named]);
}

async function survey(
  course: Course,
  job: Job,
): Promise<{ stamps: Map<string, string>; notices: Result["notices"] }> {
  const submission = await openSubmission(job.submission, course.exercises);
  try {
    const ofFile = new Map<SourceFile, string>();
    const stamps = new Map<string, string>();
    for (const exercise of course.exercises.filter(({ id }) => job.exercises?.includes(id) ?? true)) {
      const { candidates, notices } = submission.candidates(exercise);
      if (candidates.length === 0 && !job.exercises) continue;
      const files = submission.only ? [submission.only] : [];
      const parts = [...files, ...candidates.map(({ file }) => file)].map((file) =>
        remember(ofFile, file, () => stampOf(file, submission.root)),
      );
      stamps.set(exercise.id, digest([parts, notices]));
    }
    return { stamps, notices: submission.notices };
  } finally {
    await submission.close();
  }
}

function rechecker(course: Course, grader: Grader, job: Job): Recheck {
  let last: { stamps: Map<string, string>; result: Result } | undefined;
  return async (everything) => {
    const before = everything ? undefined : last;
    // Stamps are taken first, so that a save during the marking shows as a change next time.
    const { stamps, notices } = await survey(course, job);
    const changed = [...stamps.keys()].filter((id) => stamps.get(id) !== before?.stamps.get(id));
    const isSame = stamps.size === before?.stamps.size && digest(notices) === digest(before.result.notices);
    if (changed.length === 0 && isSame) return undefined;

    // Given one file and one exercise, the grader marks that file whatever it holds: a sheet's job must not turn into that.
    const isWhole = changed.length === stamps.size || statSync(job.submission).isFile();
    const marked = await grader.mark(isWhole ? job : { ...job, exercises: changed });
    const known = [...marked.exercises, ...(before?.result.exercises ?? [])];
    const exercises = [...stamps.keys()].flatMap((id) => known.find((exercise) => exercise.id === id) ?? []);
    const isolation = marked.isolation ?? before?.result.isolation;
    last = { stamps, result: { ...marked, ...totalOf(exercises), isolation, exercises } };
    return { result: last.result, fresh: marked.exercises };
  };
}

export async function openForWatching(
  course: Course,
  job: Job,
  interpreters: Interpreters,
  onRunning?: OnRunning,
): Promise<{ folder: string; recheck: Recheck; close(): Promise<void> }> {
  // A mistyped path is an error at once, not something to wait for.
  await (await openSubmission(job.submission, [])).close();
  const target = realpathSync(job.submission);
  const folder = statSync(target).isDirectory() ? target : dirname(target);
  const grader = createGrader(course, {
    interpreters: await withOwnKernels(course, job, interpreters),
    reuse: true,
    shelfFor: cacheShelf,
    onRunning,
  });
  return { folder, recheck: rechecker(course, grader, job), close: grader.close };
}
