import { plainLine } from "../reports/plain-text.ts";
import type { CourseOptions } from "../workflows/course-options.ts";

const quoted = (word: string): string =>
  /^[\w./:\\-]+$/.test(word) && (process.platform === "win32" || !word.includes("\\"))
    ? word
    : process.platform === "win32"
      ? `"${word}"`
      : `'${word.replaceAll("'", "'\\''")}'`;

/** A command to suggest, which keeps to the course that the user chose. */
export function gradeCommand({ course }: CourseOptions, ...words: string[]): string {
  const choice =
    course === undefined || course === process.env.BAYES_GRADER_COURSE ? [] : ["--course", course];
  return plainLine(["grade", ...words, ...choice].map(quoted).join(" "));
}
