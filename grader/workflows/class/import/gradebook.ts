import { GradeError } from "../../../core/errors.ts";
import type { Gradebook, GradebookRow, Student } from "../platforms/platform.ts";
import { PLATFORMS } from "../platforms/registry.ts";
import { readMark, readTable } from "../spreadsheet.ts";
import { studentFinder } from "./find-student.ts";

export function readGradebook(file: string, column: string | undefined): Gradebook {
  const formats = PLATFORMS.flatMap(({ gradebook }) => gradebook ?? []);
  for (const format of formats) {
    const table = readTable(file, format.isHeader);
    if (!table) continue;
    const gradebook = format.read(table, file, column);
    const unscaled = gradebook.rows.find(({ maximum }) => !(readMark(maximum) > 0));
    if (!unscaled) return gradebook;
    throw new GradeError(
      `${file} gives no maximum to scale the marks to: its ${format.maximumIn} should hold a number above 0, not "${unscaled.maximum}".`,
    );
  }
  throw new GradeError(
    `${file} is neither ${formats
      .map(({ description }) => description)
      .reverse()
      .join(" nor ")}.`,
  );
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
