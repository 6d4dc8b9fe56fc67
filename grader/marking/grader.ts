import type { Isolation, Result } from "../../schemas/result.ts";
import type { Course, Exercise } from "../course/course.ts";
import type { Runtime } from "../course/model-code.ts";
import { NoIsolation } from "../errors.ts";
import { openSubmission } from "../intake/open-submission.ts";
import type { SourceFile, Submission } from "../intake/submission.ts";
import { normaliseName } from "../names.ts";
import { createLauncher } from "../sandbox/create-launcher.ts";
import type { Launcher } from "../sandbox/launcher.ts";
import { createExaminer, type Examiner } from "./examiner.ts";
import type { GraderOptions, Job } from "./job.ts";
import { totalOf } from "./judge-task.ts";
import type { Assignment } from "./mark-exercise.ts";
import { filesOf, markInGroups, type OnExercise } from "./schedule.ts";
import { createWorkspace } from "./workspace.ts";

/** Marks submissions against one course. Several jobs may run at once. */
export interface Grader {
  examiner: Examiner;
  /** `onExercise` hears of each exercise as soon as it is marked. */
  mark(job: Job, onExercise?: OnExercise): Promise<Result>;
  isolation(): Promise<Isolation>;
  close(): Promise<void>;
}

/** With more Python files than this, a preloaded interpreter pays for itself within one job. */
const MOST_COLD_STARTS = 1;

function assign(course: Course, submission: Submission, job: Job): Assignment[] {
  return course.exercises
    .filter(({ id }) => job.exercises?.includes(id) ?? true)
    .flatMap((summary) => {
      const { candidates, notices } = submission.candidates(summary);
      if (candidates.length === 0 && !job.exercises) return [];
      // The user pointed at this file, so it is marked even if every name in it is misspelt.
      const pointedAt =
        submission.only && job.exercises?.length === 1
          ? [{ file: submission.only, named: true, taskNames: [], answered: [] }]
          : [];
      return [
        {
          exercise: course.exercise(summary.id),
          candidates: candidates.length > 0 ? candidates : pointedAt,
          notices,
        },
      ];
    });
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
  const runtime = (reuse = false): Runtime => {
    const hidden = [course.sourceFolder, course.compiledFolder, ...(options.hidden ?? [])];
    launcher ??= createLauncher({ hidden, reuse: options.reuse || reuse });
    return { launcher, interpreters: options.interpreters };
  };
  const examiner = createExaminer(course, runtime);
  const courseTasks = new Set(
    course.exercises.flatMap(({ tasks }) => tasks.map(({ name }) => normaliseName(name))),
  );
  const isolation = (): Promise<Isolation> => runtime().launcher.isolation();

  async function markOpened(job: Job, submission: Submission, onExercise?: OnExercise): Promise<Result> {
    const assignments = assign(course, submission, job);
    const files = filesOf(assignments);
    const runsCode = files.some(({ language }) => language !== "yaml");
    if (runsCode && options.requireIsolation && (await isolation()) === "none") throw new NoIsolation();
    const best = assignments.flatMap(({ candidates }) => candidates[0]?.file ?? []);
    const pythonFiles = new Set(best.filter(({ language }) => language === "python").map(({ path }) => path));
    const workspace = createWorkspace({
      course,
      submission,
      seed: job.seed,
      runtime: () => runtime(pythonFiles.size > MOST_COLD_STARTS),
      exercisesOf: (file) => exercisesAnswered(file, course, submission, assignments),
    });
    const marking = { job, examiner, workspace, courseTasks };
    const exercises = await markInGroups(assignments, marking, options.filesAtOnce ?? 1, onExercise);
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
    examiner,
    isolation,
    async mark(job, onExercise) {
      const submission = await openSubmission(job.submission, course.exercises);
      try {
        return await markOpened(job, submission, onExercise);
      } finally {
        await submission.close();
      }
    },
    async close() {
      await examiner.close();
      await launcher?.close();
    },
  };
}
