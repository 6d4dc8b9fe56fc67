import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { type BuiltInUse, CourseFile } from "../../schemas/course.ts";
import { GradeError, messageOf } from "../errors.ts";
import { once } from "../memo.ts";
import { normaliseName } from "../names.ts";
import { builtFile } from "../package-files.ts";
import type { Interpreters } from "../runner/open-program.ts";
import { createLauncher } from "../sandbox/create-launcher.ts";
import { listOf } from "../values/format.ts";
import { compileExercise, type Toolchain, writeExercise } from "./compile-exercise.ts";
import type { CourseIndex, Exercise, ExerciseSummary } from "./course.ts";
import { builtInCourse, COMPILED_INDEX, graderBuild } from "./load.ts";
import { readYaml, type YamlFile } from "./read-yaml.ts";
import { selectExercises } from "./select.ts";
import {
  COURSE_FILE,
  findExercises,
  hashFolder,
  inCourseOrder,
  SHARED_CODE_FOLDER,
  sha256,
} from "./sources.ts";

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

/** `sourceHash` covers the code, which the compiled exercise does not hold. */
function summarise(exercise: Exercise, sourceHash: string): ExerciseSummary {
  const { id, slug, sheet, title, data = [], dataHashes } = exercise;
  const tasks = exercise.tasks.map(({ name, kind, points }) => ({ name, kind, points }));
  const hash = sha256(JSON.stringify([graderBuild().id, sourceHash, tasks, dataHashes]));
  return { id, slug, sheet, title, tasks, data, hash };
}

function checkUnique(summaries: ExerciseSummary[]): void {
  const ids = new Set<string>();
  const owners = new Map<string, string>();
  for (const { id, tasks } of summaries) {
    if (ids.has(id)) throw new GradeError(`The course has two exercises numbered ${id}. Rename one folder.`);
    ids.add(id);
    for (const { name } of tasks) {
      const owner = owners.get(normaliseName(name));
      if (owner) throw new GradeError(`Exercise ${id} has a task ${name}, and so has ${owner}. Rename one.`);
      owners.set(normaliseName(name), id);
    }
  }
}

/** The built-in exercises that an entry of `built_in` names, once its keys are known to fit them. */
function builtInsFor(
  use: BuiltInUse,
  errorAt: (path: string[], message: string) => GradeError,
): ExerciseSummary[] {
  let chosen: ExerciseSummary[];
  try {
    chosen = selectExercises(builtInCourse(), [use.exercise]);
  } catch (error) {
    throw errorAt(["exercise"], messageOf(error));
  }
  const known = {
    points: chosen.flatMap(({ tasks }) => tasks.map(({ name }) => name)),
    data: [...new Set(chosen.flatMap(({ data }) => data))],
  };
  for (const key of ["points", "data"] as const) {
    const unknown = Object.keys(use[key] ?? {}).find((name) => !known[key].includes(name));
    if (unknown)
      throw errorAt(
        [key, unknown],
        `${use.exercise} has no ${unknown}. It has ${listOf(known[key]) || "none"}.`,
      );
  }
  return chosen;
}

async function takeBuiltIns(yaml: YamlFile<CourseFile>, folder: string, out: string, toolchain: Toolchain) {
  const summaries: ExerciseSummary[] = [];
  const replacedFiles: Record<string, string> = {};
  for (const [index, use] of (yaml.content.built_in ?? []).entries()) {
    const errorAt = (path: string[], message: string) => yaml.errorAt(["built_in", index, ...path], message);
    const chosen = builtInsFor(use, errorAt);
    const replaced: Record<string, string> = {};
    for (const [name, path] of Object.entries(use.data ?? {})) {
      replaced[name] = resolve(folder, path);
      if (!existsSync(replaced[name])) throw errorAt(["data", name], `There is no file ${replaced[name]}.`);
      replacedFiles[path] = replaced[name];
    }
    const builtIn = builtInCourse();
    for (const { id, data, hash } of chosen) {
      let exercise = builtIn.exercise(id);
      if (data.some((name) => name in replaced)) {
        const [source] = findExercises(builtIn.sourceFolder).filter((other) => other.id === id);
        exercise = await compileExercise(source, join(out, id), toolchain, replaced);
      } else {
        cpSync(join(builtIn.compiledFolder, id), join(out, id), { recursive: true });
      }
      const tasks = exercise.tasks.map((task) => ({
        ...task,
        points: use.points?.[task.name] ?? task.points,
      }));
      writeExercise({ ...exercise, tasks }, join(out, id));
      summaries.push(summarise({ ...exercise, tasks }, hash));
    }
  }
  return { summaries, dataFiles: Object.keys(replacedFiles) };
}

/** Turns a course folder into what the grader loads. */
export async function compileCourse(folder: string, out: string, options: CompileOptions): Promise<void> {
  const yaml = existsSync(join(folder, COURSE_FILE))
    ? readYaml(join(folder, COURSE_FILE), CourseFile)
    : undefined;
  const launcher = once(() => createLauncher({ hidden: [] }));
  const toolchain: Toolchain = {
    libraries: options.libraries ?? builtLibraries,
    runtime: () => ({ launcher: launcher(), interpreters: options.interpreters }),
    sharedCodeFolder: join(folder, SHARED_CODE_FOLDER),
  };
  mkdirSync(out, { recursive: true });
  try {
    const taken = yaml?.content.built_in && (await takeBuiltIns(yaml, folder, out, toolchain));
    const exercises = [...(taken?.summaries ?? [])];
    const sharedCodeHash = hashFolder(toolchain.sharedCodeFolder);
    for (const source of findExercises(folder).filter(({ id }) => options.only?.includes(id) ?? true)) {
      const exercise = await compileExercise(source, join(out, source.id), toolchain);
      writeExercise(exercise, join(out, source.id));
      exercises.push(summarise(exercise, hashFolder(source.folder) + sharedCodeHash));
    }
    if (exercises.length === 0)
      throw new GradeError(`${folder} holds no exercises. "grade new ${folder}" adds one.`);
    checkUnique(exercises);
    const takenSheets = Object.entries((taken && builtInCourse().sheets) ?? {}).filter(([sheet]) =>
      taken?.summaries.some((summary) => summary.sheet === sheet),
    );
    const index: CourseIndex = {
      title: yaml?.content.title ?? basename(folder),
      sheets: { ...Object.fromEntries(takenSheets), ...yaml?.content.sheets },
      exercises: exercises.sort(inCourseOrder),
      ownDataFiles: taken?.dataFiles ?? [],
    };
    writeFileSync(join(out, COMPILED_INDEX), JSON.stringify(index));
  } finally {
    await launcher().close();
  }
}
