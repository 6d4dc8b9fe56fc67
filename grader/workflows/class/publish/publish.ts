import { rmSync } from "node:fs";
import { join } from "node:path";
import { formatMarks } from "../../../reports/feedback.ts";
import { feedbackPages } from "../../../reports/html/feedback-page.ts";
import { html } from "../../../reports/html/html.ts";
import { page } from "../../../reports/html/page.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { ClassSummary } from "../standings/class-summary.ts";
import type { Standing } from "../standings/standing.ts";
import type { Enrolment } from "../state.ts";
import { FEEDBACK_ZIP, GRADEBOOK_FILE, type Store } from "../store.ts";
import { classPage, textAnswersPage } from "./class-page.ts";
import { commentDigest } from "./comments.ts";
import { writeFeedbackZip } from "./feedback-zip.ts";
import { changesCsv, marksCsv, tasksCsv } from "./tables.ts";
import { uploadOf } from "./upload.ts";

function unmarkedPage(
  { name }: Enrolment,
  { total, isExcused, flags, remarks }: Standing,
  maxScore: number,
): string {
  const without = isExcused
    ? "You are excused from this assignment."
    : "Your instructor has yet to look at this.";
  const state = total === undefined ? without : `Total ${formatMarks({ score: total, maxScore })}.`;
  const lines = [
    state,
    ...remarks.general,
    ...flags.filter(({ holds }) => holds).map(({ detail }) => detail),
  ];
  return page(name, html`<h1><bdi>${name}</bdi></h1>${lines.map((line) => html`<p>${line}</p>`)}`);
}

/** Gives a function that writes one student's page of feedback. */
export function feedbackWriter({ course, store, scheme }: ImportedClass) {
  const feedbackPage = feedbackPages(course);
  return (student: Enrolment, standing: Standing): void => {
    const { result, remarks } = standing;
    store.write(
      join("feedback", `${student.key}.html`),
      result ? feedbackPage(result, remarks) : unmarkedPage(student, standing, scheme.maxScore),
    );
  };
}

/** What is left from an earlier run would upload outdated marks. */
export function withdrawUploads(store: Store): void {
  for (const name of [GRADEBOOK_FILE, FEEDBACK_ZIP]) rmSync(store.path(name), { force: true });
}

function writeGradebook(imported: ImportedClass, summary: ClassSummary): string[] {
  const { store, state, scheme, gradebook, arrangements } = imported;
  if (!gradebook || !state.gradebook) return [];
  const earlier = { excused: arrangements.excused, written: state.summaries };
  const { csv, filled, summaries, warnings } = uploadOf(gradebook, summary, scheme, earlier);
  if (summaries.length > 0)
    state.summaries = [...new Set([...(state.summaries ?? []), ...summaries.map(commentDigest)])];
  store.write(GRADEBOOK_FILE, csv);
  if (filled === 0) return warnings;
  const isSecond = state.gradebook.filled === state.gradebook.digest;
  state.gradebook.filled = state.gradebook.digest;
  return [...warnings, gradebook.onUpload ?? [], (isSecond && gradebook.onSecondUpload) || []].flat();
}

/** Writes the class's reports and the uploads, and gives the warnings that go with them. */
export async function publishClass(imported: ImportedClass, summary: ClassSummary): Promise<string[]> {
  const { store, course, state, scheme } = imported;
  store.write("marks.csv", marksCsv(summary));
  store.write("tasks.csv", tasksCsv(summary));
  store.write("changes.csv", changesCsv(summary));
  store.write("index.html", classPage(course.title, summary, state.strays));
  store.write("text-answers.html", textAnswersPage(summary));
  for (const student of state.students) student.published = student.attempt?.digest ?? "";
  const isFinal = scheme.awaitedTexts.length === 0;
  return [
    ...(isFinal ? await writeFeedbackZip(imported, summary) : []),
    ...writeGradebook(imported, summary),
  ];
}
