/** Reports as fragments of a notebook's own page. */

import type { ExerciseResult, Result } from "../../../schemas/result.ts";
import { remember } from "../../core/memo.ts";
import type { Course, Question } from "../../course/course.ts";
import { formatMarks } from "../feedback.ts";
import { drawFigures } from "../plots/figure.ts";
import { exerciseHeader } from "./exercise-parts.ts";
import { callout, noticeBox, taskText } from "./feedback-page.ts";
import { FEEDBACK_STYLE } from "./feedback-style.ts";
import { type TaskText, taskSection } from "./feedback-task.ts";
import { HANDOUT_STYLE, handoutSection } from "./handout-page.ts";
import { Html, html } from "./html.ts";
import { typeset } from "./markdown.ts";
import { mathsStyle } from "./maths-style.ts";
import { PAGE_STYLE } from "./page.ts";

/** The page's style, for nesting under one element: its root and its body become that element. */
const NESTED_PAGE_STYLE = PAGE_STYLE.replace(/@page \{.*\}/, "").replace(
  /:root\b|(?<=^\s*)(?:html|body)\b/gm,
  "&",
);

/** Jupyter has rules of its own for these. */
const RESET =
  ":where(h2, h3, p, ul, ol, li, dl, dt, dd, pre, code, table, tr, th, td, figure) { all: revert; }";
const COMPACT =
  "& { margin: 0; padding: .25rem 1rem .5rem; border-radius: .4rem; } .exercise > header { margin-top: .5rem; }";

/** Its style reaches nothing outside it, and MathJax leaves alone the dollars that it quotes. */
function fragment(className: string, style: string, body: Html): string {
  const rules = `.${className}.${className} { ${RESET}${NESTED_PAGE_STYLE}${style}${COMPACT} }`;
  return html`<div class="${className} tex2jax_ignore mathjax_ignore"><style>${new Html(mathsStyle(body.markup) + rules)}</style>
${body}</div>`.markup;
}

/** A kernel checks the same tasks again and again. */
const typesetTasks = new Map<string, TaskText>();

function feedbackSection(exercise: ExerciseResult, { tasks }: Question): Html {
  const sections = exercise.tasks.map((result) => {
    const task = tasks.find(({ name }) => name === result.name);
    const text = task && remember(typesetTasks, JSON.stringify(task), () => taskText(task));
    return taskSection(result, text, undefined);
  });
  const isWhole = exercise.tasks.length === tasks.length;
  return html`<section class="exercise">${isWhole && exerciseHeader(exercise, formatMarks(exercise))}
${noticeBox(exercise.notices)}${sections}${drawFigures(exercise.figures)}</section>`;
}

/** `handingIn` is what to say first about a zip. */
export function inlineFeedback(course: Course, result: Result, handingIn: string[]): string {
  const { exercises, notices } = result;
  return fragment(
    "bayes-grader-feedback",
    `${FEEDBACK_STYLE}.task:first-child { border-top: 0; }`,
    html`${callout("Handing in", "manual", handingIn)}${noticeBox(notices)}
${exercises.map((exercise) => feedbackSection(exercise, course.question(exercise.id)))}
${exercises.length > 1 && html`<p><b>Total ${formatMarks(result)}</b></p>`}`,
  );
}

export const inlineQuestions = (questions: Question[]): string =>
  fragment(
    "bayes-grader-question",
    HANDOUT_STYLE,
    html`${questions.map((question) => handoutSection(question))}`,
  );

export const inlineHints = (hints: [label: string, markdown: string][], closing: string): string =>
  fragment(
    "bayes-grader-hints",
    ".eyebrow { margin-top: .6rem; }",
    html`${hints.map(([label, text]) => html`<span class="eyebrow">${label}</span>${typeset(text)}`)}
<p class="soft">${closing}</p>`,
  );
