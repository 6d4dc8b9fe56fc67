import type { TaskResult } from "../../../schemas/result.ts";
import { describePlace } from "../../core/place.ts";
import { isManual } from "../../tasks/kinds.ts";
import { evidenceRows, taskMarks } from "../feedback.ts";
import { plainText } from "../plain-text.ts";
import { drawFigures } from "../plots/figure.ts";
import { looks } from "../status-looks.ts";
import { partLabel } from "./exercise-parts.ts";
import { type Html, html } from "./html.ts";
import { typesetMaths } from "./markdown.ts";
import { writtenAnswer } from "./written-answer.ts";

/** What the course says of a task, typeset. */
export interface TaskText {
  prompt: Html;
  options: Map<string, Html>;
}

export function statusSign({ status, name }: TaskResult): Html {
  const { sign, word, tone } = looks[status];
  return html`<span class="sign ${tone}" role="img" aria-label="${word}" title="${name}: ${word}">${sign}</span>`;
}

/** Prose that may quote the student, with its line breaks kept. */
export const said = (text: string, className = ""): Html =>
  html`<p class="said ${className}">${plainText(text)}</p>`;

function evidence(task: TaskResult, text: TaskText | undefined): Html | false {
  // A wrong choice is given as `b: its text`, and a right one by its key alone.
  const chosen = [...(text?.options ?? [])].filter(
    ([key]) => task.answer === key || `; ${task.answer}`.includes(`; ${key}: `),
  );
  const rows =
    chosen.length > 0
      ? chosen.map(([key, option]) => html`<dt>you chose</dt><dd><code>${key}</code> · ${option}</dd>`)
      : evidenceRows(task).map(
          ([label, value]) => html`<dt>${label}</dt><dd><code>${plainText(value)}</code></dd>`,
        );
  if (task.mistake) rows.push(html`<dt>mistake</dt><dd><code>${task.mistake}</code></dd>`);
  return rows.length > 0 && html`<dl>${rows}</dl>`;
}

export function taskSection(task: TaskResult, text: TaskText | undefined, remark: string | undefined): Html {
  const { word, tone } = looks[task.status];
  const place = task.status !== "pass" && task.source && plainText(describePlace(task.source));
  return html`<section class="task ${tone}">
<header>${statusSign(task)}<h3>${partLabel(task.part)}<code>${task.name}</code></h3>
<span class="verdict">${word}${task.optional && " (optional)"} <b>${taskMarks(task)}</b></span></header>
${text?.prompt}${isManual(task) && writtenAnswer(task)}
${task.message && said(task.message, "message")}${task.output && html`<pre>${plainText(task.output)}</pre>`}${evidence(task, text)}${task.notes?.map((note) => said(note))}
${place && html`<p class="soft">In ${place}</p>`}
${remark && html`<aside><span class="eyebrow">From your instructor</span><p class="said">${typesetMaths(plainText(remark))}</p></aside>`}
</section>${drawFigures(task.figures)}`;
}
