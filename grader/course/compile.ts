/**
 * A course is compiled in four steps: read every draft, bundle the TypeScript, compile each exercise, and save its
 * question and key. A fault puts only its own exercise aside, so that one run finds them all.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { CourseFile } from "../../schemas/course.ts";
import { FaultyCourse } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import type { Machine } from "../core/launcher.ts";
import { normaliseName } from "../core/names.ts";
import { builtFile, graderBuild } from "../core/package-files.ts";
import { createLauncher } from "../execution/sandbox/create-launcher.ts";
import { isMonteCarlo, publicPart } from "../tasks/kinds.ts";
import { type Taken, takenExercises } from "./built-in-uses.ts";
import { bundleExercises } from "./bundle.ts";
import { compileExercise } from "./compile-exercise.ts";
import { type CompiledExercise, reuseOrCompile } from "./compile-reuse.ts";
import type { CourseIndex, Exercise, ExerciseSummary, Key, Question } from "./course.ts";
import { type Draft, readDraft } from "./draft.ts";
import { type CourseFault, faultsIn } from "./faults.ts";
import { builtInCourse, COMPILED_INDEX, KEY_FILE, QUESTION_FILE } from "./load.ts";
import { readYaml } from "./read-yaml.ts";
import {
  COURSE_FILE,
  findExercises,
  hashFile,
  hashFolder,
  inCourseOrder,
  SHARED_CODE_FOLDER,
} from "./sources.ts";
import { TEMPLATE_FILE } from "./variants/variant.ts";

export interface CompileOptions {
  interpreters: Interpreters;
  /** By default, exercises import this package's built libraries when they run. */
  libraries?: Plugin;
  /** Compile only the course's own exercises with these ids. */
  only?: string[];
  /** Take unchanged exercises from the cache, and add the others to it. */
  reuses?: boolean;
}

const builtLibraries: Plugin = {
  name: "built-libraries",
  setup(plugin) {
    plugin.onResolve({ filter: /^bayes-grader\/(reference|authoring)$/ }, ({ path }) => ({
      path: pathToFileURL(builtFile("lib", `${basename(path)}.js`)).href,
      external: true,
    }));
  },
};

/** Writes a compiled exercise, and gives its entry in the index. `sourceHash` covers its code. */
function save(exercise: Exercise, out: string, sourceHash: string): ExerciseSummary {
  const { id, slug, sheet, title, statement, data = [], hints, dataHashes, ...key } = exercise;
  const question: Question = {
    id,
    slug,
    sheet,
    title,
    statement,
    data,
    hints,
    dataHashes,
    tasks: key.tasks.map(publicPart),
  };
  writeFileSync(join(out, id, QUESTION_FILE), JSON.stringify(question));
  writeFileSync(join(out, id, KEY_FILE), JSON.stringify(key satisfies Key));
  const tasks = exercise.tasks.map(({ name, kind, points, optional }) => ({ name, kind, points, optional }));
  const hash = sha256(JSON.stringify([graderBuild().id, sourceHash, tasks, dataHashes]));
  const hasVariants = existsSync(join(out, id, TEMPLATE_FILE)) || undefined;
  return { id, slug, sheet, title, tasks, data, hash, hasVariants };
}

function* nameClashes(exercises: Pick<ExerciseSummary, "id" | "tasks">[]): Generator<CourseFault> {
  const ids = new Set<string>();
  const owners = new Map<string, string>();
  for (const { id, tasks } of exercises) {
    const fault = (message: string): CourseFault => ({ exercise: id, message });
    if (ids.has(id)) yield fault(`The course has two exercises numbered ${id}. Remove or rename one.`);
    for (const { name } of ids.has(id) ? [] : tasks) {
      const owner = owners.get(normaliseName(name));
      if (owner) yield fault(`Exercise ${id} has a task ${name}, and so has ${owner}. Rename one.`);
      owners.set(normaliseName(name), id);
    }
    ids.add(id);
  }
}

/** `cpSync` would copy the permissions too, and an installed package may be read-only even to its owner. */
function copyContents(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyContents(source, target);
    else writeFileSync(target, readFileSync(source));
  }
}

async function compileTaken(
  { summary: { id, hash }, points, draft }: Taken,
  out: string,
  machine: () => Machine,
): Promise<ExerciseSummary> {
  const builtIn = builtInCourse();
  if (!draft) copyContents(join(builtIn.compiledFolder, id), join(out, id));
  const exercise = draft
    ? (await compileExercise(draft, join(out, id), machine)).exercise
    : builtIn.exercise(id);
  const tasks = exercise.tasks.map((task) => ({ ...task, points: points[task.name] ?? task.points }));
  return save({ ...exercise, tasks }, out, hash);
}

/** Runs one step, and notes its faults in place of its results. */
type Attempt = <Result>(
  exercise: string | undefined,
  step: () => Result[] | Promise<Result[]>,
) => Promise<Result[]>;

/** A course's files, read and checked against the schemas. None of its code has run. */
interface CourseDraft {
  settings?: CourseFile;
  taken: Taken[];
  own: Draft[];
}

