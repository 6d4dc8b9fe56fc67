import { countOf } from "../core/words.ts";
import { pointsOf } from "../marking/judge-task.ts";
import { formatMark } from "../reports/feedback.ts";
import { plainLine } from "../reports/plain-text.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { type CourseOptions, plainCourseOf } from "../workflows/course-options.ts";
import { printJson } from "./options.ts";

/** `grade list`. */
export async function list(options: CourseOptions & { json?: boolean }): Promise<void> {
  const { title, sheets, exercises } = await plainCourseOf(options);
  if (options.json) {
    printJson({ title, exercises: exercises.map(({ hash: _hash, ...exercise }) => exercise) });
    return;
  }
  const { paint } = terminalStyle();
  const widest = (key: "id" | "title"): number =>
    Math.max(...exercises.map((exercise) => exercise[key].length));
  const lines = exercises.flatMap(({ id, slug, sheet, title: subject, tasks }, index) => {
    const points = pointsOf(tasks);
    const name = plainLine(`  ${id.padEnd(widest("id"))}  ${subject.padEnd(widest("title"))}`);
    const row = `${name}  ${formatMark(points).padStart(3)} points  ${paint.dim(plainLine(slug))}`;
    if (index > 0 && sheet === exercises[index - 1].sheet) return [row];
    return sheet
      ? ["", paint.bold(plainLine(`sheet-${sheet}  ${sheets?.[sheet]?.title ?? ""}`).trimEnd()), row]
      : ["", row];
  });
  console.log(
    [`${paint.bold(plainLine(title))}: ${countOf(exercises.length, "exercise")}`, ...lines].join("\n"),
  );
}
