import type { ForegroundColorName } from "chalk";
import type { ExerciseResult, Notice, Result, TaskResult } from "../../../schemas/result.ts";
import { countOf } from "../../core/words.ts";
import { describeNotice, evidenceRows, formatMarks, taskMarks, uncheckedNote } from "../feedback.ts";
import { plainLine } from "../plain-text.ts";
import { looks, type Tone } from "../status-looks.ts";
import { type TerminalStyle, wrapped } from "./style.ts";

const colours: Record<Tone, ForegroundColorName> = {
  good: "green",
  part: "yellow",
  bad: "red",
  open: "gray",
  manual: "cyan",
};

const INDENT = 6;
const LABEL_WIDTH = 10;
const MOST_NOTICES = 10;

const taskTitle = ({ name, part, optional }: TaskResult): string => {
  const labels = [part, optional && "optional"].filter(Boolean).join(", ");
  return plainLine(labels ? `${name} (${labels})` : name);
};

const labelledLine = (label: string, text: string, paint: TerminalStyle["paint"]): string =>
  `${" ".repeat(INDENT)}${paint.dim(label.padEnd(LABEL_WIDTH))}${text}`;

const outputLines = (output: string | undefined, paint: TerminalStyle["paint"]): string[] =>
  output?.split("\n").map((line) => `${" ".repeat(INDENT)}${paint.dim("|")} ${plainLine(line)}`) ?? [];

function taskLines(task: TaskResult, titleWidth: number, { paint, width }: TerminalStyle): string[] {
  const { sign, tone, word } = looks[task.status];
  const colour = colours[tone];
  const fault = tone === "part" || tone === "bad" ? word.toLowerCase() : "";
  const marks = taskMarks(task);
  const isBrief =
    ["missing", "manual", "unchecked"].includes(task.status) && (task.message?.length ?? 0) < 30;
  const remark = isBrief ? paint.dim(plainLine(task.message ?? "")) : paint[colour](fault);
  const heading =
    `  ${paint[colour](sign)} ${taskTitle(task).padEnd(titleWidth)}  ${marks.padStart(6)}  ${remark}`.trimEnd();
  const details = [
    ...(task.message && !isBrief ? wrapped(task.message, INDENT, width) : []),
    ...outputLines(task.output, paint),
    ...evidenceRows(task).map(([label, text]) => labelledLine(label, plainLine(text), paint)),
    ...(task.notes ?? []).flatMap((note) => wrapped(note, INDENT, width)),
    ...(task.mistake ? [labelledLine("mistake", paint.yellow(plainLine(task.mistake)), paint)] : []),
  ];
  const hasGap = details.length > 0 && task.status !== "pass" && task.status !== "unchecked";
  return [heading, ...details, ...(hasGap ? [""] : [])];
}

export function noticeLines(notices: Notice[], { paint, width }: TerminalStyle): string[] {
  const texts = notices.slice(0, MOST_NOTICES).map(describeNotice);
  if (notices.length > MOST_NOTICES)
    texts.push(`There are ${notices.length - MOST_NOTICES} more; --json lists them.`);
  return texts.flatMap((text, index) => [
    `  ${paint.yellow("!")} ${wrapped(text, 4, width).join("\n").trimStart()}`,
    ...outputLines(index < MOST_NOTICES ? notices[index].output : undefined, paint),
  ]);
}

export function exerciseLines(exercise: ExerciseResult, notices: Notice[], style: TerminalStyle): string[] {
  const { paint } = style;
  const title = paint.bold(plainLine(`Exercise ${exercise.id}  ${exercise.title}`));
  if (exercise.files.length === 0)
    return [`${title}  ${formatMarks(exercise)}  ${paint.dim("No file found.")}`, ""];
  const titleWidth = Math.max(...exercise.tasks.map((task) => taskTitle(task).length));
  const kept = exercise.tasks.filter((task) => task.kept).length;
  const keptNote = `${countOf(kept, "answer")} kept from an earlier run of the same code. --rerun computes everything afresh.`;
  return [
    uncheckedNote(exercise.tasks) ? title : `${title}  ${formatMarks(exercise)}`,
    paint.dim(plainLine(`Marked ${exercise.files.join(", ")}`)),
    ...(kept > 0 ? wrapped(keptNote, 0, style.width).map((line) => paint.dim(line)) : []),
    ...noticeLines(notices, style),
    "",
    ...exercise.tasks.flatMap((task) => taskLines(task, titleWidth, style)),
    "",
  ];
}

function summaryLine(result: Result, { paint }: TerminalStyle): string {
  const tasks = result.exercises.flatMap((exercise) => exercise.tasks).filter(({ optional }) => !optional);
  const unchecked = uncheckedNote(tasks);
  // Work is not ready to hand in while a written answer is missing.
  const isOpen = ({ score, maxScore, status }: TaskResult): boolean =>
    score < maxScore || (unchecked !== "" && !["pass", "manual", "unchecked"].includes(status));
  const open = tasks.filter(isOpen).length;
  const manual = tasks.filter(({ status }) => status === "manual").length;
  const state =
    open === 0
      ? paint.green(unchecked ? "Ready to hand in." : "Full marks.")
      : `${countOf(open, "task")} to go.`;
  const awaiting = manual === 0 ? "" : ` Your instructor marks ${countOf(manual, "written answer")}.`;
  if (!unchecked) return `${paint.bold(`Total ${formatMarks(result)}`)}  ${state}${awaiting}`;
  const known = result.score > 0 ? `${paint.bold(`So far ${formatMarks(result)}`)}  ` : "";
  return `${known}${state} ${unchecked}${awaiting}`;
}

/** The report that a student reads: the feedback on the exercises `shown`, and the total of all. */
export function terminalReport(result: Result, style: TerminalStyle, shown = result.exercises): string {
  // One file can answer a whole sheet: what went wrong in loading it is said once.
  const said = new Set<string>();
  const exercises = shown.flatMap((exercise) => {
    const fresh = exercise.notices.filter((notice) => !said.has(describeNotice(notice)));
    for (const notice of fresh) said.add(describeNotice(notice));
    return exerciseLines(exercise, fresh, style);
  });
  const lines = [...exercises, ...noticeLines(result.notices, style), summaryLine(result, style)];
  return `${lines.join("\n").replace(/\n{3,}/g, "\n\n")}\n`;
}
