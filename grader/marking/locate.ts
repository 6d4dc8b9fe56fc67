/** Where each task is answered. The search ranks an exercise's candidate files, and all further choices are made here. */

import type { Task } from "../../schemas/exercise.ts";
import type { Notice, Place } from "../../schemas/result.ts";
import { compareBy } from "../core/compare-by.ts";
import { findDefinition } from "../core/find-definition.ts";
import { nearestName, normaliseName } from "../core/names.ts";
import type { Definition, FileReply, Loaded, LoadProblem, Program } from "../core/program.ts";
import type { SourceFile, WriteUp } from "../core/source-file.ts";
import type { Course, Exercise } from "../course/course.ts";
import type { Candidate, Submission } from "../submissions/submission.ts";
import { NOT_ATTEMPTED } from "../tasks/failure.ts";
import type { Verdict } from "../tasks/kind.ts";
import { isPlot } from "../tasks/kinds.ts";
import type { Job } from "./job.ts";
import type { JobInHand } from "./mark-exercise.ts";
import { blockedVerdict, problemVerdict } from "./root-causes.ts";
import * as wording from "./wording.ts";
import type { Workspace } from "./workspace.ts";

/** A candidate file, once it has run. */
export interface LoadedFile extends Candidate, Loaded {
  program: Program;
}

export type Location =
  | { file: LoadedFile; definition: Definition; notice?: Notice }
  | { file?: undefined; verdict: Verdict; place?: Place; problem?: LoadProblem };

const ASSIGNED_NAME = /(?<![\w.])[\w.]{1,100}(?= {0,20}(?:=(?!=)|<-))/g;

const isNamed = (names: string[], name: string): boolean =>
  names.some((other) => normaliseName(other) === normaliseName(name));

/** The statement that should have defined a name and failed. No unrelated one is blamed for a placeholder. */
function problemBehind(
  { problems, taskNames, definitions }: LoadedFile,
  name: string,
): LoadProblem | undefined {
  const own = problems.findLast(({ names }) => isNamed(names, name));
  if (own || !taskNames.includes(name)) return own;
  if (definitions.some((definition) => isNamed([definition.name], name))) return undefined;
  const nameless = problems.filter(({ names }) => names.length === 0);
  return nameless.find(({ place }) => place.code?.includes(name)) ?? nameless.find(({ root }) => !root);
}

