/** Keeps a task's questions for the default seed beside its compiled code, so that a student's check runs no solution. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Course, Exercise } from "../course/course.ts";
import { interpretedLanguage } from "../course/model-code.ts";
import type { Interpreters } from "../runner/open-program.ts";
import { interpreterOf } from "../runner/runtime.ts";
import { writeJson } from "../runner/write-request.ts";
import { interpreterFingerprint } from "../sandbox/fingerprint.ts";

/** A compiled course changes with its source. A solution in Python or R also depends on the packages installed. */
export async function questionsFile(
  course: Course,
  { id, solutionFile }: Exercise,
  taskName: string,
  interpreters: Interpreters,
): Promise<string> {
  const language = interpretedLanguage(solutionFile);
  const maker = language
    ? await interpreterFingerprint(language, interpreterOf(language, interpreters))
    : "bundled";
  return join(course.compiledFolder, id, "questions", maker, `${taskName}.json`);
}

async function store(file: string, questions: unknown): Promise<void> {
  try {
    const json = writeJson(questions);
    // JSON would lose a NaN. The clone evens out objects that have no prototype.
    if (!isDeepStrictEqual(JSON.parse(json), structuredClone(questions))) return;
    await (await import("atomically")).writeFile(file, json, { fsync: false, timeout: 0 });
  } catch {
    // A read-only or full disk only makes the next run slower.
  }
}

/** What the file holds. If that is nothing or is damaged, the questions are worked out and stored. */
export async function storedQuestions<Questions>(
  file: string,
  compute: () => Promise<Questions>,
): Promise<Questions> {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    const questions = await compute();
    await store(file, questions);
    return questions;
  }
}
