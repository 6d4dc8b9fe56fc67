import type { Isolation, Result } from "../../schemas/result.ts";
import { NoIsolation } from "../core/errors.ts";
import type { Launcher, Machine } from "../core/launcher.ts";
import { once } from "../core/memo.ts";
import { normaliseName } from "../core/names.ts";
import type { Program } from "../core/program.ts";
import type { SourceFile } from "../core/source-file.ts";
import type { Course, Exercise } from "../course/course.ts";
import { createLauncher } from "../execution/sandbox/create-launcher.ts";
import { openSubmission } from "../submissions/open-submission.ts";
import type { Submission } from "../submissions/submission.ts";
import type { GraderOptions, Job } from "./job.ts";
import { totalOf } from "./judge-task.ts";
import { packShelf } from "./kept/pack-shelf.ts";
import { type Keys, openKeys } from "./keys.ts";
import { type Assignment, assign, tasksToRun } from "./locate.ts";
import { markingOnDemand } from "./on-demand.ts";
import { onlyWorkFor } from "./other-course.ts";
import { isWorthPreloading } from "./preloading.ts";
import { filesOf, markInGroups, type OnExercise } from "./schedule.ts";
import type { VariantKeys } from "./variant-keys.ts";
import { createWorkspace, workspaceOf } from "./workspace.ts";

/** Marks submissions against one course. Several jobs may run at once. */
export interface Grader {
  keys: Keys;
  variants(): Promise<VariantKeys>;
  /** `onExercise` hears of each exercise as soon as it is marked. */
  mark(job: Job, onExercise?: OnExercise): Promise<Result>;
  /** Marks work whose one file is already running, outside any sandbox, as a notebook's kernel is. */
  markRunning(job: Job, submission: Submission, program: Program): Promise<Result>;
  isolation(): Promise<Isolation>;
  close(): Promise<void>;
}

/** Those that are not being marked count too, so that a file loads in one way whichever are selected. */
function exercisesAnswered(
  { path }: SourceFile,
  course: Course,
  submission: Submission,
  assignments: Assignment[],
): Exercise[] {
  return course.exercises
    .filter((summary) => {
      const assigned = assignments.find(({ exercise }) => exercise.id === summary.id);
      return (assigned ?? submission.candidates(summary)).candidates.some(({ file }) => file.path === path);
    })
    .map(({ id }) => course.exercise(id));
}

export function createGrader(course: Course, options: GraderOptions): Grader {
  let launcher: Launcher | undefined;
  let { reuse } = options;
  const machine = (): Machine => {
    const hidden = [course.sourceFolder, course.compiledFolder, ...(options.hidden ?? [])];
    launcher ??= createLauncher({
      hidden,
      reuse,
      isOwnWork: options.shelfFor !== undefined,
    });
    return { launcher, interpreters: options.interpreters };
  };
  const keys = openKeys(course, machine);
  const variants = once(async () =>
    (await markingOnDemand.variants()).openVariantKeys(course, keys, machine),
  );
  const courseTasks = new Set(
    course.exercises.flatMap(({ tasks }) => tasks.map(({ name }) => normaliseName(name))),
  );
  const isolation = (): Promise<Isolation> => machine().launcher.isolation();

  async function markOpened(
    job: Job,
    submission: Submission,
    onExercise?: OnExercise,
    running?: Program,
  ): Promise<Result> {
    const own = job.variants ? await (await variants()).courseWith(job.variants) : course;
    const assignments = assign(own, submission, job);
    const files = filesOf(assignments);
    const runsCode = !running && files.some(({ language }) => language);
    reuse ||= runsCode && isWorthPreloading(assignments, course, job.seed);
    if (runsCode && options.requireIsolation && (await isolation()) === "none") throw new NoIsolation();
    const workspace = createWorkspace({
      course: own,
      submission,
      seed: job.seed,
      limits: job.limits,
      machine,
      exercisesOf: (file) => exercisesAnswered(file, own, submission, assignments),
      tasksOf: (file) =>
        assignments
          .filter((assignment) => filesOf([assignment]).some(({ path }) => path === file.path))
          .flatMap((assignment) => tasksToRun(assignment).map(({ name }) => name))
          .filter((name) => name === (job.task ?? name)),
      onRunning: options.onRunning,
      shelfFor: options.marksCount ? packShelf : options.shelfFor,
      rerun: job.rerun,
    });
    const marking = {
      job,
      keys,
      marksCount: options.marksCount ?? false,
      courseTasks,
      workspace: running ? workspaceOf(running) : workspace,
    };
    const exercises = await keys.using(
      assignments.map(({ exercise }) => exercise),
      () => markInGroups(assignments, marking, submission, options.filesAtOnce ?? 1, onExercise),
    );
    return {
      version: 1,
      seed: job.seed,
      ...totalOf(exercises),
      isolation: runsCode ? await isolation() : undefined,
      exercises,
      notices: submission.notices,
    };
  }

  return {
    keys,
    variants,
    isolation,
    async mark(job, onExercise) {
      const submission = await openSubmission(job.submission, course.exercises, options.marksCount);
      try {
        return await markOpened(job, onlyWorkFor(course, submission, job), onExercise);
      } finally {
        await submission.close();
      }
    },
    markRunning: (job, submission, program) => markOpened(job, submission, undefined, program),
    async close() {
      await keys.close();
      await launcher?.close();
    },
  };
}
