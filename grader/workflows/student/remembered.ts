/** What `grade start` remembers in a folder of work, so that later commands need no options. */

import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { keep, recall } from "../../core/cache/entries.ts";
import { GradeError, messageOf } from "../../core/errors.ts";
import { isEditionFolder } from "../../course/edition.ts";

const CHOICE_FILE = ".bayes-grader/course.json";

export interface Choice {
  course?: string;
  student?: string;
}

/** A whole course holds code, so the file alone, which may have come with someone else's work, must not choose one. */
const chosenByUser = (course: string): unknown => ["started", realpathSync(course)];

function readChoice(folder: string): Choice | undefined {
  const file = join(folder, CHOICE_FILE);
  if (!existsSync(file)) return undefined;
  try {
    const { course, student } = JSON.parse(readFileSync(file, "utf8"));
    return { course: course && resolve(realpathSync(folder), course), student: student && String(student) };
  } catch {
    throw new GradeError(`${file} cannot be read. Delete it, and run "grade start" again with --course.`);
  }
}

/** An edition's own starters lie two folders below it. */
function editionAround(folder: string): Choice | undefined {
  const course = [".", "..", "../.."].map((up) => resolve(folder, up)).find(isEditionFolder);
  return course ? { course } : undefined;
}

/** What is remembered for some work: in its own folder, or else in the current one. */
export function rememberedFor(work: string): Choice {
  const folder = statSync(work, { throwIfNoEntry: false })?.isDirectory() ? work : dirname(work);
  return readChoice(folder) ?? editionAround(folder) ?? readChoice(".") ?? editionAround(".") ?? {};
}

export function checkRemembered(course: string): void {
  const remedy = `Run "grade start" again with --course, or delete ${CHOICE_FILE} to use the built-in course.`;
  if (!existsSync(course))
    throw new GradeError(
      `This work was started with the course ${course}, which is no longer there. ${remedy}`,
    );
  if (isEditionFolder(course) || recall(chosenByUser(course))) return;
  throw new GradeError(
    `This work names the course ${course}, whose code would run, and you have not chosen it on this computer. ${remedy}`,
  );
}

export async function rememberChoice(folder: string, { course, student }: Choice): Promise<void> {
  const file = join(folder, CHOICE_FILE);
  // Relative, so that the work and the course can be moved together.
  const path = course && (relative(realpathSync(folder), realpathSync(course)).replaceAll("\\", "/") || ".");
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify({ version: 1, course: path, student }, null, 2)}\n`);
  } catch (error) {
    throw new GradeError(`Cannot write ${file} (${messageOf(error)}). Choose another folder with --dir.`);
  }
  if (course && !isEditionFolder(course)) await keep(chosenByUser(course), true);
}
