import Papa from "papaparse";

/** One row of an exercise's data file. Columns are found by name, in any letter case. */
export interface DataRow {
  text(column: string): string;
  /** Takes a decimal comma too, as spreadsheets write in much of the world. */
  number(column: string): number;
}

/** The rows of a table whose header is the first line that names all the `columns`. */
export function readRows(table: string, columns: string[]): DataRow[] {
  const lines = Papa.parse<string[]>(table, {
    skipEmptyLines: "greedy",
    transform: (cell) => cell.trim(),
  }).data;
  const positionIn = (line: string[], column: string): number =>
    line.findIndex((cell) => cell.toLowerCase() === column.toLowerCase());
  const start = lines.findIndex((line) => columns.every((column) => positionIn(line, column) >= 0));
  if (start < 0) throw new Error(`The data file needs a header with the columns ${columns.join(", ")}.`);

  return lines.slice(start + 1).map((line, index) => {
    const text = (column: string): string => line[positionIn(lines[start], column)] ?? "";
    const number = (column: string): number => {
      const value = Number(text(column).replace(",", ".") || Number.NaN);
      if (Number.isFinite(value)) return value;
      throw new Error(`In row ${index + 1} of the data file, ${column} is "${text(column)}", not a number.`);
    };
    return { text, number };
  });
}
