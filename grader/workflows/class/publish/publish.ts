import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../../course/course.ts";
import { formatMarks } from "../../../reports/feedback.ts";
import { feedbackPages } from "../../../reports/html/feedback-page.ts";
import { html } from "../../../reports/html/html.ts";
import { page } from "../../../reports/html/page.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { Gradebook, GradebookRow } from "../platforms/platform.ts";
import { isBlankRow, readMark, toCsv } from "../spreadsheet.ts";
import type { ClassSummary } from "../standings/class-summary.ts";
import type { Standing } from "../standings/standing.ts";
import type { Enrolment } from "../store.ts";
import { GRADEBOOK_FILE, type Store } from "../store.ts";
import { classPage, textAnswersPage } from "./class-page.ts";
import { changesCsv, marksCsv } from "./tables.ts";

function unmarkedPage({ name }: Enrolment, { total, flags, remarks }: Standing, maxScore: number): string {
  const state =
    total === undefined
      ? "Your instructor has yet to look at this."
      : `Total ${formatMarks({ score: total, maxScore })}.`;
  const lines = [
    state,
    ...remarks.general,
    ...flags.filter(({ holds }) => holds).map(({ detail }) => detail),
  ];
  return page(name, html`<h1><bdi>${name}</bdi></h1>${lines.map((line) => html`<p>${line}</p>`)}`);
}

/** Gives a function that writes one student's page of feedback. */
export function feedbackWriter(
  course: Course,
  store: Store,
  maxScore: number,
): (student: Enrolment, standing: Standing) => void {
  const feedbackPage = feedbackPages(course);
  return (student, standing) => {
    const { result, remarks } = standing;
    store.write(
      join("feedback", `${student.key}.html`),
      result ? feedbackPage(result, remarks) : unmarkedPage(student, standing, maxScore),
    );
  };
}

/** The gradebook for upload. `shares` are of the maximum. A row without one keeps what it had, as does an excused one. */
function filledGradebook(
  { table, rows, gradeColumn, keptColumns }: Gradebook,
  shares: Map<GradebookRow, number>,
): string {
  const filled = table.rows.map((cells) => [...cells]);
  for (const row of rows) {
    const share = shares.get(row);
    if (share === undefined || /^ex$/i.test(filled[row.index][gradeColumn]?.trim() ?? "")) continue;
    const mark = String(Number((Math.min(1, share) * readMark(row.maximum)).toFixed(2)));
    filled[row.index][gradeColumn] = row.maximum.includes(",") ? mark.replace(".", ",") : mark;
  }
  const kept = filled.slice(table.header).map((cells) => keptColumns.map((column) => cells[column] ?? ""));
  return toCsv(
    kept.filter((cells) => !isBlankRow(cells)),
    table.delimiter,
  );
}

export function publishClass(
  { course, state, gradebook }: ImportedClass,
  summary: ClassSummary,
  store: Store,
): void {
  store.write("marks.csv", marksCsv(summary));
  store.write("changes.csv", changesCsv(summary));
  store.write("index.html", classPage(course.title, summary, state.strays));
  store.write("text-answers.html", textAnswersPage(summary));
  // One left from an earlier run would upload outdated marks.
  rmSync(store.path(GRADEBOOK_FILE), { force: true });
  if (!gradebook) return;
  const totals = new Map(summary.rows.map(({ student, total }) => [student, total]));
  const shares = [...gradebook.matches].flatMap(([row, student]): [GradebookRow, number][] => {
    const total = totals.get(student);
    return total === undefined || summary.maxScore === 0 ? [] : [[row, total / summary.maxScore]];
  });
  store.write(GRADEBOOK_FILE, filledGradebook(gradebook, new Map(shares)));
}