/** Whether any line of code sets a name, even inside a function. */
const setsAnywhere = ({ file }: LoadedFile, name: string): boolean =>
  file.language !== undefined &&
  file.cells.some(({ code }) => isNamed(code.replace(/(?:#|\/\/).*/g, "").match(ASSIGNED_NAME) ?? [], name));

function notFound(name: string, files: LoadedFile[], courseTasks: Set<string>): Location {
  const problem = files.map(({ dependencies }) => dependencies?.causeOfAbsence(name)).find(Boolean);
  if (problem) return { verdict: blockedVerdict(problem), place: problem.place, problem };
  const definitions = files.flatMap((file) => file.definitions);
  const placeholder = definitions.find((definition) => isNamed([definition.name], name));
  if (placeholder) return { verdict: NOT_ATTEMPTED, place: placeholder.place };
  const spare = definitions
    .map((definition) => definition.name)
    .filter((other) => !courseTasks.has(normaliseName(other)));
  const nearest = nearestName(name, spare);
  if (nearest)
    return { verdict: { status: "missing", cause: "misplaced", message: wording.misnamed(name, nearest) } };
  const hidden = files.find((file) => file.taskNames.includes(name) || setsAnywhere(file, name));
  const message = hidden ? wording.notAtTopLevel(name, hidden.file.path) : wording.NOT_FOUND;
  return { verdict: { status: "missing", cause: hidden ? "misplaced" : "not-found", message } };
}

/** Where a task is answered: in the best code file that has it, else in the best YAML file. */
function locate(name: string, files: LoadedFile[], courseTasks: Set<string>): Location {
  const firstWith = (inYaml: boolean) =>
    files
      .filter(({ file }) => !file.language === inYaml)
      .map((file) => ({
        file,
        definition: findDefinition(file.definitions, name),
        problem: problemBehind(file, name),
      }))
      .find(({ definition, problem }) => definition || problem);
  const [code, yaml] = [firstWith(false), firstWith(true)];
  if (code?.definition) {
    const message =
      yaml?.definition && wording.inCodeAndTyped(name, code.file.file.path, yaml.file.file.path);
    const notice: Notice | undefined = message ? { kind: "overridden", message } : undefined;
    return { file: code.file, definition: code.definition, notice };
  }
  if (yaml?.definition) return { file: yaml.file, definition: yaml.definition };

  const { file, problem } = code ?? yaml ?? {};
  if (!file || !problem) return notFound(name, files, courseTasks);
  return { verdict: problemVerdict(problem, file), place: problem.place, problem: problem.root ?? problem };
}

export interface FoundWriteUp extends WriteUp {
  /** Of its document. */
  path: string;
  readFile(path: string, maxBytes: number): Promise<FileReply>;
}

/** An exercise, and the files that may answer it. */
export interface Assignment {
  exercise: Exercise;
  candidates: Candidate[];
  notices: Notice[];
  /** What the candidates hold under a task's heading, best first. */
  writeUpsOf(name: string): FoundWriteUp[];
}

const writeUpIn = (file: SourceFile, name: string): WriteUp | undefined =>
  file.language && file.writeUps?.find(({ task }) => task === normaliseName(name));

/** Whether a task needs no code to run, because a notebook holds its plot and no better file answers it. */
export function hasSavedPlot({ candidates }: Assignment, task: Task): boolean {
  if (!isPlot(task)) return false;
  for (const { file, answered } of candidates) {
    const writeUp = writeUpIn(file, task.name);
    if (writeUp?.outputs.length && !writeUp.namesFile) return true;
    if (answered.includes(task.name)) return false;
  }
  return false;
}

/** The tasks whose names are asked of the code. */
export const tasksToRun = (assignment: Assignment): Task[] =>
  assignment.exercise.tasks.filter((task) => !hasSavedPlot(assignment, task));

/** The exercises of a job, each with its candidates. */
export function assign(course: Course, submission: Submission, job: Job): Assignment[] {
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
      const chosen = candidates.length > 0 ? candidates : pointedAt;
      const writeUpsOf = (name: string): FoundWriteUp[] =>
        chosen.flatMap(({ file }) => {
          const writeUp = writeUpIn(file, name);
          const readFile: FoundWriteUp["readFile"] = (...shown) => submission.readBeside(file, ...shown);
          return writeUp ? [{ ...writeUp, path: file.path, readFile }] : [];
        });
      return [{ exercise: course.exercise(summary.id), candidates: chosen, notices, writeUpsOf }];
    });
}

async function load(candidate: Candidate, workspace: Workspace): Promise<LoadedFile> {
  const program = await workspace.programOf(candidate.file);
  return { ...candidate, ...(await program.load()), program };
}

/** Runs the best candidate, and any other that may add a task which those before it lack. */
export async function loadFiles(
  { candidates }: Assignment,
  { workspace, courseTasks }: JobInHand,
): Promise<LoadedFile[]> {
  const files: LoadedFile[] = [];
  // The others are candidates only for their prose.
  const runnable = candidates.filter(({ named, taskNames }) => named || taskNames.length > 0);
  for (const candidate of runnable.filter(({ isPacked }) => isPacked === runnable[0].isPacked)) {
    const code = files.filter(({ file }) => file.language);
    const addsTask = candidate.taskNames.some((name) => !locate(name, code, courseTasks).file);
    if (code.length > 0 && candidate.file.language && !addsTask) continue;
    files.push(await load(candidate, workspace));
  }
  return files;
}

/** Code comes before YAML, and a packed copy after both. */
const byTurn = compareBy<Candidate>(
  ({ isPacked }) => isPacked ?? false,
  ({ file }) => !file.language,
);

/**
 * Judges a task where it is answered. Only a call tells a placeholder function from a finished one, so after
 * a placeholder the other candidates get their turn.
 */
export async function judgeWhereAnswered<Judged extends { verdict: Verdict }>(
  name: string,
  files: LoadedFile[],
  { candidates }: Assignment,
  { workspace, courseTasks }: JobInHand,
  judgeAt: (location: Location) => Promise<Judged>,
): Promise<Judged> {
  const location = locate(name, files, courseTasks);
  const first = await judgeAt(location);
  if (first.verdict.status !== "missing") return first;
  const others = candidates.filter(
    ({ file, taskNames }) => taskNames.includes(name) && file !== location.file?.file,
  );
  for (const candidate of others.sort(byTurn)) {
    const other = await judgeAt(locate(name, [await load(candidate, workspace)], courseTasks));
    if (other.verdict.status !== "missing") return other;
  }
  return first;
}
