import type { Task } from "../../schemas/exercise.ts";
import type { ExerciseResult, Notice, TaskResult } from "../../schemas/result.ts";
import { compareBy } from "../core/compare-by.ts";
import { remember } from "../core/memo.ts";
import { type LoadProblem, type Subject, withStyle } from "../core/program.ts";
import { TYPED_ANSWERS } from "../languages/yaml/program.ts";
import { NOT_ATTEMPTED } from "../tasks/failure.ts";
import { isCalled, isManual, isPlot, judgeOf } from "../tasks/kinds.ts";
import { adviceOn } from "./advice.ts";
import type { Job } from "./job.ts";
import { type Judged, judgeAt, lostMarks } from "./judge-at.ts";
import { taskResult, totalOf } from "./judge-task.ts";
import { keptDifferences } from "./kept/differences.ts";
import type { Keys, TaskContext } from "./keys.ts";
import { type Assignment, hasSavedPlot, judgeWhereAnswered, type LoadedFile, loadFiles } from "./locate.ts";
import { markingOnDemand } from "./on-demand.ts";
import { withReruns } from "./reruns.ts";
import { problemNotices, withReplacements } from "./root-causes.ts";
import { definesNoTask, packageAbsent, remedyFor } from "./wording.ts";
import type { Workspace } from "./workspace.ts";
import type { Written } from "./written.ts";

/** What the exercises of one job share. */
export interface JobInHand {
  job: Job;
  keys: Keys;
  marksCount: boolean;
  workspace: Workspace;
  /** The normalised names of all the course's tasks, none of which is a misspelling of another. */
  courseTasks: Set<string>;
}

/** Figures may not take as long as marking. */
const FIGURE_SECONDS = 5;

export const contextsOf = ({ exercise }: Assignment, { job, keys }: JobInHand): TaskContext[] =>
  exercise.tasks
    .filter(({ name }) => name === (job.task ?? name))
    .map((task) => (job.withOptional || job.task ? { ...task, optional: false } : task))
    .map((task) => keys.contextOf(exercise, task, job.seed, job.figures ?? false));

/** Does the course's side of the marking ahead, in the time that the student's process leaves free. */
export async function warmUp(assignments: Assignment[], marking: JobInHand): Promise<void> {
  for (const assignment of assignments) {
    for (const context of contextsOf(assignment, marking)) {
      if (!assignment.candidates.some(({ answered }) => answered.includes(context.task.name))) continue;
      // Lets the student's process be started first, and spoken to between tasks.
      await new Promise(setImmediate);
      // A failure here is met again, and reported, when the task is judged.
      await (await judgeOf(context.task)).warmUp?.(context).catch(() => {});
    }
  }
}

/** The problems of the statements that these tasks need, and the packages whose absence cost marks. */
function loadNotices(files: LoadedFile[], judged: Judged[], results: Map<string, TaskResult>): Notice[] {
  const names = judged.map(({ context }) => context.task.name);
  const problems = files.flatMap(({ problems, dependencies }) =>
    dependencies ? names.flatMap((name) => dependencies.problemsOf(name)) : problems,
  );
  const blocked = new Map<LoadProblem, TaskResult[]>();
  for (const [name, result] of results) {
    const problem = judged[names.indexOf(name)]?.problem;
    if (problem && !problem.names.includes(name)) remember(blocked, problem, () => []).push(result);
  }
  const packages = new Set(judged.flatMap(({ verdict }) => verdict.missingPackage ?? []));
  return [
    ...problemNotices(problems, blocked),
    ...[...packages].map((name): Notice => ({ kind: "missing-package", message: packageAbsent(name) })),
  ];
}

/** A file that defines things, but no task, may be the wrong file. An empty one or a starter is just unfinished. */
function otherWorkNotices(files: LoadedFile[], tasks: TaskResult[]): Notice[] {
  const busy = files.find(({ definitions }) => definitions.length > 0);
  if (!busy || tasks.some(({ source }) => source)) return [];
  return [{ kind: "other-work", message: definesNoTask(busy.file.path) }];
}

/** Values are read before any function runs, since a function could change them. So could drawing a plot, which comes last. */
const valuesFirst = (contexts: TaskContext[]): TaskContext[] =>
  contexts.toSorted(
    compareBy(
      ({ task }) => isPlot(task),
      ({ task }) => isCalled(task),
    ),
  );

