/** The steps from one exercise's draft to its question and key. */

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ExerciseFile, Given, Task } from "../../schemas/exercise.ts";
import type { Figure } from "../../schemas/figure.ts";
import { GradeError, messageOf } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import type { Machine } from "../core/launcher.ts";
import { nearestName, normaliseName } from "../core/names.ts";
import { inAnyLanguage } from "../languages/registry.ts";
import { judgeOf, mistakesOf, rubricOf } from "../tasks/kinds.ts";
import { type ExerciseCode, openExerciseCode } from "./author-code.ts";
import { FILES_FOLDER } from "./author-programs.ts";
import { checkProblems, lacksLaws } from "./check-rules.ts";
import type { Exercise } from "./course.ts";
import type { Draft } from "./draft.ts";
import { Faults } from "./faults.ts";
import { type Imports, importsOf } from "./imports.ts";
import { embedPictures, mapMarkdown } from "./pictures.ts";
import type { YamlPath } from "./read-yaml.ts";
import { EXERCISE_FILE, filesUnder, SHARED_CODE_FOLDER } from "./sources.ts";
import { fillIn, placeholdersIn } from "./variants/fill-in.ts";
import { TEMPLATE_FILE, type Template, VARIANT_FILE, type Variant } from "./variants/variant.ts";

const WORKED_SOLUTION_FILE = "solution.md";

/** Copies all that an exercise's code may import or read: its data, its other files, and the course's shared code. */
function copyFiles({ source: { folder }, data, sharedCodeFolder }: Draft, target: string): void {
  const unbundled = (from: string): string[] => filesUnder(from).filter((path) => !/\.[cm]?ts$/.test(path));
  const sources = new Map([
    ...unbundled(sharedCodeFolder).map(
      (path) => [`${SHARED_CODE_FOLDER}/${path}`, join(sharedCodeFolder, path)] as const,
    ),
    ...unbundled(folder)
      .filter((path) => path !== EXERCISE_FILE && path !== WORKED_SOLUTION_FILE)
      .map((path) => [path, join(folder, path)] as const),
    ...Object.entries(data),
  ]);
  mkdirSync(target, { recursive: true });
  for (const [path, source] of sources) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    copyFileSync(source, join(target, path));
  }
}

/** Every text that is shown as Markdown, with its pictures put into it. */
function illustratedTexts(
  { source: { folder }, yaml }: Draft,
  faults: string[],
): ExerciseFile & Pick<Exercise, "workedSolution"> {
  const embed = (markdown: string, path?: YamlPath): string => {
    try {
      return embedPictures(markdown, folder);
    } catch (error) {
      const message = messageOf(error);
      faults.push(path ? yaml.errorAt(path, message).message : `${worked}: ${message}`);
      return markdown;
    }
  };
  const worked = join(folder, WORKED_SOLUTION_FILE);
  const content = mapMarkdown(yaml.content, embed);
  return { ...content, workedSolution: existsSync(worked) ? embed(readFileSync(worked, "utf8")) : undefined };
}

function* mistakeNameFaults({ yaml }: Draft): Generator<string> {
  const names = new Set<string>();
  for (const [index, task] of yaml.content.tasks.entries()) {
    for (const name of mistakesOf(task)) {
      const message = `Another task has a mistake named ${name}. Rename one.`;
      if (names.has(normaliseName(name)))
        yield yaml.errorAt(["tasks", index, "mistakes", name], message).message;
      names.add(normaliseName(name));
    }
  }
}

/** Other double braces are TeX's, but one that is nearly a name of `given` would show students no number. */
function* givenFaults({ yaml }: Draft): Generator<string> {
  const names = Object.keys(yaml.content.given ?? {});
  for (const [index, task] of yaml.content.tasks.entries()) {
    if (placeholdersIn(rubricOf(task)).some((name) => names.includes(name)))
      yield yaml.errorAt(
        ["tasks", index, "rubric"],
        "A class has one rubric, so it cannot show a given number.",
      ).message;
  }
  for (const name of new Set(placeholdersIn(yaml.content))) {
    const meant = name.length > 2 && !names.includes(name) && nearestName(name, names);
    if (meant)
      yield yaml.errorAt(["given"], `The text has {{${name}}}, which is not given. Did you mean ${meant}?`)
        .message;
  }
}

