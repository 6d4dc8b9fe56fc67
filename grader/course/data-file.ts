import Papa from "papaparse";
import { listOf } from "../core/words.ts";

/** One row of an exercise's data file. Columns are found by name, in any letter case. */
export interface DataRow {
  text(column: string): string;
  /** One of `labels`, whatever its letter case. A filter on any other text would drop the row in silence. */
  label(column: string, labels: string[]): string;
  /** Takes a decimal comma too, as spreadsheets write in much of the world. */
  number(column: string): number;
}

/** The rows of a table whose header is the first line that names all the `columns`. */
export function readRows(table: string, columns: string[]): DataRow[] {
  const { data: lines, errors } = Papa.parse<string[]>(table, {
    skipEmptyLines: "greedy",
    transform: (cell) => cell.trim(),
  });
  if (errors.some(({ type }) => type === "Quotes"))
    throw new Error("The data file has a quotation mark that is not closed, which would hide rows.");
  const positionIn = (line: string[], column: string): number =>
    line.findIndex((cell) => cell.toLowerCase() === column.toLowerCase());
  const start = lines.findIndex((line) => columns.every((column) => positionIn(line, column) >= 0));
  if (start < 0) throw new Error(`The data file needs a header with the columns ${columns.join(", ")}.`);

  return lines.slice(start + 1).map((line, index) => {
    if (line.slice(lines[start].length).some(Boolean))
      throw new Error(`Row ${index + 1} of the data file has more cells than the header.`);
    const text = (column: string): string => line[positionIn(lines[start], column)] ?? "";
    const refuse = (column: string, wanted: string): never => {
      throw new Error(`In row ${index + 1} of the data file, ${column} is "${text(column)}", not ${wanted}.`);
    };
    const number = (column: string): number => {
      const value = Number(text(column).replace(",", ".") || Number.NaN);
      return Number.isFinite(value) ? value : refuse(column, "a number");
    };
    const label = (column: string, labels: string[]): string =>
      labels[positionIn(labels, text(column))] ?? refuse(column, listOf(labels, "or"));
    return { text, label, number };
  });
}

/** Whether a line is meant as a row, even if its first number is mistyped or missing, and not as a heading. */
function isRow([first, ...rest]: string[], width: number): boolean {
  const isNumber = (cell: string): boolean => Number.isFinite(Number(cell));
  if (isNumber(first)) return true;
  const isWord = /^\p{L}{3,}:?$/u.test(first) && !/^(?:nan|null|none)$/i.test(first);
  return !isWord && rest.length === width - 1 && rest.length > 0 && rest.every(isNumber);
}

/**
 * The rows of a plain table of numbers, whose `columns` are known by their order. Spaces, tabs, commas or
 * semicolons separate them. Blank lines, `#` comments and any heading above the first row are skipped.
 */
export function numberRows(table: string, columns: string[]): number[][] {
  const lines = table
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, cells: text.replace(/#.*/, "").match(/[^\s,;"]+/g) ?? [] }))
    .filter(({ cells }) => cells.length > 0);
  const start = lines.findIndex(({ cells }) => isRow(cells, columns.length));
  const layout = `${columns.length} numbers with decimal points: ${columns.join(", ")}`;
  if (start < 0) throw new Error(`The data file has no rows. Each needs ${layout}.`);
  return lines.slice(start).map(({ number, cells }) => {
    const row = cells.map(Number);
    if (row.length === columns.length && row.every(Number.isFinite)) return row;
    throw new Error(`Line ${number} of the data file must hold ${layout}.`);
  });
}
