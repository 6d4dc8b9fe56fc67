/** Tables of text, such as CSV. */
import Papa from "papaparse";
import { range } from "../../../../reference/numerics/arrays.ts";
import { cellsUsed, namesAColumn, readHeader, type Wanted } from "./columns.ts";
import { Lines } from "./lines.ts";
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

/** `split` is slower on short lines. */
function firstCells(line: string, separator: string, count: number): string[] {
  const cells: string[] = [];
  for (let start = 0; start <= line.length && cells.length < count; ) {
    const next = line.indexOf(separator, start) + 1 || line.length + 1;
    cells.push(line.slice(start, next - 1));
    start = next;
  }
  return cells;
}

/** R quotes each row's number, which is no reason for the slow reading that quotes need. */
function withBareRowName(line: string, separator: string): string {
  if (line[0] !== '"') return line;
  const end = line.indexOf(separator);
  return line[end - 1] === '"' && end > 2 ? line.slice(1, end - 1) + line.slice(end) : line;
}

/**
 * The cells of each line. Those after the first `count` may be left out. A chain repeats its row at each rejection,
 * and such a line may get the very same list as the one above.
 */
function cellsOf(lines: string[], separator: string, count = Infinity): string[][] {
  const tidy = separator === " " ? lines.map((line) => line.trim().replace(/\s+/g, " ")) : lines;
  const rows: string[][] = [];
  for (let row = 0; row < tidy.length; row++) {
    if (row > 0 && tidy[row] === tidy[row - 1]) {
      rows.push(rows[row - 1]);
      continue;
    }
    const bare = withBareRowName(tidy[row], separator);
    if (bare.includes('"'))
      return Papa.parse<string[]>(tidy.join("\n"), { delimiter: separator, newline: "\n" }).data;
    rows.push(firstCells(bare, separator, count));
  }
  return rows;
}

/** Line by line, so that a stray quote in a title does not swallow the header. */
const rowsOf = (lines: string[], separator: string): string[][] =>
  lines.flatMap((line) => cellsOf([line], separator));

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
  const lines = new Lines(text, 2 * MAX_ROWS + 1);
  const lineAt = (index: number): string => lines.at(index);
  const { indices, warmUpRows } = tableLines(lines);
  const head = indices.slice(0, HEAD_LINES).map(lineAt);
  const separator = separatorOf(head);
  const headRows = rowsOf(head, separator);
  const found = findHeader(
    headRows,
    range(indices[0] ?? 0)
      .map(lineAt)
      .filter(isComment),
    wanted.names,
  );
  if (!found || found.start === indices.length) {
    throw new UnreadableDraws(`has no rows of draws${warmUpRows > 0 ? " after the warm-up" : ""}.`);
  }
  const { start, header, width } = found;
  const rows = indices.length - start;
  requireRows(lines.length > 2 * MAX_ROWS ? Infinity : rows, rowsAllowed);
  const reading = readHeader(header ?? Array.from({ length: width }, (_, i) => String(i)), wanted);
  requireRows(rows * reading.chains.length, rowsAllowed);

  const builder = new TableBuilder(reading);
  const headerLine = head[start - 1];
  let [cells, line]: [string[], number] = [[], 0];
  let isRepeat = false;
  const numbers = new Float64Array(cellsUsed(reading));
  const row: Row = {
    number(position) {
      if (!isRepeat) numbers[position] = numberIn(cells[position]);
      return numbers[position];
    },
    label: (position) => cells[position],
    refuse: (position, name) => refuseCell(cells[position], name, line + 1),
  };
  for (let first = start; first < indices.length; first += BLOCK_LINES) {
    const block = indices.slice(first, first + BLOCK_LINES).map(lineAt);
    cellsOf(block, separator, numbers.length).forEach((found, offset) => {
      isRepeat = found === cells;
      cells = found;
      line = indices[first + offset];
      // Files that were joined repeat their header.
      if (block[offset] === headerLine) builder.startPart();
      else builder.add(row);
    });
  }
  return builder.finish(warmUpRows > 0 ? "Stan's warm-up rows were left out." : undefined);
}
