import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../../course/course.ts";
import { formatMarks } from "../../../reports/feedback.ts";
import { feedbackPages } from "../../../reports/html/feedback-page.ts";
import { html } from "../../../reports/html/html.ts";
import { page } from "../../../reports/html/page.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { ClassSummary } from "../standings/class-summary.ts";
import type { Scheme } from "../standings/scheme.ts";
import type { Standing } from "../standings/standing.ts";
import type { Enrolment } from "../state.ts";
import { GRADEBOOK_FILE, type Store } from "../store.ts";
import { classPage, textAnswersPage } from "./class-page.ts";
import { changesCsv, marksCsv } from "./tables.ts";
import { uploadOf } from "./upload.ts";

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

/** One left from an earlier run would upload outdated marks. */
export const withdrawUpload = (store: Store): void => rmSync(store.path(GRADEBOOK_FILE), { force: true });

/** Writes the class's reports and the upload, and gives the warnings that go with it. */
export function publishClass(
  { course, state, gradebook }: ImportedClass,
  summary: ClassSummary,
  scheme: Scheme,
  store: Store,
): string[] {
  store.write("marks.csv", marksCsv(summary));
  store.write("changes.csv", changesCsv(summary));
  store.write("index.html", classPage(course.title, summary, state.strays));
  store.write("text-answers.html", textAnswersPage(summary));
  for (const student of state.students) student.published = student.attempt?.digest ?? "";
  if (!gradebook || !state.gradebook) return [];
  const { csv, filled, warnings } = uploadOf(gradebook, summary, scheme);
  store.write(GRADEBOOK_FILE, csv);
  if (filled === 0) return warnings;
  const isSecond = state.gradebook.filled === state.gradebook.digest;
  state.gradebook.filled = state.gradebook.digest;
  return isSecond && gradebook.onSecondUpload ? [...warnings, gradebook.onSecondUpload] : warnings;
}
