import { GradeError } from "../errors.ts";
import { listOf } from "../values/format.ts";
import { studentFinder } from "./find-student.ts";
import type { Student } from "./lms/layout.ts";
import { isBlankRow, readMark, readTable, type Table, toCsv } from "./spreadsheet.ts";

export interface GradebookRow {
  student: Student;
  /** The other cells that can identify them, most trusted first. */
  aliases: string[];
  /** Its index among the table's rows. */
  index: number;
  maximum: string;
}

/** An instructor's Canvas export or Moodle worksheet. */
export interface Gradebook {
  table: Table;
  gradeColumn: number;
  /** The columns to upload. Canvas would write any other assignment's column back over newer marks. */
  keptColumns: number[];
  rows: GradebookRow[];
}

const isCanvasHeader = (cells: string[]): boolean =>
  ["student", "lastname"].includes(cells[0]) && cells.includes("id") && cells.includes("section");
const isMoodleHeader = (cells: string[]): boolean => cells.includes("identifier") && cells.includes("grade");

function assignmentColumn(
  file: string,
  headings: string[],
  first: number,
  wanted: string | undefined,
): number {
  const titleOf = (heading: string): string => heading.replace(/\s*\(\d+\)$/, "");
  const all = headings.flatMap((heading, index) =>
    index >= first && !/(?:current|final|override) (?:score|points|grade)|^$/i.test(heading) ? [index] : [],
  );
  const withIds = all.filter((index) => titleOf(headings[index]) !== headings[index]);
  const columns = withIds.length > 0 && wanted === undefined ? withIds : all;
  const chosen = columns.filter(
    (index) =>
      wanted === undefined ||
      [headings[index], titleOf(headings[index])].some(
        (title) => title.toLowerCase() === wanted.trim().toLowerCase(),
      ),
  );
  if (chosen.length === 1) return chosen[0];
  if (columns.length === 0)
    throw new GradeError(
      `${file} has no assignment column. Create the assignment in Canvas, then export again.`,
    );
  throw new GradeError(
    `Say which column of ${file} to fill in, with --column ${listOf(
      columns.map((index) => `"${headings[index]}"`),
      "or",
    )}.`,
  );
}

function canvasGradebook(file: string, table: Table, wanted: string | undefined): Gradebook {
  const headings = table.rows[table.header].map((cell) => cell.trim());
  const column = (name: string): number => headings.findIndex((heading) => heading.toLowerCase() === name);
  const identity = Array.from({ length: column("section") + 1 }, (_, index) => index);
  const gradeColumn = assignmentColumn(file, headings, identity.length, wanted);
  const maxima = table.rows.find((cells) => /points\spossible/i.test(cells[0] ?? ""));
  const rows = table.rows.flatMap((cells, index): GradebookRow[] => {
    const [id, sis, login] = ["id", "sis user id", "sis login id"].map(
      (name) => cells[column(name)]?.trim().replace(/^(\d+)[.,]0$/, "$1") ?? "",
    );
    const name = cells.slice(0, column("id")).join(", ").trim();
    if (index <= table.header || cells === maxima || !(id || sis || login)) return [];
    const firstNameFirst = name.split(",").reverse().join(" ");
    return [
      {
        student: { id: id || sis || login, name },
        aliases: [sis, login, name, firstNameFirst],
        index,
        maximum: maxima?.[gradeColumn] ?? "",
      },
    ];
  });
  return { table, gradeColumn, keptColumns: [...identity, gradeColumn], rows };
}

function moodleGradebook(table: Table): Gradebook {
  const headings = table.rows[table.header].map((cell) => cell.trim().toLowerCase());
  const rows = table.rows.flatMap((cells, index): GradebookRow[] => {
    const cell = (name: string): string => cells[headings.indexOf(name)]?.trim() ?? "";
    const id = /\d+$/.exec(cell("identifier"))?.[0];
    if (index <= table.header || !id) return [];
    const aliases = ["id number", "username", "email address", "group", "full name"].map(cell);
    return [
      {
        student: { id, name: cell("full name") || cell("identifier") },
        aliases,
        index,
        maximum: cell("maximum grade"),
      },
    ];
  });
  return {
    table,
    gradeColumn: headings.indexOf("grade"),
    keptColumns: headings.map((_, index) => index),
    rows,
  };
}

export function readGradebook(file: string, column: string | undefined): Gradebook {
  const table = readTable(file, (cells) => isCanvasHeader(cells) || isMoodleHeader(cells));
  if (!table) {
    throw new GradeError(
      `${file} is neither a Canvas export (with the columns Student, ID and Section) nor a Moodle worksheet in English (Identifier and Grade).`,
    );
  }
  const isMoodle = table.rows[table.header].some((cell) => cell.trim().toLowerCase() === "identifier");
  const gradebook = isMoodle ? moodleGradebook(table) : canvasGradebook(file, table, column);
  const unscaled = gradebook.rows.find(({ maximum }) => !(readMark(maximum) > 0));
  if (unscaled) {
    const where = isMoodle ? 'column "Maximum grade"' : 'row "Points Possible"';
    throw new GradeError(
      `${file} gives no maximum to scale the marks to: its ${where} should hold a number above 0, not "${unscaled.maximum}".`,
    );
  }
  return gradebook;
}

/** The student of each row: by id, else by another cell that fits one student, and fits no other row. */
export function matchRows<Found extends Student>(
  { rows, table }: Gradebook,
  students: Found[],
): Map<GradebookRow, Found> {
  const matches = new Map<GradebookRow, Found>();
  const groupColumn = table.rows[table.header].findIndex((cell) => cell.trim().toLowerCase() === "group");
  const byId = new Map(students.map((student) => [student.id, student]));
  for (const row of rows) {
    const student = byId.get(row.student.id);
    if (student) matches.set(row, student);
  }
  for (let alias = 0; alias < (rows[0]?.aliases.length ?? 0); alias++) {
    const taken = new Set(matches.values());
    const find = studentFinder(students.filter((student) => !taken.has(student)));
    const claims = rows
      .filter((row) => !matches.has(row) && row.aliases[alias])
      .map((row) => ({ row, found: find(row.aliases[alias]) }));
    const claimants = new Map<Found, number>();
    for (const { found } of claims) claimants.set(found[0], (claimants.get(found[0]) ?? 0) + 1);
    for (const { row, found } of claims) {
      const isTeam = table.rows[row.index][groupColumn]?.trim() === row.aliases[alias];
      if (found.length === 1 && (isTeam || claimants.get(found[0]) === 1)) matches.set(row, found[0]);
    }
  }
  return matches;
}

/** The gradebook for upload. `shares` are of the maximum. A row without one keeps what it had, as does an excused one. */
export function filledGradebook(
  { table, rows, gradeColumn, keptColumns }: Gradebook,
  shares: Map<GradebookRow, number>,
): string {
  const filled = table.rows.map((cells) => [...cells]);
  for (const row of rows) {
    const share = shares.get(row);
    if (share === undefined || /^ex$/i.test(filled[row.index][gradeColumn]?.trim() ?? "")) continue;
    const mark = String(Number((Math.min(1, share) * readMark(row.maximum)).toFixed(2)));
    filled[row.index][gradeColumn] = row.maximum.includes(",") ? mark.replace(".", ",") : mark;
  }
  const kept = filled.slice(table.header).map((cells) => keptColumns.map((column) => cells[column] ?? ""));
  return toCsv(
    kept.filter((cells) => !isBlankRow(cells)),
    table.delimiter,
  );
}
