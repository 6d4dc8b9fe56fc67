import { existsSync } from "node:fs";
import { GradeError } from "../../../core/errors.ts";
import { nearestName, normaliseName } from "../../../core/names.ts";
import { listOf } from "../../../core/words.ts";
import type { ExerciseSummary } from "../../../course/course.ts";
import { studentFinder } from "../import/find-student.ts";
import { isBlankRow, readMark, readTable } from "../spreadsheet.ts";
import type { Enrolment } from "../store.ts";

export const ADJUSTMENT_COLUMNS = ["student", "task", "points", "comment"];

export type Change =
  | { type: "task"; task: string; points: number }
  | { type: "total"; points: number }
  /** Points to add, or with `isShare`, a share of the maximum. A penalty is negative. */
  | { type: "shift"; amount: number; isShare: boolean }
  | { type: "accept" }
  | { type: "comment"; task?: string };

/** One row of adjustments.csv. */
export type Adjustment = Change & { studentId: string; comment: string; row: number };

type Tasks = ExerciseSummary["tasks"];
const KEYWORDS = ["total", "penalty", "late", "bonus", "accept"];

class BadRow extends Error {}

function changeOf(target: string, cell: string, tasks: Tasks): Change {
  const name = normaliseName(target);
  const task = tasks.find((one) => normaliseName(one.name) === name);
  if (!task && !KEYWORDS.includes(name)) {
    const nearest = nearestName(target, [...KEYWORDS, ...tasks.map((one) => one.name)]);
    const remedy = nearest ? `Did you mean ${nearest}?` : `Give a task's name, or ${listOf(KEYWORDS, "or")}.`;
    throw new BadRow(`"${target}" is not a task of the assigned exercises. ${remedy}`);
  }
  if (!task && name === "accept") return { type: "accept" };
  if (cell === "") return { type: "comment", task: task?.name };
  const isShare = cell.endsWith("%");
  const number = readMark(cell.replace(/%$/, ""));
  if (Number.isNaN(number))
    throw new BadRow(`"${cell}" is not a number of points. Write it as 1.5, -2 or -10%.`);
  const amount = isShare ? number / 100 : number;

  if (task) {
    const points = isShare ? amount * task.points : amount;
    if (points < 0 || points > task.points)
      throw new BadRow(`${task.name} takes from 0 to ${task.points} points, not ${cell}.`);
    return { type: "task", task: task.name, points };
  }
  if (name === "bonus") return { type: "shift", amount, isShare };
  if (name !== "total" || cell.match(/^'?[-−–]/))
    return { type: "shift", amount: -Math.abs(amount), isShare };
  // A spreadsheet turns +2 into 2, which would then replace the total.
  if (isShare || /^'?\+/.test(cell))
    throw new BadRow(`"${cell}" is ambiguous for total. Use the task "bonus" or "penalty".`);
  return { type: "total", points: amount };
}

/** Reads the instructor's manual marks. A row that cannot be applied stops the run, since skipping it gives a wrong mark. */
export function readAdjustments(file: string, students: Enrolment[], tasks: Tasks): Adjustment[] {
  if (!existsSync(file)) return [];
  const table = readTable(file, (cells) =>
    ADJUSTMENT_COLUMNS.slice(0, 3).every((column) => cells.includes(column)),
  );
  if (!table)
    throw new GradeError(
      `${file} has no header row. Its first row should be ${ADJUSTMENT_COLUMNS.join(",")}.`,
    );
  const headings = table.rows[table.header].map((cell) => cell.trim().toLowerCase());
  const find = studentFinder(students);
  const settledBy = new Map<string, number>();

  function readRow(cells: string[], row: number): Adjustment {
    const [who, target, points, comment] = ADJUSTMENT_COLUMNS.map(
      (column) => cells[headings.indexOf(column)]?.trim() ?? "",
    );
    const isSplitNumber = table?.delimiter === "," && /^-?\d+$/.test(points) && /^\d+%?$/.test(comment);
    if (isSplitNumber || !isBlankRow(cells.slice(headings.length))) {
      throw new BadRow(
        "A comma splits a cell in two. Write decimals with a point, and put a comment that has commas in quotes.",
      );
    }
    const [student, namesake] = find(who);
    if (!student)
      throw new BadRow(`There is no student "${who}". Use an id from the first column of marks.csv.`);
    if (namesake)
      throw new BadRow(
        `Several students are called "${who}". Use an id, such as ${student.id} or ${namesake.id}.`,
      );
    const change = changeOf(target, points, tasks);
    if (change.type === "task" || change.type === "total") {
      const key = JSON.stringify([student.id, change.type === "task" && change.task]);
      if (settledBy.has(key))
        throw new BadRow(`Row ${settledBy.get(key)} already sets ${target} for ${who}. Keep one of the two.`);
      settledBy.set(key, row);
    }
    return { ...change, studentId: student.id, comment, row };
  }

  return table.rows.flatMap((cells, index) => {
    try {
      return index <= table.header || isBlankRow(cells) ? [] : [readRow(cells, index + 1)];
    } catch (error) {
      throw error instanceof BadRow ? new GradeError(`${file}, row ${index + 1}: ${error.message}`) : error;
    }
  });
}

/** Names a row by what it says, so that it is known again wherever it moves, and is new once edited. */
export const adjustmentKey = ({ row: _row, ...content }: Adjustment): string => JSON.stringify(content);
