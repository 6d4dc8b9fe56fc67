import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ExerciseFile } from "../../schemas/exercise.ts";
import { GradeError, messageOf } from "../errors.ts";
import { sha256 } from "../hash.ts";
import { loadKind } from "../kinds/index.ts";
import type { TaskChecks } from "./checks.ts";
import type { Exercise } from "./course.ts";
import type { Draft } from "./draft.ts";
import {
  FILES_FOLDER,
  interpretedLanguage,
  type ModelCode,
  openModelCode,
  type Runtime,
} from "./model-code.ts";
import type { YamlFile } from "./read-yaml.ts";
import { ruleBreaches } from "./task-rules.ts";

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

async function prepareTasks(yaml: YamlFile<ExerciseFile>, code: ModelCode): Promise<Record<string, unknown>> {
  const generated = new Set<string>();
  for (const { name } of yaml.content.tasks) {
    if ((await code.modelFor(name).checks<TaskChecks>()).generator) generated.add(name);
  }
  const [breach] = ruleBreaches(yaml.content, generated);
  if (breach) throw yaml.errorAt(...breach);

  const prepared: Record<string, unknown> = {};
  for (const [index, task] of yaml.content.tasks.entries()) {
    try {
      prepared[task.name] = await (await loadKind(task)).prepare(task, code.modelFor(task.name));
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
  runtime: () => Runtime,
): Promise<Exercise> {
  const { source, yaml, data, solutionFile, mistakesFile } = draft;
  const { folder, ...identity } = source;
  copyFiles(draft, join(outFolder, FILES_FOLDER));
  const files = { solutionFile, mistakesFile, hasCode: draft.bundled.length > 0 };
  const worked = join(folder, "solution.md");
  const code = openModelCode(files, outFolder, runtime);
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
