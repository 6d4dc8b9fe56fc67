import type { Task } from "../../schemas/exercise.ts";
import type { Course, Exercise } from "../course/course.ts";
import { describeTask } from "../course/describe-task.ts";
import { countOf, listOf } from "../values/format.ts";
import { creditOf, EXERCISE_STYLE, exerciseHeader, partLabel } from "./exercise-parts.ts";
import { type Html, html } from "./html.ts";
import { typeset, typesetPhrase } from "./markdown.ts";
import { page } from "./page.ts";

const STYLE = `${EXERCISE_STYLE}
.task { padding: .55rem 0 .35rem; border-top: 1px solid var(--rule); break-inside: avoid; }
.task > header { display: flex; gap: 1rem; align-items: baseline; justify-content: space-between; }
.task h3 { margin: 0; }
.task header > span { flex: none; }
.task p, .task ul { margin: .2rem 0; }
.task > ul { padding-left: 1.6rem; list-style: none; }
.task > ul > li { text-indent: -1.6rem; }
.task > ul > li * { text-indent: 0; }
.solution { margin: .75rem 0; padding: .7rem 1rem .3rem; border-left: 3px solid var(--good); background: var(--wash); }
.solution h3 { color: var(--good); }`;

const pointsOf = (tasks: Task[]): string =>
  countOf(Number(tasks.reduce((sum, { points }) => sum + points, 0).toFixed(2)), "point");

function taskSection(task: Task): Html {
  const { signature, details } = describeTask(task);
  const options =
    task.kind === "choice" &&
    Object.entries(task.options).map(
      ([key, { text }]) => html`<li><code>${key}</code> · ${typesetPhrase(text)}</li>`,
    );
  return html`<section class="task"><header><h3>${partLabel(task.part)}<code>${signature}</code></h3>
<span class="soft">${pointsOf([task])}</span></header>
${typeset(task.prompt)}${options && html`<ul>${options}</ul>`}
<ul class="soft">${details.map((line) => html`<li>${line}</li>`)}</ul></section>`;
}

function exerciseSection(exercise: Exercise, withSolutions: boolean): Html {
  const { statement, tasks, data = [], workedSolution = "This exercise has no worked solution." } = exercise;
  return html`<section class="exercise">${exerciseHeader(exercise, pointsOf(tasks))}${typeset(statement)}
${data.length > 0 && html`<p class="soft">Data: ${listOf(data)}.</p>`}${tasks.map(taskSection)}
${withSolutions && html`<section class="solution"><h3 class="eyebrow">Worked solution</h3>${typeset(workedSolution)}</section>`}
</section>`;
}

/** The name of the one exercise or sheet that these are. */
function headingOf({ sheets }: Course, exercises: Exercise[]): string {
  const [{ id, sheet }] = exercises;
  if (exercises.length === 1) return `Exercise ${id}`;
  if (!sheet || exercises.some((exercise) => exercise.sheet !== sheet)) return "Exercises";
  return sheets?.[sheet] ? `Sheet ${sheet}: ${sheets[sheet].title}` : `Sheet ${sheet}`;
}

/** Exercises as a page to print or hand out. */
export function handoutPage(course: Course, exercises: Exercise[], withSolutions: boolean): string {
  const heading = headingOf(course, exercises) + (withSolutions ? ", with solutions" : "");
  const [{ id }] = exercises;
  const credits = new Set(exercises.flatMap((exercise) => creditOf(course, exercise) ?? []));
  const body = html`<header><span class="eyebrow">${course.title}</span><h1>${heading}</h1>
<p class="soft">${countOf(exercises.length, "exercise")}, ${pointsOf(exercises.flatMap(({ tasks }) => tasks))}.
${[...credits].join(" ")}</p>
<p>Give each answer under its task's name. <code>grade start ${id}</code> writes a file to fill in, and
<code>grade ${id}</code> checks it.</p></header>
<main>${exercises.map((exercise) => exerciseSection(exercise, withSolutions))}</main>`;
  return page(`${course.title}: ${heading}`, body, STYLE);
}
