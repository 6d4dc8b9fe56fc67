/** Works out one variant's question and key. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import type { Task } from "../../../schemas/exercise.ts";
import { GradeError, messageOf } from "../../core/errors.ts";
import type { AuthorCode } from "../../tasks/kind.ts";
import { judgeOf, parametersOf } from "../../tasks/kinds.ts";
import type { ExerciseCode } from "../author-code.ts";
import { CODE_FILE, FILES_FOLDER, interpretedLanguage } from "../author-programs.ts";
import { trueFigures } from "../compile-exercise.ts";
import type { Course, Exercise, Key } from "../course.ts";
import { KEY_FILE, QUESTION_FILE } from "../load.ts";
import { filesUnder } from "../sources.ts";
import { givenOf, questionOf, textsOf } from "./fill-in.ts";
import { templateOf, variantsFolder } from "./open.ts";
import { type Readings, recordReadings } from "./readings.ts";
import { hasWholeCode, variantCode } from "./shared-code.ts";
import { nameOf, VARIANT_FILE, type Variant } from "./variant.ts";

/** Whether the solution of a task that is answered by a function depends on the variant, given the variant's code. */
export type Dependence = (task: Task, author: AuthorCode) => Promise<boolean>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

// Another process may be writing the same variant, or reading it.
const write = (file: string, content: string | Buffer): void =>
  writeFileSync(file, content, { fsync: false });

/** A variant before its key is known: enough to name it, and to open its code once that is staged. */
export function uncompiled(
  course: Course,
  id: string,
  variant: Variant,
): Exercise & Required<Pick<Key, "variant">> {
  const name = nameOf(variant);
  return {
    ...course.exercise(id),
    variant: { name, folder: join(variantsFolder(course, id), name), ownKeys: [] },
  };
}

/** Writes the variant's code and all that it reads, into a folder of `variantsFolder`. */
export async function stageVariant(
  course: Course,
  id: string,
  variant: Variant,
  folder: string,
): Promise<void> {
  const plainFiles = join(course.compiledFolder, id, FILES_FOLDER);
  write(
    join(folder, VARIANT_FILE),
    JSON.stringify({ ...variant, given: givenOf(templateOf(course, id), variant) }),
  );
  if (course.key(id).hasCode) write(join(folder, CODE_FILE), await variantCode(course, id));
  for (const path of filesUnder(plainFiles))
    write(join(folder, FILES_FOLDER, path), variant.files[path] ?? readFileSync(join(plainFiles, path)));
}

export function isCompiled(course: Course, id: string, name: string): boolean {
  try {
    const folder = join(variantsFolder(course, id), name);
    const files = filesUnder(join(course.compiledFolder, id, FILES_FOLDER));
    return (
      [KEY_FILE, QUESTION_FILE, VARIANT_FILE].every((file) =>
        JSON.parse(readFileSync(join(folder, file), "utf8")),
      ) &&
      (!course.key(id).hasCode || hasWholeCode(folder)) &&
      isSame(files, filesUnder(join(folder, FILES_FOLDER)))
    );
  } catch {
    return false;
  }
}

async function prepareTask(task: Task, author: AuthorCode): Promise<unknown> {
  try {
    const judge = await judgeOf(task);
    for await (const [, message] of judge.breaches?.(task, author) ?? []) throw new GradeError(message);
    return await judge.prepare(task, author);
  } catch (error) {
    throw new GradeError(`${task.name}: ${messageOf(error)}`);
  }
}

/**
 * `code` is that of the `uncompiled` variant. A task that comes out as in the plain version keeps that version's key, and
 * with it all that is stored for it. Gives what was read, if that can stand for another reading.
 */
export async function compileVariant(
  course: Course,
  id: string,
  variant: Variant,
  code: ExerciseCode,
  depends: Dependence,
): Promise<Readings | undefined> {
  const [template, question, plain] = [templateOf(course, id), course.question(id), course.key(id)];
  const own = uncompiled(course, id, variant).variant;
  await stageVariant(course, id, variant, own.folder);
  const { tasks, workedSolution } = textsOf(template, variant, question);
  const key: Key = { ...plain, tasks, workedSolution, prepared: { ...plain.prepared }, variant: own };
  const readings = await recordReadings(code, async ({ authorCodeFor }) => {
    for (const [index, task] of [...tasks.entries()]) {
      const author = authorCodeFor(task.name);
      const [isReworded, isCalled] = [!isSame(task, plain.tasks[index]), parametersOf(task) !== undefined];
      if (isCalled && !isReworded && !(await depends(task, author))) continue;
      key.prepared[task.name] = await prepareTask(task, author);
      if (!isCalled && !isReworded && isSame(key.prepared[task.name], plain.prepared[task.name])) continue;
      own.ownKeys.push(task.name);
      // Known answers pin the plain version.
      tasks[index] = { ...task, known: undefined } as Task;
    }
  });
  key.figures = await trueFigures(code, givenOf(template, variant));
  write(join(own.folder, QUESTION_FILE), JSON.stringify(questionOf(template, variant, question)));
  write(join(own.folder, KEY_FILE), JSON.stringify(key));
  const isInterpreted = [plain.solutionFile, plain.mistakesFile].some(
    (file) => file && interpretedLanguage(file),
  );
  return isInterpreted ? undefined : readings;
}
