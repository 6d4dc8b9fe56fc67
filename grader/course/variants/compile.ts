/** Works out one variant's question and key. */

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import type { Task } from "../../../schemas/exercise.ts";
import { GradeError, messageOf } from "../../core/errors.ts";
import type { Machine } from "../../core/launcher.ts";
import type { AuthorCode } from "../../tasks/kind.ts";
import { judgeOf, parametersOf } from "../../tasks/kinds.ts";
import { openExerciseCode } from "../author-code.ts";
import { CODE_FILE, FILES_FOLDER } from "../author-programs.ts";
import { trueFigures } from "../compile-exercise.ts";
import type { Course, Key } from "../course.ts";
import { KEY_FILE, QUESTION_FILE } from "../load.ts";
import { filesUnder } from "../sources.ts";
import { givenOf, questionOf, textsOf } from "./fill-in.ts";
import { templateOf, variantsFolder } from "./open.ts";
import { nameOf, VARIANT_FILE, type Variant } from "./variant.ts";

/** Whether the solution of a task that is answered by a function depends on the variant, given the variant's code. */
export type Dependence = (task: Task, author: AuthorCode) => Promise<boolean>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

// Another process may be writing the same variant, or reading it.
const write = (file: string, content: string | Buffer): void =>
  writeFileSync(file, content, { fsync: false });

/** Writes the variant's code and all that it reads, and gives the folder. */
export function stageVariant(course: Course, id: string, variant: Variant): string {
  const folder = join(variantsFolder(course, id), nameOf(variant));
  const plainFiles = join(course.compiledFolder, id, FILES_FOLDER);
  write(
    join(folder, VARIANT_FILE),
    JSON.stringify({ ...variant, given: givenOf(templateOf(course, id), variant) }),
  );
  if (course.key(id).hasCode)
    write(join(folder, CODE_FILE), readFileSync(join(course.compiledFolder, id, CODE_FILE)));
  for (const path of filesUnder(plainFiles))
    write(join(folder, FILES_FOLDER, path), variant.files[path] ?? readFileSync(join(plainFiles, path)));
  return folder;
}

export function isCompiled(course: Course, id: string, name: string): boolean {
  try {
    const folder = join(variantsFolder(course, id), name);
    const files = filesUnder(join(course.compiledFolder, id, FILES_FOLDER));
    return (
      [KEY_FILE, QUESTION_FILE, VARIANT_FILE].every((file) =>
        JSON.parse(readFileSync(join(folder, file), "utf8")),
      ) &&
      (!course.key(id).hasCode || statSync(join(folder, CODE_FILE)).size > 0) &&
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

/** A task that comes out as in the plain version keeps that version's key, and with it all that is stored for it. */
export async function compileVariant(
  course: Course,
  id: string,
  variant: Variant,
  machine: () => Machine,
  depends: Dependence,
): Promise<void> {
  const [template, question, plain] = [templateOf(course, id), course.question(id), course.key(id)];
  const folder = stageVariant(course, id, variant);
  const { tasks, workedSolution } = textsOf(template, variant, question);
  const own = { name: nameOf(variant), folder, ownKeys: [] as string[] };
  const key: Key = { ...plain, tasks, workedSolution, prepared: { ...plain.prepared }, variant: own };
  const code = openExerciseCode(key, folder, machine);
  try {
    for (const [index, task] of [...tasks.entries()]) {
      const author = code.authorCodeFor(task.name);
      const [isReworded, isCalled] = [!isSame(task, plain.tasks[index]), parametersOf(task) !== undefined];
      if (isCalled && !isReworded && !(await depends(task, author))) continue;
      key.prepared[task.name] = await prepareTask(task, author);
      if (!isCalled && !isReworded && isSame(key.prepared[task.name], plain.prepared[task.name])) continue;
      own.ownKeys.push(task.name);
      // Known answers pin the plain version.
      tasks[index] = { ...task, known: undefined } as Task;
    }
    key.figures = await trueFigures(code, givenOf(template, variant));
  } finally {
    await code.close();
  }
  write(join(folder, QUESTION_FILE), JSON.stringify(questionOf(template, variant, question)));
  write(join(folder, KEY_FILE), JSON.stringify(key));
}