function resultOf(
  { context: { task }, location, verdict, problem, isKept }: Judged,
  files: LoadedFile[],
): TaskResult {
  const isOwn = lostMarks(verdict) && (!problem || problem.names.includes(task.name));
  const replacements = isOwn
    ? (location.file ? [location.file] : files).flatMap(
        ({ dependencies }) => dependencies?.replacements(task.name) ?? [],
      )
    : [];
  const remedy = problem && isOwn ? remedyFor(verdict.cause) : [];
  const notes = [...(verdict.notes ?? []), ...remedy, ...adviceOn(task, verdict)];
  const kept = isKept || undefined;
  const source = location.file ? location.definition.place : location.place;
  return { ...taskResult(task, withReplacements({ ...verdict, notes }, replacements)), kept, source };
}

async function judge(
  context: TaskContext,
  files: LoadedFile[],
  assignment: Assignment,
  marking: JobInHand,
): Promise<Judged> {
  if (!hasSavedPlot(assignment, context.task))
    return judgeWhereAnswered(context.task.name, files, assignment, marking, (at) => judgeAt(at, context));
  return { context, location: { verdict: NOT_ATTEMPTED }, verdict: NOT_ATTEMPTED };
}

async function withWriteUps(judged: Judged[], { writeUpsOf }: Assignment): Promise<Written[]> {
  const all: Written[] = [];
  for (const one of judged) {
    const writeUps = writeUpsOf(one.context.task.name);
    all.push(writeUps.length > 0 ? await (await markingOnDemand.written()).withWriteUp(one, writeUps) : one);
  }
  return all;
}

/** An optional task that a person marks says what is wrong with it, but raises no notice and hides none. */
const isAside = (task: Task | TaskResult): boolean => isManual(task) && task.optional === true;

export async function markExercise(assignment: Assignment, marking: JobInHand): Promise<ExerciseResult> {
  const { exercise } = assignment;
  const { job, keys } = marking;
  const files = await loadFiles(assignment, marking);
  const contexts = valuesFirst(contextsOf(assignment, marking));
  const names = contexts.filter(({ task }) => !hasSavedPlot(assignment, task)).map(({ task }) => task.name);
  for (const { dependencies } of files) await dependencies?.startAfresh(names);

  const first: Judged[] = [];
  for (const context of contexts) first.push(await judge(context, files, assignment, marking));
  const judged = await withWriteUps(await withReruns(first, marking.marksCount), assignment);

  const results = new Map(judged.map((one) => [one.context.task.name, resultOf(one, files)]));
  const marked = new Map(files.map((loaded) => [loaded.file, loaded]));
  const notices = [...assignment.notices, ...(job.rerun ? await keptDifferences(judged, files) : [])];
  const drawable = new Map<string, Subject>();
  for (const { context, location, verdict, subject } of judged) {
    if (!location.file) continue;
    const { file, definition, notice } = location;
    marked.set(file.file, file);
    if (notice && verdict.status !== "missing") notices.push(notice);
    if (subject && ["pass", "partial", "fail"].includes(verdict.status)) {
      const forFigures = file.program.subject(definition.name, FIGURE_SECONDS);
      drawable.set(context.task.name, withStyle(forFigures, subject.style));
    }
  }

  const tasks = exercise.tasks.flatMap(({ name }) => results.get(name) ?? []);
  const total = totalOf(tasks);
  const result: ExerciseResult = {
    id: exercise.id,
    title: exercise.title,
    variant: exercise.variant?.name,
    ...total,
    files: [
      ...new Set([
        ...[...marked.keys()].map(({ path }) => path),
        ...judged.flatMap(({ document }) => document ?? []),
      ]),
    ],
    languages: [...new Set([...marked.keys()].map(({ language }) => language?.name ?? TYPED_ANSWERS))],
    tasks,
    notices: [
      ...notices,
      ...[...marked.values()].flatMap(({ program }) => program.notices?.() ?? []),
      ...loadNotices(
        [...marked.values()],
        judged.filter(({ context: { task } }) => names.includes(task.name) && !isAside(task)),
        results,
      ),
      ...otherWorkNotices(
        files,
        tasks.filter((task) => !isAside(task)),
      ),
    ],
  };
  if (!job.figures || exercise.figures.length === 0 || files.length === 0) return result;
  const { studentFigures } = await markingOnDemand.figures();
  return {
    ...result,
    figures: await studentFigures(exercise, await keys.codeOf(exercise).figurePlans(), drawable),
  };
}
