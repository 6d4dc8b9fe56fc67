import type { Task } from "../../../schemas/exercise.ts";
import { countOf, listOf } from "../../core/words.ts";
import type { Course, Key, Question } from "../../course/course.ts";
import { pointsOf } from "../../marking/judge-task.ts";
import { kindOf, modelAnswerOf, optionsOf, signatureOf } from "../../tasks/kinds.ts";
import { formatPoints } from "../feedback.ts";
import { creditOf, EXERCISE_STYLE, exerciseHeader, partLabel } from "./exercise-parts.ts";
import { type Html, html } from "./html.ts";
import { typeset, typesetPhrase } from "./markdown.ts";
import { page } from "./page.ts";

export const HANDOUT_STYLE = `${EXERCISE_STYLE}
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

function taskSection(task: Task): Html {
  const options = optionsOf(task).map(
    ([key, text]) => html`<li><code>${key}</code> · ${typesetPhrase(text)}</li>`,
  );
  return html`<section class="task"><header><h3>${partLabel(task.part)}<code>${signatureOf(task)}</code></h3>
<span class="soft">${task.optional && "optional, "}${formatPoints(task.points)}</span></header>
${typeset(task.prompt)}${options.length > 0 && html`<ul>${options}</ul>`}
<ul class="soft">${kindOf(task)
    .details(task)
    .map((line) => html`<li>${line}</li>`)}</ul></section>`;
}

function modelAnswers(key: Key): Html[] {
  return key.tasks.flatMap((task) => {
    const { answer } = modelAnswerOf(key, task);
    return answer ? html`<p><code>${task.name}</code></p>${typeset(answer)}` : [];
  });
}

export function handoutSection(exercise: Question, key?: Key): Html {
  const { statement, tasks, data = [] } = exercise;
  return html`<section class="exercise">${exerciseHeader(exercise, formatPoints(pointsOf(tasks)))}${typeset(statement)}
${data.length > 0 && html`<p class="soft">Data: ${listOf(data)}.</p>`}${tasks.map(taskSection)}
${key && html`<section class="solution"><h3 class="eyebrow">Worked solution</h3>${typeset(key.workedSolution ?? "This exercise has no worked solution.")}${modelAnswers(key)}</section>`}
</section>`;
}

/** The name of the one exercise or sheet that these are. */
function headingOf({ sheets }: Course, exercises: Question[]): string {
  const [{ id, sheet }] = exercises;
  if (exercises.length === 1) return `Exercise ${id}`;
  if (!sheet || exercises.some((exercise) => exercise.sheet !== sheet)) return "Exercises";
  return sheets?.[sheet] ? `Sheet ${sheet}: ${sheets[sheet].title}` : `Sheet ${sheet}`;
}

/** Exercises as a page to print or hand out. */
export function handoutPage(course: Course, exercises: Question[], withSolutions: boolean): string {
  const heading = headingOf(course, exercises) + (withSolutions ? ", with solutions" : "");
  const [{ id }] = exercises;
  const credits = new Set(exercises.flatMap((exercise) => creditOf(course, exercise) ?? []));
  const body = html`<header><span class="eyebrow">${course.title}</span><h1>${heading}</h1>
<p class="soft">${countOf(exercises.length, "exercise")}, ${formatPoints(pointsOf(exercises.flatMap(({ tasks }) => tasks)))}.
${[...credits].join(" ")}</p>
<p>Give each answer under its task's name. <code>grade start ${id}</code> writes a file to fill in, and
<code>grade ${id}</code> checks it.</p></header>
<main>${exercises.map((exercise) => handoutSection(exercise, withSolutions ? course.key(exercise.id) : undefined))}</main>`;
  return page(`${course.title}: ${heading}`, body, HANDOUT_STYLE);
}
