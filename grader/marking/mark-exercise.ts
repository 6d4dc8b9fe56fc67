import type { Task } from "../../schemas/exercise.ts";
import type { ExerciseResult, Notice, TaskResult } from "../../schemas/result.ts";
import type { Exercise } from "../course/course.ts";
import type { Candidate } from "../intake/submission.ts";
import { loadKind } from "../kinds/index.ts";
import type { Verdict } from "../kinds/kind.ts";
import type { Subject } from "../runner/program.ts";
import { adviceOn } from "./advice.ts";
import type { Examiner, Setting } from "./examiner.ts";
import type { Job } from "./job.ts";
import { judgeTask, taskResult, totalOf, withLists } from "./judge-task.ts";
import { causesOf, type LoadedFile, type Location, locate } from "./locate.ts";
import { likelyPlaceholder } from "./placeholder.ts";
import { DEFAULT_LIMITS, type Workspace } from "./workspace.ts";

/** An exercise, and the files that may answer it. */
export interface Assignment {
  exercise: Exercise;
  candidates: Candidate[];
  notices: Notice[];
}

export interface Marking {
  job: Job;
  examiner: Examiner;
  workspace: Workspace;
  /** The normalised names of all the course's tasks, none of which is a misspelling of another. */
  courseTasks: Set<string>;
}

/** Figures may not take as long as marking. */
const FIGURE_SECONDS = 5;

async function load(candidate: Candidate, workspace: Workspace): Promise<LoadedFile> {
  const program = await workspace.programOf(candidate.file);
  return { ...candidate, ...(await program.load()), program };
}

/** Runs the best candidate, and any other that may add a task which those before it lack. */
async function loadFiles(
  { candidates }: Assignment,
  { workspace, courseTasks }: Marking,
): Promise<LoadedFile[]> {
  const files: LoadedFile[] = [];
  for (const candidate of candidates.filter(({ isPacked }) => isPacked === candidates[0].isPacked)) {
    const code = files.filter(({ file }) => file.language !== "yaml");
    const addsTask = candidate.taskNames.some((name) => !locate(name, code, courseTasks).file);
    if (code.length > 0 && candidate.file.language !== "yaml" && !addsTask) continue;
    files.push(await load(candidate, workspace));
  }
  return files;
}

const settingsOf = ({ exercise }: Assignment, { job, examiner }: Marking): Setting[] =>
  exercise.tasks.map((task) => examiner.setting(exercise, task, job.seed, job.figures ?? false));

/** Does the course's side of the marking ahead, in the time that the student's process leaves free. */
export async function warmUp(assignments: Assignment[], marking: Marking): Promise<void> {
  for (const assignment of assignments) {
    for (const setting of settingsOf(assignment, marking)) {
      if (!assignment.candidates.some(({ answered }) => answered.includes(setting.task.name))) continue;
      // A failure here is met again, and reported, when the task is judged.
      await (await loadKind(setting.task)).warmUp?.(setting).catch(() => {});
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
const valuesFirst = (settings: Setting[]): Setting[] =>
  settings.toSorted((a, b) => Number("parameters" in a.task) - Number("parameters" in b.task));

interface Judged {
  location: Location;
  verdict: Verdict;
  subject?: Subject;
}

async function judgeAt(location: Location, setting: Setting): Promise<Judged> {
  if (!location.file) return { location, verdict: location.verdict };
  const seconds = setting.task.limits?.cpu_seconds ?? DEFAULT_LIMITS.cpu_seconds;
  const { file, definition } = location;
  const newSubject = (): Subject => {
    const subject = file.program.subject(definition.name, seconds);
    return file.answered.includes(setting.task.name) ? subject : likelyPlaceholder(subject);
  };
  return { location, ...(await judgeTask(setting, newSubject)) };
}

/** Code comes before YAML, and a packed copy after both. */
const turnOf = ({ file, isPacked }: Candidate): number =>
  Number(file.language === "yaml") + (isPacked ? 2 : 0);

/**
 * Judges a task where it is answered. Only a call tells a placeholder function from a finished one, so after
 * a placeholder the other candidates get their turn.
 */
async function judgeAnswer(
  setting: Setting,
  files: LoadedFile[],
  candidates: Candidate[],
  { workspace, courseTasks }: Marking,
): Promise<Judged> {
  const { name } = setting.task;
  const first = await judgeAt(locate(name, files, courseTasks), setting);
  if (first.verdict.status !== "missing") return first;
  const others = candidates
    .filter(({ file, taskNames }) => taskNames.includes(name) && file !== first.location.file?.file)
    .sort((a, b) => turnOf(a) - turnOf(b));
  for (const candidate of others) {
    const file = await load(candidate, workspace);
    const other = await judgeAt(locate(name, [file], courseTasks), setting);
    if (other.verdict.status !== "missing") return other;
  }
  return first;
}

export async function markExercise(assignment: Assignment, marking: Marking): Promise<ExerciseResult> {
  const { exercise, candidates } = assignment;
  const { job, examiner } = marking;
  const files = await loadFiles(assignment, marking);

  const results = new Map<Task, TaskResult>();
  const marked = new Map(files.map((loaded) => [loaded.file, loaded]));
  const notices = [...assignment.notices];
  const packagesMissed: string[] = [];
  const drawable = new Map<string, Subject>();
  for (const setting of valuesFirst(settingsOf(assignment, marking))) {
    const { task } = setting;
    const { location, verdict, subject } = await judgeAnswer(setting, files, candidates, marking);
    if (!location.file) {
      const notes = [...(verdict.notes ?? []), ...adviceOn(task, verdict)];
      results.set(task, { ...taskResult(task, { ...verdict, notes }), source: location.place });
      continue;
    }
    const { file, definition, notice } = location;
    marked.set(file.file, file);
    const causes =
      verdict.status === "pass"
        ? []
        : causesOf(`${definition.name} ${verdict.trace ? verdict.message : ""}`, file.problems);
    const notes = [...(verdict.notes ?? []), ...causes, ...adviceOn(task, verdict)];
    results.set(task, { ...taskResult(task, { ...verdict, notes }), source: definition.place });
    if (notice && verdict.status !== "missing") notices.push(notice);
    if (verdict.missingPackage) packagesMissed.push(verdict.missingPackage);
    if (["pass", "partial", "fail"].includes(verdict.status)) {
      const forFigures = file.program.subject(definition.name, FIGURE_SECONDS);
      drawable.set(task.name, subject?.asLists ? withLists(forFigures) : forFigures);
    }
  }

  const tasks = exercise.tasks.map((task) => results.get(task) as TaskResult);
  const total = totalOf(tasks);
  const result: ExerciseResult = {
    id: exercise.id,
    title: exercise.title,
    ...total,
    files: [...marked.keys()].map(({ path }) => path),
    languages: [...new Set([...marked.keys()].map(({ language }) => language))],
    tasks,
    notices: [
      ...notices,
      ...loadNotices([...marked.values()], packagesMissed, total.score < total.maxScore),
      ...otherWorkNotices(files, tasks),
    ],
  };
  if (!job.figures || exercise.figures.length === 0 || files.length === 0) return result;
  const { studentFigures } = await import("../figures/student-figures.ts");
  return {
    ...result,
    figures: await studentFigures(exercise, await examiner.codeOf(exercise).figurePlans(), drawable),
  };
}
