import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ExerciseFile } from "../../schemas/exercise.ts";
import { GradeError, messageOf } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import type { Machine } from "../core/launcher.ts";
import { normaliseName } from "../core/names.ts";
import { judgeOf, mistakesOf } from "../tasks/kinds.ts";
import { type ExerciseCode, FILES_FOLDER, interpretedLanguage, openExerciseCode } from "./author-code.ts";
import type { Exercise } from "./course.ts";
import type { Draft } from "./draft.ts";
import type { YamlFile } from "./read-yaml.ts";

/** Copies the data, and for code in Python or R every other file too, which it may import or read. */
function copyFiles(
  { source: { folder }, data, solutionFile, mistakesFile = "" }: Draft,
  target: string,
): void {
  const isInterpreted = [solutionFile, mistakesFile].some(interpretedLanguage);
  const ownFiles = isInterpreted
    ? readdirSync(folder).filter((name) => statSync(join(folder, name)).isFile())
    : [];
  mkdirSync(target, { recursive: true });
  for (const name of new Set([...ownFiles, ...Object.keys(data)])) {
    copyFileSync(data[name] ?? join(folder, name), join(target, name));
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
  const worked = join(folder, "solution.md");
  const code = openExerciseCode(files, outFolder, machine);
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
