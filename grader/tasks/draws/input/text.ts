/** Tables of text, such as CSV. */
import Papa from "papaparse";
import { namesAColumn, readHeader, type Wanted } from "./columns.ts";
import { isComment, tableLines } from "./stan.ts";
import { type Row, requireRows, type Table, TableBuilder } from "./table.ts";
import { excerpt, MAX_ROWS, UnreadableDraws } from "./unreadable.ts";

/** In order of preference. A space stands for any run of white space. */
const SEPARATORS = [";", "\t", "|", ",", " "];
/** How many lines are searched for the separator and the header. */
const HEAD_LINES = 50;
const NOT_FINITE = /^([-+]?(nan|na|inf|infinity))?$/i;

/** NaN for a cell that is empty or holds no number. */
function numberIn(cell = ""): number {
  const value = Number(cell);
  if (Number.isNaN(value))
    return /^\s*-inf\s*$/i.test(cell) ? -Infinity : Number(cell.replace(",", ".").replace("−", "-"));
  return value === 0 && cell.trim() === "" ? Number.NaN : value;
}

const isNumber = (cell: string): boolean => !Number.isNaN(numberIn(cell));
const isText = (cell = ""): boolean => !isNumber(cell) && !NOT_FINITE.test(cell.trim());
/** A number, finite or not. */
const isValue = (cell: string): boolean => !isText(cell) && cell.trim() !== "";

/** Parsing a block at a time keeps the cells of a long file from all being in memory at once. */
const BLOCK_LINES = 2000;

function eachRow(lines: string[], separator: string, visit: (cells: string[], index: number) => void): void {
  for (let first = 0; first < lines.length; first += BLOCK_LINES) {
    const block = lines.slice(first, first + BLOCK_LINES);
    const tidy = separator === " " ? block.map((line) => line.trim().replace(/\s+/g, " ")) : block;
    const rows = tidy.some((line) => line.includes('"'))
      ? Papa.parse<string[]>(tidy.join("\n"), { delimiter: separator, newline: "\n" }).data
      : tidy.map((line) => line.split(separator));
    for (let offset = 0; offset < rows.length; offset++) visit(rows[offset], first + offset);
  }
}

function rowsOf(lines: string[], separator: string): string[][] {
  const rows: string[][] = [];
  // Line by line, so that a stray quote in a title does not swallow the header.
  for (const line of lines) eachRow([line], separator, (cells) => rows.push(cells));
  return rows;
}

/** The separator that makes most cells numbers. Papa's own guess splits a lone column of decimal commas. */
function separatorOf(lines: string[]): string {
  const shares = SEPARATORS.map((separator) => {
    const cells = rowsOf(lines.slice(-Math.ceil(lines.length / 2)), separator).flat();
    return cells.filter((cell) => !isText(cell)).length / cells.length;
  });
  return SEPARATORS[shares.indexOf(Math.max(...shares))];
}

/** pandas heads unnamed columns 0, 1, 2, …, after an empty cell for its index. */
const countsFromZero = (cells: string[]): boolean =>
  cells.slice(cells[0] === "" ? 1 : 0).every((cell, position) => cell === String(position));

/** Finds the first row of draws and the header, which may follow a title or be a comment, as NumPy's is. */
function findHeader(rows: string[][], comments: string[], wanted: string[]) {
  const typical = rows.findLast((cells) => cells.some(isValue));
  if (!typical) return undefined;
  const isDraw = (cells: string[]): boolean =>
    cells.some(isValue) && typical.every((cell, position) => !isValue(cell) || !isText(cells[position]));
  let start = rows.findIndex(isDraw);
  if (countsFromZero(rows[start]) && rows[start].length === typical.length) start++;
  const above = rows.slice(0, start);
  const commented = comments
    .map((line) =>
      line
        .replace(/^[\s"#]+/, "")
        .split(/[\s,;|]+/)
        .filter((cell) => cell !== ""),
    )
    .filter((cells) => cells.length === typical.length);
  const header = [...commented, ...above].findLast((cells) => namesAColumn(cells, wanted)) ?? above.at(-1);
  // Under a header, only a row of units is passed over. One with a number in it is a draw, even if a faulty one.
  const below = header ? above.indexOf(header) + 1 : 0;
  if (below > 0)
    start = rows.findIndex((cells, row) => row >= below && (row === start || cells.some(isValue)));
  // R's write.table gives its row names no heading.
  const lacksFirst = header?.length === typical.length - 1 && typical.at(-1) !== "";
  return { start, width: typical.length, header: header && lacksFirst ? ["", ...header] : header };
}

function refuseCell(cell: string | undefined, name: string, line: number): never {
  const found = cell?.trim() ? `"${excerpt(cell.trim())}"` : "a missing value or NaN";
  const advice = isText(cell) ? "" : ": look for an overflow, or a run that was cut short";
  throw new UnreadableDraws(
    `has ${found} for ${name} on line ${line}. Every draw must be a finite number${advice}.`,
  );
}

/** Reads the wanted columns of one file. Its errors complete a sentence that starts with the file's name. */
export function readText(text: string, wanted: Wanted, rowsAllowed: number): Table {
  if (text.includes("\0")) {
    throw new UnreadableDraws(
      'is not plain text, nor named as a format that can be opened. Save the draws as CSV in UTF-8: frame.to_csv("draws.csv") in Python, or write.csv(draws, "draws.csv") in R.',
    );
  }
  const lines = text.split(/\r\n?|\n/, 2 * MAX_ROWS + 1);
  const { indices, warmUpRows } = tableLines(lines);
  const head = indices.slice(0, HEAD_LINES).map((index) => lines[index]);
  const separator = separatorOf(head);
  const headRows = rowsOf(head, separator);
  const found = findHeader(headRows, lines.slice(0, indices[0]).filter(isComment), wanted.names);
  if (!found || found.start === indices.length) {
    throw new UnreadableDraws(`has no rows of draws${warmUpRows > 0 ? " after the warm-up" : ""}.`);
  }
  const { start, header, width } = found;
  const body = indices.slice(start);
  requireRows(lines.length > 2 * MAX_ROWS ? Infinity : body.length, rowsAllowed);
  const reading = readHeader(header ?? Array.from({ length: width }, (_, i) => String(i)), wanted);
  requireRows(body.length * reading.chains.length, rowsAllowed);

  const builder = new TableBuilder(reading);
  const headerLine = head[start - 1];
  let [cells, line]: [string[], number] = [[], 0];
  const row: Row = {
    number: (position) => numberIn(cells[position]),
    label: (position) => cells[position],
    refuse: (position, name) => refuseCell(cells[position], name, line + 1),
  };
  eachRow(
    body.map((index) => lines[index]),
    separator,
    (found, index) => {
      cells = found;
      line = body[index];
      // Files that were joined repeat their header.
      if (lines[line] === headerLine) builder.startPart();
      else builder.add(row);
    },
  );
  return builder.finish(warmUpRows > 0 ? "Stan's warm-up rows were left out." : undefined);
}
