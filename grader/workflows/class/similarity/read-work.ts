/** What the search for copying reads of one student's files. */

import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { UnreadableSubmission } from "../../../core/errors.ts";
import type { SourceFile } from "../../../core/source-file.ts";
import type { Course, ExerciseSummary } from "../../../course/course.ts";
import { withPrivateFolder } from "../../../execution/sandbox/temporary-folders.ts";
import { languageOfScript } from "../../../languages/registry.ts";
import { walkSubmission } from "../../../submissions/folders.ts";
import { LIMITS } from "../../../submissions/limits.ts";
import { openSubmission } from "../../../submissions/open-submission.ts";
import { formatOf, readText } from "../../../submissions/read-source.ts";
import { STARTERS } from "../../student/starters.ts";
import { codePassages, markdownPassages, type Passage, prosePassage, remarkPassages } from "./passages.ts";

export interface Work {
  code: Passage[];
  prose: Passage[];
  /** Text files that may hold draws. The course's own data is not among them. */
  tables: { path: string; text(): string }[];
}

const TABLE = /\.(?:csv|tsv|txt|dat)$/i;

function textOf(file: string): string {
  try {
    return readText(file, LIMITS.notebookBytes);
  } catch (error) {
    if (error instanceof UnreadableSubmission) return "";
    throw error;
  }
}

/** Gives `use` the work on these exercises in a folder. Its tables can be read only until `use` returns. */
export async function withWork<Output>(
  folder: string,
  course: Course,
  exercises: ExerciseSummary[],
  use: (work: Work) => Output,
): Promise<Output> {
  const submission = await openSubmission(folder, course.exercises);
  try {
    const files = [
      ...new Set(
        exercises.flatMap((exercise) => submission.candidates(exercise).candidates.map(({ file }) => file)),
      ),
    ];
    const code = files.filter((file) => file.language !== undefined);
    const onDisk = new Map([
      ...walkSubmission(submission.root).files.map(({ path, file }) => [path, file] as const),
      // Only this finds what came out of a zip.
      ...code
        .filter(({ path }) => /\.zip\//i.test(path))
        .flatMap((file) => submission.filesFor(file))
        .map(({ from, to }) => [to, from] as const),
    ]);
    const around = (file: SourceFile): Passage[] => {
      if (!file.language) return [prosePassage(file.path, file.text)];
      const notebook = languageOfScript(file.path) ? undefined : onDisk.get(file.path);
      return [...remarkPassages(file), ...(notebook ? markdownPassages(file.path, textOf(notebook)) : [])];
    };
    const courseData = new Set(course.exercises.flatMap(({ data }) => data));
    const tables = [...onDisk].filter(
      ([path]) => TABLE.test(path) && !formatOf(path) && !courseData.has(posix.basename(path)),
    );
    return use({
      code: code.flatMap(codePassages),
      prose: files.flatMap(around),
      tables: tables.map(([path, file]) => ({ path, text: () => textOf(file) })),
    });
  } finally {
    await submission.close();
  }
}

/** All that the course gives to every student: its starters in each language, which hold its statements. */
export function givenWork(course: Course, exercises: ExerciseSummary[]): Promise<Omit<Work, "tables">> {
  const questions = exercises.map(({ id }) => course.question(id));
  return withPrivateFolder((folder) => {
    for (const { extension, write } of STARTERS)
      writeFileSync(
        join(folder, `starter.${extension}`),
        write(questions, (...words) => ["grade", ...words].join(" ")),
      );
    return withWork(folder, course, exercises, ({ code, prose }) => ({ code, prose }));
  });
}
