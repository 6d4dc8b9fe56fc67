/** A table in the output folder that says something of a few students, as NAME.csv or NAME.xlsx. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import { filledRows, readTable } from "../spreadsheet.ts";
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
  const hasOthers = (cells: string[]) => others.length === 0 || others.some((one) => cells.includes(one));
  const table = await readTable(file, (cells) => cells.includes("student") && hasOthers(cells));
  if (!table) {
    const rest = others.length > 0 ? `, and one headed ${listOf(Object.keys(columns), "or")}` : "";
    throw new GradeError(`${file} needs a column headed student${rest}.`);
  }
  const wanted = Object.entries<string[]>({ student: ["student"], ...columns });
  return Array.from(filledRows(table), ({ number, cell, isTooLong }) => {
    const origin = `row ${number} of ${basename(file)}`;
    if (isTooLong)
      throw new GradeError(`In ${origin}, a comma splits a cell in two. Put that cell in quotes.`);
    const cells = Object.fromEntries(wanted.map(([column, names]) => [column, cell(...names)]));
    return { cells: cells as TableRow<Column>["cells"], origin };
  });
}
