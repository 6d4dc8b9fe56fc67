/** A table in the output folder that says something of a few students, as NAME.csv or NAME.xlsx. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import { isBlankRow, readTable } from "../spreadsheet.ts";
import type { Store } from "../store.ts";

export interface TableRow<Column extends string> {
  cells: Record<Column | "student", string>;
  /** Such as "row 3 of teams.csv". */
  origin: string;
}

/** Each column has the headings that it may go by. `student`, and one of the others if there are any, must be there. */
export async function readSmallTable<Column extends string>(
  store: Store,
  name: string,
  columns: Record<Column, string[]>,
): Promise<TableRow<Column>[]> {
  const [file, other] = ["csv", "xlsx"].map((ending) => store.path(`${name}.${ending}`)).filter(existsSync);
  if (!file) return [];
  if (other) throw new GradeError(`${store.folder} has both ${name}.csv and ${name}.xlsx. Keep one of them.`);
  const others = Object.values<string[]>(columns).flat();
  const table = await readTable(
    file,
    (cells) =>
      cells.includes("student") && (others.length === 0 || others.some((one) => cells.includes(one))),
  );
  if (!table) {
    const rest = others.length > 0 ? `, and one headed ${listOf(Object.keys(columns), "or")}` : "";
    throw new GradeError(`${file} needs a column headed student${rest}.`);
  }
  const headings = table.rows[table.header].map((cell) => cell.trim().toLowerCase());
  const places = Object.entries<string[]>({ student: ["student"], ...columns }).map(
    ([column, names]) => [column, headings.findIndex((heading) => names.includes(heading))] as const,
  );
  return table.rows.flatMap((row, index) => {
    if (index <= table.header || isBlankRow(row)) return [];
    const origin = `row ${index + 1} of ${basename(file)}`;
    if (!isBlankRow(row.slice(headings.length)))
      throw new GradeError(`In ${origin}, a comma splits a cell in two. Put that cell in quotes.`);
    const cells = Object.fromEntries(places.map(([column, at]) => [column, row[at]?.trim() ?? ""]));
    return [{ cells: cells as TableRow<Column>["cells"], origin }];
  });
}
