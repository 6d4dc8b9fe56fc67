/** Manual marks as the rows of adjustments.csv or adjustments.xlsx. */
import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { nearestName, normaliseName } from "../../../core/names.ts";
import { listOf } from "../../../core/words.ts";
import { filledRows, readMark, readTable } from "../spreadsheet.ts";
import { ADJUSTMENTS_FILE, ADJUSTMENTS_WORKBOOK, READ_TABLES, WRITTEN_TABLES } from "../store.ts";
import { studentFinder } from "./find-student.ts";
import type { Change, ManualMark, ManualMarkContext, ManualMarks } from "./manual-mark.ts";

const COLUMNS = ["student", "task", "points", "comment"];
const SPREADSHEET = /^(?![.~]).*\.(?:csv|tsv|txt|xls[xmb]?|f?ods|numbers)$/i;

type Tasks = ManualMarkContext["tasks"];
const KEYWORDS = ["total", "penalty", "late", "bonus", "accept"];

function changeOf(target: string, cell: string, tasks: Tasks, bad: (problem: string) => Error): Change {
  const name = normaliseName(target);
  const task = tasks.find((one) => normaliseName(one.name) === name);
  if (!task && !KEYWORDS.includes(name)) {
    const nearest = nearestName(target, [...KEYWORDS, ...tasks.map((one) => one.name)]);
    const remedy = nearest ? `Did you mean ${nearest}?` : `Give a task's name, or ${listOf(KEYWORDS, "or")}.`;
    throw bad(`"${target}" is not a task of the assigned exercises. ${remedy}`);
  }
  if (!task && name === "accept") return { type: "accept" };
  if (cell === "") return { type: "comment", task: task?.name };
  const isShare = cell.endsWith("%");
  const number = readMark(cell.replace(/%$/, ""));
  if (Number.isNaN(number)) throw bad(`"${cell}" is not a number of points. Write it as 1.5, -2 or -10%.`);
  const amount = isShare ? number / 100 : number;

  if (task) {
    const points = isShare ? amount * task.points : amount;
    if (points < 0 || points > task.points)
      throw bad(`${task.name} takes from 0 to ${task.points} points, not ${cell}.`);
    return { type: "task", task: task.name, points, ...(isShare && { isShare }) };
  }
  if (name === "bonus") return { type: "shift", amount, isShare };
  if (name !== "total" || cell.match(/^'?[-−–]/))
    return { type: "shift", amount: -Math.abs(amount), isShare, ...(name === "late" && { isLate: true }) };
  // A spreadsheet turns +2 into 2, which would then replace the total.
  if (isShare || /^'?\+/.test(cell))
    throw bad(`"${cell}" is ambiguous for total. Use the task "bonus" or "penalty".`);
  return { type: "total", points: amount };
}

/** Names a row by what it says, so that it is known again wherever it moves. Stored batches rely on this form. */
function keyOf(change: Change, studentId: string, comment: string): string {
  const said = change.type === "task" ? { ...change, isShare: undefined } : { ...change, isLate: undefined };
  return JSON.stringify({ ...said, studentId, comment });
}

async function readRows(file: string, { state, tasks }: ManualMarkContext): Promise<ManualMark[]> {
  if (!existsSync(file)) return [];
  const table = await readTable(file, (cells) =>
    COLUMNS.slice(0, 3).every((column) => cells.includes(column)),
  );
  if (!table)
    throw new GradeError(`${file} has no header row. Its first row should be ${COLUMNS.join(",")}.`);
  const find = studentFinder(state);
  return Array.from(filledRows(table), ({ number, cell, isTooLong }): ManualMark => {
    const bad = (problem: string) => new GradeError(`${file}, row ${number}: ${problem}`);
    const [who, target, points, comment] = COLUMNS.map((column) => cell(column));
    const isSplitNumber = table.delimiter === "," && /^-?\d+$/.test(points) && /^\d+%?$/.test(comment);
    if (isSplitNumber || isTooLong)
      throw bad(
        "A comma splits a cell in two. Write decimals with a point, and put a comment that has commas in quotes.",
      );
    const [student, namesake] = find(who);
    if (!student) throw bad(`There is no student "${who}". Use an id from the first column of marks.csv.`);
    if (namesake)
      throw bad(`Several students are called "${who}". Use an id, such as ${student.id} or ${namesake.id}.`);
    const change = changeOf(target, points, tasks, bad);
    const origin = `row ${number} of ${basename(file)}`;
    return { ...change, studentId: student.id, comment, origin, key: keyOf(change, student.id, comment) };
  });
}

function refuseRivals(marks: ManualMark[]): void {
  const settled = new Map<string, ManualMark>();
  for (const mark of marks) {
    if (mark.type !== "task" && mark.type !== "total") continue;
    const target = `${mark.type === "task" ? mark.task : "the total"} for ${mark.studentId}`;
    const rival = settled.get(target);
    if (rival)
      throw new GradeError(`Both ${rival.origin} and ${mark.origin} set ${target}. Keep one of the two.`);
    settled.set(target, mark);
  }
}

/** Spreadsheets in the output folder that may hold marks, and are not read. One with the very name stops the run. */
function unreadSpreadsheets({ store, state }: ManualMarkContext): string[] {
  const read = [ADJUSTMENTS_FILE, ADJUSTMENTS_WORKBOOK];
  const remedy = `Manual marks go in ${listOf(read, "or")}.`;
  const unread = readdirSync(store.folder).filter(
    (name) =>
      SPREADSHEET.test(name) &&
      ![...READ_TABLES, ...WRITTEN_TABLES].includes(name) &&
      store.path(name) !== state.gradebook?.file,
  );
  const refuse = (named: RegExp, advice: string): void => {
    const name = unread.find((one) => named.test(one.replace(/(?:\.csv|\.xlsx)?\.\w+$/i, "")));
    if (name) throw new GradeError(`${store.path(name)} is not read. ${advice}, and move it away.`);
  };
  refuse(/^adjustments$/i, `${remedy} Save it as one of those`);
  refuse(
    /^(?:extensions?|excused|teams?)$/i,
    "Save it as extensions, excused or teams, ending in .csv or .xlsx",
  );
  return unread.map((name) => `${name} is not read. ${remedy}`);
}

/** A mark that cannot be applied is a `GradeError`, since skipping it gives a wrong total. */
export async function readAdjustments(context: ManualMarkContext): Promise<ManualMarks> {
  const { store } = context;
  const warnings = unreadSpreadsheets(context);
  const typed = await readRows(store.path(ADJUSTMENTS_FILE), context);
  const saved = await readRows(store.path(ADJUSTMENTS_WORKBOOK), context);
  const keysOf = (marks: ManualMark[]): string => String(marks.map(({ key }) => key).sort());
  // One is usually a copy of the other, so adding them up would take a penalty twice.
  if (typed.length > 0 && saved.length > 0 && keysOf(typed) !== keysOf(saved))
    throw new GradeError(
      `${ADJUSTMENTS_FILE} and ${ADJUSTMENTS_WORKBOOK} in ${store.folder} hold different marks. Keep them all in one, and delete the other.`,
    );
  // The byte-order mark makes Excel keep the file in UTF-8.
  if (![ADJUSTMENTS_FILE, ADJUSTMENTS_WORKBOOK].some((name) => existsSync(store.path(name))))
    store.write(ADJUSTMENTS_FILE, `\uFEFF${COLUMNS.join(",")}\n`);
  const marks = saved.length > 0 ? saved : typed;
  refuseRivals(marks);
  return { marks, warnings };
}
