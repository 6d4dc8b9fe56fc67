/** Writes a variant's table in the layout of the file that it replaces, so that the same code reads both. */

import Papa from "papaparse";
import { GradeError } from "../../core/errors.ts";
import { isRecord } from "../../core/json.ts";
import { toFigures } from "../../core/numbers.ts";
import type { Raw } from "../../core/program.ts";

/** Drops the last digits, in which 0.1 + 0.2 is not 0.3. */
export const tidyNumber = (value: number): number => toFigures(value, 15);

/** A table may come as named columns, named rows, a matrix, or one column. */
function rowsOf(table: Raw): { names?: string[]; rows: unknown[][] } {
  if (isRecord(table)) {
    const columns = Object.values(table).map((column) => [column].flat());
    const length = Math.max(0, ...columns.map((column) => column.length));
    const rows = Array.from({ length }, (_, row) => columns.map((column) => column[row]));
    return { names: Object.keys(table), rows };
  }
  const list: unknown[] = Array.isArray(table) ? table : [];
  if (!isRecord(list[0])) return { rows: list.map((row) => [row].flat()) };
  const names = Object.keys(list[0]);
  return { names, rows: list.map((row) => names.map((name) => (isRecord(row) ? row[name] : undefined))) };
}

const isCell = (cell: unknown): boolean =>
  Number.isFinite(cell) || typeof cell === "string" || typeof cell === "boolean";

/** Text is taken as the whole file. */
export function dataText(name: string, table: Raw, plainText: string): string {
  if (typeof table === "string") return table;
  const { names, rows } = rowsOf(table);
  if (rows.length === 0 || !rows.every((row) => row.length === rows[0].length && row.every(isCell)))
    throw new GradeError(`variant() must give ${name} as a table with no missing cells, or as its text.`);

  const lines = plainText.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  const start = Math.max(
    0,
    lines.findIndex((line) => !line.startsWith("#")),
  );
  const first = lines[start] ?? "";
  const delimiter = ["\t", ",", ";"].find((one) => first.includes(one)) ?? (/\.csv$/i.test(name) ? "," : " ");
  const headings = Papa.parse<string[]>(first.trim(), { delimiter }).data[0]?.filter(Boolean) ?? [];
  const hasHeader = headings.every((cell) => Number.isNaN(Number(cell)));
  const isReordered = hasHeader && names?.toSorted().join() === headings.toSorted().join();
  const body = rows
    .map((row) => (names && isReordered ? headings.map((heading) => row[names.indexOf(heading)]) : row))
    .map((row) => row.map((cell) => (typeof cell === "number" ? tidyNumber(cell) : cell)));
  const write = (cells: unknown[][]): string => Papa.unparse(cells, { delimiter, newline: "\n" });
  const header = names && !isReordered ? write([names]) : first;
  return `${[...lines.slice(0, start), ...(hasHeader ? [header] : []), write(body)].join("\n")}\n`;
}
