import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { ExerciseFile } from "../../schemas/exercise.ts";
import { GradeError, messageOf } from "../errors.ts";
import { loadKind } from "../kinds/index.ts";
import { bundleExercise } from "./bundle.ts";
import type { TaskChecks } from "./checks.ts";
import type { Exercise } from "./course.ts";
import { COMPILED_EXERCISE } from "./load.ts";
import {
  CODE_FILE,
  FILES_FOLDER,
  interpretedLanguage,
  type ModelCode,
  openModelCode,
  type Runtime,
} from "./model-code.ts";
import { readYaml, type YamlFile } from "./read-yaml.ts";
import { EXERCISE_FILE, type ExerciseSource, sha256 } from "./sources.ts";
import { ruleBreaches } from "./task-rules.ts";

export interface Toolchain {
  libraries: Plugin;
  runtime(): Runtime;
  sharedCodeFolder: string;
}

function codeFile(folder: string, role: string): string | undefined {
  const pattern = new RegExp(`^${role}\\.(ts|js|mjs|py|R|r)$`);
  const files = readdirSync(folder).filter((name) => pattern.test(name));
  if (files.length > 1) throw new GradeError(`${folder} holds both ${files.join(" and ")}. Keep one.`);
  return files[0];
}

function locateData(
  yaml: YamlFile<ExerciseFile>,
  folder: string,
  replaced: Record<string, string>,
): Record<string, string> {
  const entries = (yaml.content.data ?? []).map((name, index) => {
    const path = replaced[name] ?? join(folder, name);
    if (basename(name) === name && existsSync(path)) return [name, path];
    throw yaml.errorAt(["data", index], `There is no file ${name} beside ${EXERCISE_FILE}.`);
  });
  return Object.fromEntries(entries);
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

export function writeExercise(exercise: Exercise, outFolder: string): void {
  writeFileSync(join(outFolder, COMPILED_EXERCISE), JSON.stringify(exercise));
}

/** Checks one exercise, bundles its code, and works out its answers. `replacedData` maps data files to others. */
export async function compileExercise(
  { folder, ...identity }: ExerciseSource,
  outFolder: string,
  toolchain: Toolchain,
  replacedData: Record<string, string> = {},
): Promise<Exercise> {
  const yaml = readYaml(join(folder, EXERCISE_FILE), ExerciseFile);
  const data = locateData(yaml, folder, replacedData);
  const [solutionFile, mistakesFile, checksFile] = ["solution", "mistakes", "checks"].map((role) =>
    codeFile(folder, role),
  );
  if (!solutionFile)
    throw new GradeError(`${folder} has no model solution. Add solution.py, solution.R or solution.ts.`);

  const roles = Object.entries({ solution: solutionFile, mistakes: mistakesFile, checks: checksFile });
  const present = roles.filter((role): role is [string, string] => role[1] !== undefined);
  const bundled = present.filter(([, file]) => !interpretedLanguage(file));
  const ownFiles =
    bundled.length < present.length
      ? readdirSync(folder).filter((name) => statSync(join(folder, name)).isFile())
      : [];
  mkdirSync(join(outFolder, FILES_FOLDER), { recursive: true });
  for (const name of new Set([...ownFiles, ...Object.keys(data)])) {
    copyFileSync(data[name] ?? join(folder, name), join(outFolder, FILES_FOLDER, name));
  }
  if (bundled.length > 0) {
    await bundleExercise({
      folder,
      modules: Object.fromEntries(bundled),
      data,
      allowedFolders: [folder, toolchain.sharedCodeFolder],
      libraries: toolchain.libraries,
      outfile: join(outFolder, CODE_FILE),
    });
  }

  const files = { solutionFile, mistakesFile, hasCode: bundled.length > 0 };
  const worked = join(folder, "solution.md");
  const code = openModelCode(files, outFolder, toolchain.runtime);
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