/** Writes what the plain version's code reads, and what variants are made from. */
function saveForVariants(
  { variantFile: file, yaml }: Draft,
  texts: Template["texts"],
  outFolder: string,
): void {
  const { given = {} } = yaml.content;
  if (file || yaml.content.given)
    writeFileSync(join(outFolder, VARIANT_FILE), JSON.stringify({ given, files: {} } satisfies Variant));
  if (file)
    writeFileSync(join(outFolder, TEMPLATE_FILE), JSON.stringify({ file, given, texts } satisfies Template));
}

export const trueFigures = async (code: ExerciseCode, given: Given): Promise<Figure[]> =>
  (await code.figurePlans()).map(({ title, x, y, truth }) => ({
    ...fillIn({ title, x, y }, given),
    layers: truth(),
  }));

async function checksFaults({ source, yaml, checksFile }: Draft, code: ExerciseCode): Promise<string[]> {
  const { tasks } = yaml.content;
  const written = await code.writtenChecks();
  const problems = checksFile ? [...checkProblems(checksFile, written, tasks)] : [];
  const lawless = (task: Task, index: number): string[] => {
    const message = `${task.name} is judged by laws, but has none. Write them in ${checksFile ?? inAnyLanguage("checks")}.`;
    return lacksLaws(task, written) ? [yaml.errorAt(["tasks", index, "judged_by"], message).message] : [];
  };
  return [
    ...problems.map((problem) => `${join(source.folder, checksFile ?? "")}: ${problem}`),
    ...tasks.flatMap(lawless),
  ];
}

/** What marking needs for each task that breaks no rule. */
async function prepareTasks(
  { yaml }: Draft,
  tasks: Task[],
  code: ExerciseCode,
  faults: string[],
): Promise<Record<string, unknown>> {
  const prepared: Record<string, unknown> = {};
  const reported = new Set<unknown>();
  for (const [index, task] of tasks.entries()) {
    const [judge, author] = [await judgeOf(task), code.authorCodeFor(task.name)];
    const report = (path: YamlPath, message: string) =>
      faults.push(yaml.errorAt(["tasks", index, ...path], message).message);
    const before = faults.length;
    try {
      for await (const breach of judge.breaches?.(task, author) ?? []) report(...breach);
      if (faults.length === before) prepared[task.name] = await judge.prepare(task, author);
    } catch (error) {
      if (!reported.has(error)) report([], `${task.name}: ${messageOf(error)}`);
      reported.add(error);
    }
  }
  return prepared;
}

/** Runs an exercise's code, already bundled into `outFolder`, to work out its answers and figures. Throws all its `Faults`. */
export async function compileExercise(
  draft: Draft,
  outFolder: string,
  machine: () => Machine,
): Promise<{ exercise: Exercise; imports: Imports }> {
  const { source, data, solutionFile, mistakesFile, checksFile } = draft;
  const { folder, ...identity } = source;
  const faults = [...mistakeNameFaults(draft), ...givenFaults(draft)];
  const { given = {}, ...written } = illustratedTexts(draft, faults);
  const texts = fillIn(written, given);
  const files = { solutionFile, mistakesFile, checksFile, hasCode: draft.bundled.length > 0 };
  const dataHashes = Object.fromEntries(
    Object.entries(data).map(([name, path]) => [name, sha256(readFileSync(path))]),
  );
  copyFiles(draft, join(outFolder, FILES_FOLDER));
  saveForVariants(draft, written, outFolder);
  const code = openExerciseCode({ ...files, tasks: texts.tasks }, outFolder, machine);
  try {
    faults.push(...(await checksFaults(draft, code)));
    const prepared = await prepareTasks(draft, fillIn(draft.yaml.content.tasks, given), code, faults);
    if (faults.length === 0) {
      const figures = await trueFigures(code, given);
      const exercise = { ...identity, ...texts, ...files, dataHashes, prepared, figures };
      return { exercise, imports: await importsOf(code) };
    }
  } catch (error) {
    const where = error instanceof GradeError ? `${folder}:` : `The code in ${folder} fails:`;
    faults.push(`${where} ${messageOf(error)}`);
  } finally {
    await code.close();
  }
  throw new Faults(faults);
}
