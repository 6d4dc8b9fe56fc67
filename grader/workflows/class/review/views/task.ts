import type { TaskResult } from "../../../../../schemas/result.ts";
import { remember } from "../../../../core/memo.ts";
import { evidenceRows } from "../../../../reports/feedback.ts";
import { type Html, html } from "../../../../reports/html/html.ts";
import { typesetPhrase } from "../../../../reports/html/markdown.ts";
import { writtenAnswer } from "../../../../reports/html/written-answer.ts";
import { plainText } from "../../../../reports/plain-text.ts";
import { drawFigures } from "../../../../reports/plots/figure.ts";
import { looks } from "../../../../reports/status-looks.ts";
import { isManual } from "../../../../tasks/kinds.ts";
import { tasksOf } from "../../lost-marks.ts";
import { type Member, resultOf } from "../members.ts";
import { fileRenamer } from "./files.ts";
import {
  assignedTask,
  markOf,
  marksOf,
  memberAt,
  personOf,
  submitterOf,
  summaryOf,
  type Viewing,
} from "./marks.ts";
import { outcomeLabel, outcomesOf } from "./outcomes.ts";
import { questionView } from "./question.ts";
import type { AnswerView, MarkState, TaskView } from "./shapes.ts";

/** Identical answers take the state of whichever of them most needs a marker. */
const BY_NEED: MarkState[] = ["disputed", "outdated", "unmarked", "blank", "marked", "automatic"];

const groupKeyOf = ({ tasks, ref }: Member, task: string): string => tasks.get(task)?.answerKey ?? ref;

export function taskView(viewing: Viewing, name: string, outcome?: string): TaskView {
  const { course } = viewing.imported;
  const task = assignedTask(viewing, name);
  const marks = marksOf(viewing, task).map((mark) => ({
    ...mark,
    outcomes: outcomesOf(viewing, mark, task),
  }));
  const groups = new Map<string, typeof marks>();
  for (const mark of marks) remember(groups, groupKeyOf(mark.member, name), () => []).push(mark);
  const isFound = ([{ member }]: typeof marks): number => Number(member.tasks.get(name)?.status === "manual");
  const answers = [...groups]
    .filter(([, group]) => !outcome || group.some(({ outcomes }) => outcomes.has(outcome)))
    .sort(([, a], [, b]) => isFound(b) - isFound(a))
    .map(([key, group]) => ({
      refs: group.map(({ member }) => member.ref),
      state: BY_NEED.find((state) => group.some((mark) => mark.state === state)) as MarkState,
      lot: Number.parseInt(key.slice(0, 6), 16),
    }));
  const items = [...viewing.rulings.rubric(name).items.values()].filter(({ removed }) => !removed);
  const rubric = items.map((item) => ({
    ...item,
    html: typesetPhrase(item.text).markup,
    count: marks.filter(({ outcomes }) => outcomes.has(`item:${item.id}`)).length,
  }));
  return {
    ...summaryOf(task, marks),
    title: course.question(task.exercise).title,
    question: questionView(course, task),
    rubric,
    answers,
    outcome: outcome && outcomeLabel(viewing, outcome, task),
  };
}

function answerMarkup(task: TaskResult | undefined, rename: (text: string) => string): Html {
  const said = (text: string): string => plainText(rename(text));
  if (!task) return html`<p class="notice">There is no result for this task.</p>`;
  if (task.status === "manual")
    return html`${writtenAnswer(task)}${task.notes?.map((note) => html`<p class="notice">${said(note)}</p>`)}`;
  const verdict = isManual(task) ? "No answer was read" : looks[task.status].word;
  const rows = evidenceRows(task).map(
    ([label, value]) => html`<dt>${label.replace(/^you /, "")}</dt><dd><code>${said(value)}</code></dd>`,
  );
  return html`<p class="notice"><b>${verdict}.</b> ${task.message && said(task.message)}</p>
${task.output && html`<pre>${said(task.output)}</pre>`}${rows.length > 0 && html`<dl>${rows}</dl>`}${drawFigures(task.figures)}`;
}

/** With `isAlone`, the student is marked apart from those who gave the same answer. */
export async function answerView(
  viewing: Viewing,
  name: string,
  ref: string,
  isAlone: boolean,
): Promise<AnswerView> {
  const { course } = viewing.imported;
  const [task, member] = [assignedTask(viewing, name), submitterOf(viewing, memberAt(viewing, ref))];
  const others = marksOf(viewing, task)
    .map((mark) => mark.member)
    .filter((other) => !isAlone && other !== member && groupKeyOf(other, name) === groupKeyOf(member, name));
  const found = tasksOf(resultOf(viewing.store, member.student)).find((one) => one.name === name);
  const variant = member.tasks.get(name)?.variant;
  const rename = found?.status === "manual" && !found.notes ? String : await fileRenamer(viewing, ref);
  return {
    students: [member, ...others].map((one) => ({
      ...personOf(viewing, one),
      ...markOf(viewing, one, task),
    })),
    html: answerMarkup(found, rename).markup,
    question: variant ? questionView(course, task, variant) : undefined,
    automatic: isManual(task) ? undefined : found?.score,
    needsFiles: found?.status !== "manual",
  };
}
