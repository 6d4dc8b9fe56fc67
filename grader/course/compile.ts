import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { CourseFile } from "../../schemas/course.ts";
import { GradeError } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import type { Machine } from "../core/launcher.ts";
import { normaliseName } from "../core/names.ts";
import { builtFile, graderBuild } from "../core/package-files.ts";
import { createLauncher } from "../execution/sandbox/create-launcher.ts";
import { publicPart } from "../tasks/kinds.ts";
import { isMonteCarlo } from "./author-code.ts";
import { type Taken, takenExercises } from "./built-in-uses.ts";
import { bundleExercises } from "./bundle.ts";
import { compileExercise } from "./compile-exercise.ts";
import type { CourseIndex, Exercise, ExerciseSummary, Key, Question } from "./course.ts";
import { type Draft, readDraft } from "./draft.ts";
import { builtInCourse, COMPILED_INDEX, KEY_FILE, QUESTION_FILE } from "./load.ts";
import { readYaml } from "./read-yaml.ts";
import { COURSE_FILE, findExercises, hashFolder, inCourseOrder, SHARED_CODE_FOLDER } from "./sources.ts";

export interface CompileOptions {
  interpreters: Interpreters;
  /** By default, exercises import this package's built libraries when they run. */
  libraries?: Plugin;
  /** Compile only the course's own exercises with these ids. */
  only?: string[];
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
  return { id, slug, sheet, title, tasks, data, hash };
}

function checkUnique(exercises: Pick<ExerciseSummary, "id" | "tasks">[]): void {
  const ids = new Set<string>();
  const owners = new Map<string, string>();
  for (const { id, tasks } of exercises) {
    if (ids.has(id))
      throw new GradeError(`The course has two exercises numbered ${id}. Remove or rename one.`);
    ids.add(id);
    for (const { name } of tasks) {
      const owner = owners.get(normaliseName(name));
      if (owner) throw new GradeError(`Exercise ${id} has a task ${name}, and so has ${owner}. Rename one.`);
      owners.set(normaliseName(name), id);
    }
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
  const exercise = draft ? await compileExercise(draft, join(out, id), machine) : builtIn.exercise(id);
  const tasks = exercise.tasks.map((task) => ({ ...task, points: points[task.name] ?? task.points }));
  return save({ ...exercise, tasks }, out, hash);
}

async function compileAll(
  folder: string,
  out: string,
  taken: Taken[],
  own: Draft[],
  options: CompileOptions,
): Promise<ExerciseSummary[]> {
  const sharedCodeFolder = join(folder, SHARED_CODE_FOLDER);
  const sharedCodeHash = hashFolder(sharedCodeFolder);
  const drafts = [...taken.flatMap(({ draft }) => draft ?? []), ...own];
  await bundleExercises(drafts, out, { libraries: options.libraries ?? builtLibraries, sharedCodeFolder });
  const isRerun = own.some(({ yaml }) => yaml.content.tasks.some(isMonteCarlo));
  const launcher = createLauncher({ hidden: [], reuse: own.length > 2 || isRerun });
  const machine = (): Machine => ({ launcher, interpreters: options.interpreters });
  const summaries: ExerciseSummary[] = [];
  try {
    for (const one of taken) summaries.push(await compileTaken(one, out, machine));
    for (const draft of own) {
      const exercise = await compileExercise(draft, join(out, draft.source.id), machine);
      summaries.push(save(exercise, out, hashFolder(draft.source.folder) + sharedCodeHash));
    }
  } finally {
    await launcher.close();
  }
  return summaries.sort(inCourseOrder);
}

/** Turns a course folder into what the grader loads. */
export async function compileCourse(folder: string, out: string, options: CompileOptions): Promise<void> {
  const courseFile = join(folder, COURSE_FILE);
  const yaml = existsSync(courseFile) ? readYaml(courseFile, CourseFile) : undefined;
  const taken = yaml ? takenExercises(yaml, folder) : [];
  const own = findExercises(folder)
    .filter(({ id }) => options.only?.includes(id) ?? true)
    .map((source) => readDraft(source, folder));
  if (taken.length + own.length === 0)
    throw new GradeError(`${folder} holds no exercises. "grade new ${folder}" adds one.`);
  checkUnique([
    ...taken.map(({ summary }) => summary),
    ...own.map(({ source, yaml }) => ({ id: source.id, tasks: yaml.content.tasks })),
  ]);

  mkdirSync(out, { recursive: true });
  const builtInSheets = taken.length > 0 ? (builtInCourse().sheets ?? {}) : {};
  const takenSheets = taken.flatMap(({ summary: { sheet } }) =>
    sheet ? [[sheet, builtInSheets[sheet]]] : [],
  );
  const index: CourseIndex = {
    title: yaml?.content.title ?? basename(folder),
    sheets: { ...Object.fromEntries(takenSheets), ...yaml?.content.sheets },
    exercises: await compileAll(folder, out, taken, own, options),
    ownDataFiles: (yaml?.content.built_in ?? []).flatMap(({ data = {} }) => Object.values(data)),
  };
  writeFileSync(join(out, COMPILED_INDEX), JSON.stringify(index));
}
