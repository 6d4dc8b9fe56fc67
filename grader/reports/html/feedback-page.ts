import type { Task } from "../../../schemas/exercise.ts";
import type { ExerciseResult, Notice, Result } from "../../../schemas/result.ts";
import { remember } from "../../core/memo.ts";
import { countOf } from "../../core/words.ts";
import type { Course, Question } from "../../course/course.ts";
import { optionsOf } from "../../tasks/kinds.ts";
import { describeNotice, formatMark, formatMarks, uncheckedNote } from "../feedback.ts";
import { plainLine } from "../plain-text.ts";
import { drawFigures } from "../plots/figure.ts";
import { creditOf, exerciseHeader } from "./exercise-parts.ts";
import { FEEDBACK_STYLE } from "./feedback-style.ts";
import { said, statusSign, type TaskText, taskSection } from "./feedback-task.ts";
import { type Html, html } from "./html.ts";
import { typeset, typesetPhrase } from "./markdown.ts";
import { page } from "./page.ts";

/** What an instructor adds to a student's page. */
export interface Remarks {
  /** Shown at the top, such as a late penalty and its reason. */
  general: string[];
  byTask: Record<string, string>;
  /** The marks are waiting for an instructor, so no total is shown. */
  provisional: boolean;
}

const NO_REMARKS: Remarks = { general: [], byTask: {}, provisional: false };

/** A question, typeset. */
interface ExerciseText {
  statement: Html;
  tasks: Map<string, TaskText>;
  credit?: string;
}

export function taskText(task: Task): TaskText {
  return {
    prompt: typeset(task.prompt),
    options: new Map(optionsOf(task).map(([key, text]) => [key, typesetPhrase(text)])),
  };
}

const exerciseText = (course: Course, exercise: Question): ExerciseText => ({
  statement: typeset(exercise.statement),
  tasks: new Map(exercise.tasks.map((task) => [task.name, taskText(task)])),
  credit: creditOf(course, exercise),
});

export const callout = (heading: string, tone: string, lines: string[]): Html | false =>
  lines.length > 0 &&
  html`<aside class="${tone}"><span class="eyebrow">${heading}</span>${lines.map((line) => said(line))}</aside>`;

export const noticeBox = (notices: Notice[]): Html | false =>
  callout(
    "Take note",
    "part",
    notices.map((notice) => [describeNotice(notice), notice.output].filter(Boolean).join("\n")),
  );

function progress({ exercises, student, score, maxScore }: Result): Html {
  const tasks = exercises.flatMap((exercise) => exercise.tasks).filter(({ optional }) => !optional);
  const marked = tasks.filter((task) => task.maxScore > 0);
  const right = marked.filter((task) => task.score >= task.maxScore).length;
  const awaiting = tasks.filter((task) => task.status === "manual" && task.maxScore === 0).length;
  const share = maxScore > 0 ? Math.min(1, score / maxScore) : 0;
  return html`<div class="meter" aria-hidden="true"><div style="width: ${Math.round(100 * share)}%"></div></div>
<p class="soft">${marked.length > 0 && `Full marks on ${right} of ${countOf(marked.length, "task")}.`}
${awaiting > 0 && `The total leaves out ${countOf(awaiting, "written answer")}, which your instructor marks.`}
${uncheckedNote(tasks)}
${student && student.id !== student.name && html`Student <bdi>${plainLine(student.id)}</bdi>.`}</p>`;
}

function banner(course: string, result: Result, { general, provisional }: Remarks): Html {
  const { student, score, maxScore } = result;
  const heading = student ? html`Feedback for <bdi>${plainLine(student.name)}</bdi>` : "Your feedback";
  const pending =
    "Your instructor has yet to look at this submission, so it has no total. The marks below may change.";
  return html`<header class="banner"><div><span class="eyebrow">${course}</span><h1>${heading}</h1></div>
${!provisional && html`<p class="total">${formatMark(score)}<span> / ${formatMark(maxScore)}</span></p>`}</header>
${provisional ? callout("Provisional", "part", [pending]) : progress(result)}
${callout("From your instructor", "manual", general)}${noticeBox(result.notices)}`;
}

function contents(exercises: ExerciseResult[], { provisional }: Remarks): Html {
  const rows = exercises.map(
    (exercise) => html`<div><a href="#exercise-${exercise.id}">${exercise.id} ${exercise.title}</a>
<span class="signs">${exercise.tasks.map(statusSign)}</span>${!provisional && html`<b>${formatMarks(exercise)}</b>`}</div>`,
  );
  return html`<nav aria-label="Exercises">${rows}</nav>`;
}

function exerciseSection(exercise: ExerciseResult, text: ExerciseText, remarks: Remarks): Html {
  const { id, files, notices } = exercise;
  const remarkOn = (name: string) => (Object.hasOwn(remarks.byTask, name) ? remarks.byTask[name] : undefined);
  const tasks = exercise.tasks.map((task) =>
    taskSection(task, text.tasks.get(task.name), remarkOn(task.name)),
  );
  return html`<section class="exercise" id="exercise-${id}">
${exerciseHeader(exercise, !remarks.provisional && formatMarks(exercise))}
<details open><summary>The problem</summary>${text.statement}</details>
<p class="soft">${files.length > 0 ? plainLine(`Marked ${files.join(", ")}`) : "No file found."}</p>
${noticeBox(notices)}${tasks}${drawFigures(exercise.figures)}
</section>`;
}

/** Gives a function that writes results of this course as pages. Statements are typeset once. */
export function feedbackPages(course: Course): (result: Result, remarks?: Remarks) => string {
  const texts = new Map<string, ExerciseText>();
  const textOf = ({ id, variant }: ExerciseResult) =>
    remember(texts, `${id} ${variant}`, () => exerciseText(course, course.question(id, variant)));
  return (result, remarks = NO_REMARKS) => {
    const { exercises, student, seed } = result;
    const credits = new Set(exercises.flatMap((exercise) => textOf(exercise).credit ?? []));
    const body = html`${banner(course.title, result, remarks)}${exercises.length > 1 && contents(exercises, remarks)}
<main>${exercises.map((exercise) => exerciseSection(exercise, textOf(exercise), remarks))}</main>
<footer class="soft">${[...credits].map((credit) => html`<p>${credit}</p>`)}
<p>Marked by bayes-grader${!student && ` with seed ${seed}`}.</p></footer>`;
    const title = student ? `feedback for ${plainLine(student.name)}` : "your feedback";
    return page(`${course.title}: ${title}`, body, FEEDBACK_STYLE);
  };
}
