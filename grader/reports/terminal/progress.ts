/** Where a student stands in the course, and what to do next. */

import type { ExerciseResult, Result } from "../../../schemas/result.ts";
import { remember } from "../../core/memo.ts";
import { countOf } from "../../core/words.ts";
import type { Course, CourseIndex, ExerciseSummary } from "../../course/course.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { pointsOf, totalOf } from "../../marking/judge-task.ts";
import { isManual } from "../../tasks/kinds.ts";
import { formatMarks } from "../feedback.ts";
import { plainLine } from "../plain-text.ts";
import { exerciseLines, noticeLines } from "./result.ts";
import type { TerminalStyle } from "./style.ts";

/** Gives the `grade` command with these words, as the student should type it. */
export type Suggest = (...words: string[]) => string;

interface ExerciseProgress {
  summary: ExerciseSummary;
  /** Absent until there is a file for the exercise. */
  marked?: ExerciseResult;
  score: number;
  maxScore: number;
  isDone: boolean;
}

const BAR_WIDTH = 20;

function progressOf({ exercises }: CourseIndex, result: Result): ExerciseProgress[] {
  return exercises.map((summary) => {
    const marked = result.exercises.find(({ id, files }) => id === summary.id && files.length > 0);
    const maxScore = marked?.maxScore ?? pointsOf(summary.tasks.filter((task) => !isManual(task)));
    const isDone =
      marked?.tasks.every(
        ({ status, optional }) => optional || ["pass", "manual", "unchecked"].includes(status),
      ) ?? false;
    return { summary, marked, score: marked?.score ?? 0, maxScore, isDone };
  });
}

/** A student edition may know no marks, so there progress is counted in exercises. */
function totalLine({ title, isEdition }: Course, all: ExerciseProgress[], { paint }: TerminalStyle): string {
  const total = totalOf(all);
  const count = all.filter(({ isDone }) => isDone).length;
  const filled = Math.floor(
    BAR_WIDTH * (isEdition ? count / all.length : total.score / (total.maxScore || 1)),
  );
  const bar = paint.green("█".repeat(filled)) + paint.dim("░".repeat(BAR_WIDTH - filled));
  const done = `${count} of ${countOf(all.length, "exercise")}`;
  const state = isEdition ? `${done} ready to hand in` : `${formatMarks(total)}, ${done} done`;
  return `${paint.bold(plainLine(title))}  ${bar}  ${state}`;
}

function chip(
  { summary, marked, isDone }: ExerciseProgress,
  idWidth: number,
  { paint }: TerminalStyle,
): string {
  const id = plainLine(summary.id).padEnd(idWidth);
  if (isDone && marked?.tasks.some(({ status }) => status === "unchecked")) return paint.cyan(`? ${id}`);
  if (isDone) return paint.green(`✓ ${id}`);
  return marked ? paint.yellow(`◐ ${id}`) : paint.dim(`· ${id}`);
}

function sheetLines(course: Course, all: ExerciseProgress[], style: TerminalStyle): string[] {
  const sheets = new Map<string, ExerciseProgress[]>();
  for (const progress of all) remember(sheets, progress.summary.sheet ?? "", () => []).push(progress);
  const idWidth = Math.max(...all.map(({ summary }) => summary.id.length));
  const perRow = Math.max(1, Math.floor((Math.min(style.width, 120) - 2) / (idWidth + 4)));
  return [...sheets].flatMap(([sheet, members]) => {
    const title = sheet ? `sheet-${sheet}  ${course.sheets?.[sheet]?.title ?? ""}`.trimEnd() : "Exercises";
    const heading = plainLine(course.isEdition ? title : `${title}  ${formatMarks(totalOf(members))}`);
    if (!members.some(({ marked }) => marked)) return [style.paint.dim(heading)];
    const chips = members.map((member) => chip(member, idWidth, style));
    const rows = Array.from({ length: Math.ceil(chips.length / perRow) }, (_, row) =>
      `  ${chips.slice(row * perRow, (row + 1) * perRow).join("  ")}`.trimEnd(),
    );
    return [heading, ...rows];
  });
}

/** The language of the student's latest exercise, as `--lang` takes it. YAML cannot answer every task. */
function languageOption(files: string[]): string[] {
  const [, ...unusual] = [
    ...LANGUAGES.flatMap(({ starters }) => starters),
    { names: ["notebook"], extension: "ipynb" },
  ];
  const [starter] = files.flatMap((file) =>
    unusual.filter(({ extension }) => file.toLowerCase().endsWith(`.${extension.toLowerCase()}`)),
  );
  return starter ? ["--lang", starter.names[0]] : [];
}

function nextStep(all: ExerciseProgress[], open: string | undefined, suggest: Suggest): string {
  if (open) return `Next: finish exercise ${plainLine(open)}. If you are stuck: ${suggest("hint", open)}`;
  const latest = all.findLastIndex(({ marked }) => marked);
  const fresh = [...all.slice(latest + 1), ...all].find(({ marked }) => !marked)?.summary;
  if (!fresh) return `You have finished the course. To hand it in: ${suggest("pack")}`;
  const command = suggest("start", fresh.id, ...languageOption(all[latest]?.marked?.files ?? []));
  return `Next: ${command}  (${plainLine(fresh.title)})`;
}

/** Progress by sheet, with the feedback on `shown`: by default, the first unfinished exercise. */
export function progressReport(
  course: Course,
  result: Result,
  style: TerminalStyle,
  suggest: Suggest,
  shown?: ExerciseResult[],
): string {
  const all = progressOf(course, result);
  const open = all.flatMap(({ marked, isDone }) => (marked && !isDone ? [marked] : []));
  const unfinished = open.find((exercise) => shown?.includes(exercise)) ?? open.at(0);
  const feedback = (shown ?? (unfinished ? [unfinished] : [])).flatMap((exercise) =>
    exerciseLines(exercise, exercise.notices, style),
  );
  const lines = [
    totalLine(course, all, style),
    "",
    ...sheetLines(course, all, style),
    "",
    ...feedback,
    ...noticeLines(result.notices, style),
    nextStep(all, unfinished?.id, suggest),
  ];
  return `${lines.join("\n").replace(/\n{3,}/g, "\n\n")}\n`;
}