async function readCourse(
  folder: string,
  only: string[] | undefined,
  attempt: Attempt,
): Promise<CourseDraft> {
  const file = join(folder, COURSE_FILE);
  const [yaml] = await attempt(undefined, () => (existsSync(file) ? [readYaml(file, CourseFile)] : []));
  const draft: CourseDraft = { settings: yaml?.content, taken: [], own: [] };
  for (const [index, use] of (yaml?.content.built_in ?? []).entries())
    draft.taken.push(...(await attempt(undefined, () => takenExercises(yaml, index, use, folder))));
  for (const source of findExercises(folder).filter(({ id }) => only?.includes(id) ?? true))
    draft.own.push(...(await attempt(source.id, () => [readDraft(source, folder)])));
  return draft;
}

async function compileOwn(draft: Draft, out: string, machine: () => Machine): Promise<CompiledExercise> {
  const { exercise, imports } = await compileExercise(draft, join(out, draft.source.id), machine);
  // Installed packages are left out, so that machines with different versions still agree on the course.
  const code = [draft.source.folder, draft.sharedCodeFolder].map(hashFolder);
  return { summary: save(exercise, out, [...code, ...imports.own.map(hashFile).sort()].join("")), imports };
}

async function compileAll(
  { taken, own }: CourseDraft,
  out: string,
  { interpreters, reuses }: CompileOptions,
  attempt: Attempt,
): Promise<Pick<CourseIndex, "exercises" | "importedFiles">> {
  const isRerun = own.some(({ yaml }) => yaml.content.tasks.some(isMonteCarlo));
  const launcher = createLauncher({ hidden: [], reuse: own.length > 2 || isRerun });
  const machine = (): Machine => ({ launcher, interpreters });
  const exercises: ExerciseSummary[] = [];
  const imported: string[] = [];
  try {
    for (const one of taken)
      exercises.push(...(await attempt(one.summary.id, async () => [await compileTaken(one, out, machine)])));
    for (const draft of own) {
      const { id } = draft.source;
      const compile = (): Promise<CompiledExercise> => compileOwn(draft, out, machine);
      const compiled = await attempt(id, async () => [
        await (reuses ? reuseOrCompile(draft, join(out, id), interpreters, compile) : compile()),
      ]);
      exercises.push(...compiled.map(({ summary }) => summary));
      imported.push(...compiled.flatMap(({ imports }) => [...imports.own, ...imports.installed]));
    }
  } finally {
    await launcher.close();
  }
  return { exercises: exercises.sort(inCourseOrder), importedFiles: [...new Set(imported)] };
}

function describeCourse(folder: string, { settings, taken }: CourseDraft): Omit<CourseIndex, "exercises"> {
  const builtInSheets = taken.length > 0 ? (builtInCourse().sheets ?? {}) : {};
  const takenSheets = taken.flatMap(({ summary: { sheet } }) =>
    sheet ? [[sheet, builtInSheets[sheet]]] : [],
  );
  return {
    title: settings?.title ?? basename(folder),
    sheets: { ...Object.fromEntries(takenSheets), ...settings?.sheets },
    ownDataFiles: (settings?.built_in ?? []).flatMap(({ data = {} }) => Object.values(data)),
  };
}

/** Turns the exercises of a course that have no faults into what the grader loads, and gives the faults of the rest. */
export async function compileSoundExercises(
  folder: string,
  out: string,
  options: CompileOptions,
): Promise<CourseFault[]> {
  const { libraries = builtLibraries, only } = options;
  const faults: CourseFault[] = [];
  const attempt: Attempt = async (exercise, step) => {
    if (exercise && faults.some((fault) => fault.exercise === exercise)) return [];
    try {
      return await step();
    } catch (error) {
      faults.push(...faultsIn(error).map((message) => ({ exercise, message })));
      return [];
    }
  };

  const course = await readCourse(folder, only, attempt);
  const { taken, own } = course;
  if (taken.length + own.length + faults.length === 0)
    faults.push({ message: `${folder} holds no exercises. "grade new ${folder}" adds one.` });
  faults.push(
    ...nameClashes([
      ...taken.map(({ summary }) => summary),
      ...own.map(({ source, yaml }) => ({ id: source.id, tasks: yaml.content.tasks })),
    ]),
  );

  mkdirSync(out, { recursive: true });
  const drafts = [...taken.flatMap(({ draft }) => draft ?? []), ...own];
  const sharedCodeFolder = join(folder, SHARED_CODE_FOLDER);
  faults.push(...(await bundleExercises(drafts, out, { libraries, sharedCodeFolder })));
  const index: CourseIndex = {
    ...describeCourse(folder, course),
    ...(await compileAll(course, out, options, attempt)),
  };
  writeFileSync(join(out, COMPILED_INDEX), JSON.stringify(index));
  return faults;
}

/** Turns a course folder into what the grader loads. Throws `FaultyCourse`, with all of its faults. */
export async function compileCourse(folder: string, out: string, options: CompileOptions): Promise<void> {
  const faults = await compileSoundExercises(folder, out, options);
  if (faults.length > 0) throw new FaultyCourse(faults.map(({ message }) => message).join("\n"));
}
