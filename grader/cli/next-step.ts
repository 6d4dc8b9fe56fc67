import { plainLine } from "../reports/plain-text.ts";
import type { CourseOptions } from "../workflows/course-options.ts";

const quoted = (word: string): string =>
  /^[\w./:\\-]+$/.test(word) && (process.platform === "win32" || !word.includes("\\"))
    ? word
    : process.platform === "win32"
      ? `"${word}"`
      : `'${word.replaceAll("'", "'\\''")}'`;

/** A command to suggest, which keeps to the course and the numbers that the user chose. */
export function gradeCommand({ course, student, variant }: CourseOptions, ...words: string[]): string {
  const chosen = {
    course: course === process.env.BAYES_GRADER_COURSE ? undefined : course,
    student,
    variant,
  };
  const options = Object.entries(chosen).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, `${value}`],
  );
  return plainLine(["grade", ...words, ...options].map(quoted).join(" "));
}
