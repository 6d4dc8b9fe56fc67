/** What students will and will not learn from a release. */

import { join } from "node:path";
import { countOf, listOf } from "../../../core/words.ts";
import { STUDENT_FOLDER } from "../../../course/edition.ts";
import { builtInCourse } from "../../../course/load.ts";
import { plainLine } from "../../../reports/plain-text.ts";
import { type TerminalStyle, wrapped } from "../../../reports/terminal/style.ts";
import { kindOf } from "../../../tasks/kinds.ts";
import type { ReleasedExercise } from "./edition-entries.ts";
import { type Released, STUDENT_ZIP } from "./release.ts";
import type { ReleasedTask } from "./task-checks.ts";

const isFull = ({ checks }: ReleasedTask): boolean => checks !== undefined && "work" in checks;

function whatIsTold({ task, checks }: ReleasedTask): string {
  if (!checks) return "whether it was found; you mark it";
  if ("work" in checks) return "whether it is right, and why not";
  if (checks.examples.length > 0)
    return `its form, and whether it passes ${countOf(checks.examples.length, "public example")}`;
  if (checks.isLenient) return "whether it was found";
  const also = kindOf(task).alsoTold?.(task);
  return also ? `its form, and ${also}` : "its form";
}

function exerciseLines({ summary, tasks }: ReleasedExercise, nameWidth: number): string[] {
  const rows = tasks.map((one) => {
    const level = one.checks ? (one.task.feedback ?? "") : "";
    return `  ${one.task.name.padEnd(nameWidth)}  ${level.padEnd(8)}  ${whatIsTold(one)}`;
  });
  return [plainLine(`Exercise ${summary.id}  ${summary.title}`), ...rows];
}

function warnings({ exercises, changed }: Released): string[] {
  const remarks = exercises.flatMap(({ tasks }) =>
    tasks.flatMap(({ task, remarks }) => remarks.map((remark) => `${task.name} ${remark}`)),
  );
  const builtIn = builtInCourse().exercises;
  const published = exercises
    .filter(({ summary }) => builtIn.some(({ id, slug }) => id === summary.id && slug === summary.slug))
    .map(({ summary }) => summary.id);
  return [
    ...remarks,
    ...(published.length > 0
      ? [
          `The built-in exercises (${listOf(published)}) come with their solutions in this package, which students can read.`,
        ]
      : []),
    ...(changed.length > 0
      ? [
          `The earlier release had other tasks or data for ${listOf(changed)}. Work that was done on it cannot be marked against this one.`,
        ]
      : []),
  ];
}

export function releaseSummary(released: Released, out: string, { paint, width }: TerminalStyle): string {
  const { course, exercises } = released;
  const tasks = exercises.flatMap((exercise) => exercise.tasks);
  const questions = exercises.map(({ summary }) => course.question(summary.id));
  const hints = questions
    .flatMap((question) => [question, ...question.tasks])
    .flatMap((one) => one.hints ?? []);
  const data = [...new Set(questions.flatMap((question) => question.data ?? []))];
  const full = tasks.filter(isFull).map(({ task }) => task.name);
  const nameWidth = Math.max(...tasks.map(({ task }) => task.name.length));
  const goesOut = [
    "the statements",
    ...(data.length > 0 ? [`the data (${data.join(", ")})`] : []),
    ...(hints.length > 0 ? [`your ${countOf(hints.length, "hint")}, word for word`] : []),
  ];
  const prose = [
    `Students get ${listOf(goesOut)}.`,
    ...(full.length > 0
      ? [`They can read the key and the explanations of ${listOf(full)}, at the level full.`]
      : []),
    `They get no code, worked solution or rubric${full.length < tasks.length ? `, and no ${full.length > 0 ? "other " : ""}key, named mistake or explanation` : ""}.`,
  ];
  return [
    paint.bold("Of each answer, students will learn:"),
    ...exercises.flatMap((exercise) => exerciseLines(exercise, nameWidth)),
    "",
    ...[...prose, ...released.aboutVariants].flatMap((line) => wrapped(line, 0, width)),
    ...warnings(released).map(
      (line) => `${paint.yellow("!")} ${wrapped(line, 2, width).join("\n").trimStart()}`,
    ),
    "",
    plainLine(`Give out ${join(out, STUDENT_ZIP)}, or the folder ${join(out, STUDENT_FOLDER)}.`),
    plainLine(`For checks inside a notebook, also give out ${listOf(released.packages)}.`),
    plainLine(`Keep the rest of ${out} to yourself: it is what "grade batch --release" marks against.`),
    "",
  ].join("\n");
}
