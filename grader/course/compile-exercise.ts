import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ExerciseFile } from "../../schemas/exercise.ts";
import { GradeError, messageOf } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import type { Machine } from "../core/launcher.ts";
import { normaliseName } from "../core/names.ts";
import { judgeOf, mistakesOf } from "../tasks/kinds.ts";
import { type ExerciseCode, FILES_FOLDER, openExerciseCode } from "./author-code.ts";
import type { Exercise } from "./course.ts";
import type { Draft } from "./draft.ts";
import type { YamlFile } from "./read-yaml.ts";
import { EXERCISE_FILE, filesUnder, SHARED_CODE_FOLDER } from "./sources.ts";

const WORKED_SOLUTION_FILE = "solution.md";

/** Copies all that an exercise's code may import or read: its data, its other files, and the course's shared code. */
function copyFiles({ source: { folder }, data, sharedCodeFolder }: Draft, target: string): void {
  const unbundled = (from: string): string[] => filesUnder(from).filter((path) => !/\.[cm]?ts$/.test(path));
  const sources = {
    ...Object.fromEntries([
      ...unbundled(sharedCodeFolder).map((path) => [
        `${SHARED_CODE_FOLDER}/${path}`,
        join(sharedCodeFolder, path),
      ]),
      ...unbundled(folder)
        .filter((path) => path !== EXERCISE_FILE && path !== WORKED_SOLUTION_FILE)
        .map((path) => [path, join(folder, path)]),
    ]),
    ...data,
  };
  mkdirSync(target, { recursive: true });
  for (const [path, source] of Object.entries<string>(sources)) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    copyFileSync(source, join(target, path));
  }
}

async function prepareTasks(
  yaml: YamlFile<ExerciseFile>,
  code: ExerciseCode,
): Promise<Record<string, unknown>> {
  const prepared: Record<string, unknown> = {};
  const mistakeNames = new Set<string>();
  for (const [index, task] of yaml.content.tasks.entries()) {
    const [judge, author] = [await judgeOf(task), code.authorCodeFor(task.name)];
    for await (const [path, message] of judge.breaches?.(task, author) ?? [])
      throw yaml.errorAt(["tasks", index, ...path], message);
    for (const name of mistakesOf(task)) {
      if (mistakeNames.has(normaliseName(name)))
        throw yaml.errorAt(
          ["tasks", index, "mistakes", name],
          `Another task has a mistake named ${name}. Rename one.`,
        );
      mistakeNames.add(normaliseName(name));
    }
    try {
      prepared[task.name] = await judge.prepare(task, author);
    } catch (error) {
      throw yaml.errorAt(["tasks", index], `${task.name}: ${messageOf(error)}`);
    }
  }
  return prepared;
}

/** Runs an exercise's code, already bundled into `outFolder`, to work out its answers and figures. */
export async function compileExercise(
  draft: Draft,
  outFolder: string,
  machine: () => Machine,
): Promise<Exercise> {
  const { source, yaml, data, solutionFile, mistakesFile } = draft;
  const { folder, ...identity } = source;
  copyFiles(draft, join(outFolder, FILES_FOLDER));
  const files = { solutionFile, mistakesFile, hasCode: draft.bundled.length > 0 };
  const worked = join(folder, WORKED_SOLUTION_FILE);
  const code = openExerciseCode({ ...files, tasks: yaml.content.tasks }, outFolder, machine);
  try {
    return {
      ...identity,
      ...yaml.content,
      ...files,
      workedSolution: existsSync(worked) ? readFileSync(worked, "utf8") : undefined,
      dataHashes: Object.fromEntries(
        Object.entries(data).map(([name, path]) => [name, sha256(readFileSync(path))]),
      ),
      prepared: await prepareTasks(yaml, code),
      figures: (await code.figurePlans()).map(({ title, x, y, truth }) => ({ title, x, y, layers: truth() })),
    };
  } catch (error) {
    throw error instanceof GradeError
      ? error
      : new GradeError(`The code in ${folder} fails: ${messageOf(error)}`);
  } finally {
    await code.close();
  }
}
