import type { ExerciseResult, Notice, TaskResult } from "../../schemas/result.ts";
import type { Subject } from "../core/program.ts";
import { withStyle } from "../core/program.ts";
import { TYPED_ANSWERS } from "../languages/yaml/program.ts";
import type { Verdict } from "../tasks/kind.ts";
import { judgeOf } from "../tasks/kinds.ts";
import { adviceOn } from "./advice.ts";
import type { Job } from "./job.ts";
import { judgeTask, taskResult, totalOf } from "./judge-task.ts";
import type { Keys, TaskContext } from "./keys.ts";
import type { Assignment } from "./locate.ts";
import { causesOf, judgeWhereAnswered, type LoadedFile, type Location, loadFiles } from "./locate.ts";
import { markingOnDemand } from "./on-demand.ts";
import { likelyPlaceholder } from "./placeholder.ts";
import { DEFAULT_LIMITS, type Workspace } from "./workspace.ts";

/** What the exercises of one job share. */
export interface JobInHand {
  job: Job;
  keys: Keys;
  workspace: Workspace;
  /** The normalised names of all the course's tasks, none of which is a misspelling of another. */
  courseTasks: Set<string>;
}

/** Figures may not take as long as marking. */
const FIGURE_SECONDS = 5;

const contextsOf = ({ exercise }: Assignment, { job, keys }: JobInHand): TaskContext[] =>
  exercise.tasks
    .filter(({ name }) => name === (job.task ?? name))
    .map((task) => (job.withOptional || job.task ? { ...task, optional: false } : task))
    .map((task) => keys.contextOf(exercise, task, job.seed, job.figures ?? false));

/** Does the course's side of the marking ahead, in the time that the student's process leaves free. */
export async function warmUp(assignments: Assignment[], marking: JobInHand): Promise<void> {
  for (const assignment of assignments) {
    for (const context of contextsOf(assignment, marking)) {
      if (!assignment.candidates.some(({ answered }) => answered.includes(context.task.name))) continue;
      // A failure here is met again, and reported, when the task is judged.
      await (await judgeOf(context.task)).warmUp?.(context).catch(() => {});
      // Lets the student's process be spoken to between tasks.
      await new Promise(setImmediate);
    }
  }
}

function loadNotices(files: LoadedFile[], packagesMissed: string[], lostMarks: boolean): Notice[] {
  const problems = files
    .flatMap((file) => file.problems)
    .filter(({ failure }) => failure.kind !== "unimplemented");
  const packages = new Set([
    ...packagesMissed,
    ...problems.flatMap(({ failure }) => failure.missingPackage ?? []),
  ]);
  return [
    ...problems.map(
      ({ failure, place }): Notice => ({ kind: "load-problem", message: failure.message, place }),
    ),
    ...[...(lostMarks ? packages : [])].map(
      (name): Notice => ({
        kind: "missing-package",
        message: `The package ${name} is not installed on this machine.`,
      }),
    ),
  ];
}

/** A file that defines things, but no task, may be the wrong file. An empty one or a starter is just unfinished. */
function otherWorkNotices(files: LoadedFile[], tasks: TaskResult[]): Notice[] {
  const busy = files.find(({ definitions }) => definitions.length > 0);
  if (!busy || tasks.some(({ source }) => source)) return [];
  return [{ kind: "other-work", message: `${busy.file.path} defines none of this exercise's tasks.` }];
}

/** Values are read before any function runs, since a function could change them. */
const valuesFirst = (contexts: TaskContext[]): TaskContext[] =>
  contexts.toSorted((a, b) => Number("parameters" in a.task) - Number("parameters" in b.task));

interface Judged {
  location: Location;
  verdict: Verdict;
  subject?: Subject;
}

async function judgeAt(location: Location, context: TaskContext): Promise<Judged> {
  if (!location.file) return { location, verdict: location.verdict };
  const seconds = context.task.limits?.cpu_seconds ?? DEFAULT_LIMITS.cpu_seconds;
  const { file, definition } = location;
  const newSubject = (): Subject => {
    const subject = file.program.subject(definition.name, seconds);
    return file.answered.includes(context.task.name) ? subject : likelyPlaceholder(subject);
  };
  return { location, ...(await judgeTask(context, newSubject)) };
}

export async function markExercise(assignment: Assignment, marking: JobInHand): Promise<ExerciseResult> {
  const { exercise } = assignment;
  const { job, keys } = marking;
  const files = await loadFiles(assignment, marking);

  const results = new Map<string, TaskResult>();
  const marked = new Map(files.map((loaded) => [loaded.file, loaded]));
  const notices = [...assignment.notices];
  const packagesMissed: string[] = [];
  const drawable = new Map<string, Subject>();
  for (const context of valuesFirst(contextsOf(assignment, marking))) {
    const { task } = context;
    const { location, verdict, subject } = await judgeWhereAnswered(
      task.name,
      files,
      assignment,
      marking,
      (at) => judgeAt(at, context),
    );
    if (!location.file) {
      const notes = [...(verdict.notes ?? []), ...adviceOn(task, verdict)];
      results.set(task.name, { ...taskResult(task, { ...verdict, notes }), source: location.place });
      continue;
    }
    const { file, definition, notice } = location;
    marked.set(file.file, file);
    const causes =
      verdict.status === "pass"
        ? []
        : causesOf(`${definition.name} ${verdict.trace ? verdict.message : ""}`, file.problems);
    const notes = [...(verdict.notes ?? []), ...causes, ...adviceOn(task, verdict)];
    results.set(task.name, { ...taskResult(task, { ...verdict, notes }), source: definition.place });
    if (notice && verdict.status !== "missing") notices.push(notice);
    if (verdict.missingPackage) packagesMissed.push(verdict.missingPackage);
    if (["pass", "partial", "fail"].includes(verdict.status)) {
      const forFigures = file.program.subject(definition.name, FIGURE_SECONDS);
      drawable.set(task.name, withStyle(forFigures, subject?.style));
    }
  }

  const tasks = exercise.tasks.flatMap(({ name }) => results.get(name) ?? []);
  const total = totalOf(tasks);
  const result: ExerciseResult = {
    id: exercise.id,
    title: exercise.title,
    ...total,
    files: [...marked.keys()].map(({ path }) => path),
    languages: [...new Set([...marked.keys()].map(({ language }) => language?.name ?? TYPED_ANSWERS))],
    tasks,
    notices: [
      ...notices,
      ...[...marked.values()].flatMap(({ program }) => program.notices?.() ?? []),
      ...loadNotices([...marked.values()], packagesMissed, total.score < total.maxScore),
      ...otherWorkNotices(files, tasks),
    ],
  };
  if (!job.figures || exercise.figures.length === 0 || files.length === 0) return result;
  const { studentFigures } = await markingOnDemand.figures();
  return {
    ...result,
    figures: await studentFigures(exercise, await keys.codeOf(exercise).figurePlans(), drawable),
  };
}
