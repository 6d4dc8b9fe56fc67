import Papa from "papaparse";
import { remember } from "../../core/memo.ts";
import { thousands } from "../../core/words.ts";
import { type ColumnPositions, columnPositions, namesAColumn } from "./columns.ts";
import { isComment, tableLines } from "./stan.ts";
import { excerpt, MAX_ROWS, UnreadableDraws } from "./unreadable.ts";

/** The rows of one file that share a chain label, in the file's order. */
export interface ChainFile {
  /** The draws of each of the task's columns. */
  columns: number[][];
  /** Empty if the file does not number its draws. */
  iterations: number[];
}

export interface Table {
  runs: ChainFile[];
  rows: number;
  notes: string[];
  /** The heading of a column of weights, which are not applied. */
  weights?: string;
}

/** In order of preference. A space stands for any run of white space. */
const SEPARATORS = [";", "\t", "|", ",", " "];
/** How many lines are searched for the separator and the header. */
const HEAD_LINES = 50;
const NOT_FINITE = /^([-+]?(nan|na|inf|infinity))?$/i;

/** NaN for a cell that is empty or holds no number. */
function numberIn(cell = ""): number {
  const value = Number(cell);
  if (Number.isNaN(value)) return Number(cell.replace(",", ".").replace("−", "-"));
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

function addRow(
  run: ChainFile,
  cells: string[],
  positions: ColumnPositions,
  wanted: string[],
  line: number,
): void {
  for (let column = 0; column < wanted.length; column++) {
    const cell = cells[positions.values[column]];
    const value = numberIn(cell);
    if (!Number.isFinite(value)) refuseCell(cell, wanted[column], line);
    run.columns[column].push(value);
  }
  if (positions.iteration !== undefined) run.iterations.push(numberIn(cells[positions.iteration]));
}

/** Reads the wanted columns of one file. Its errors complete a sentence that starts with the file's name. */
export function readTable(text: string, wanted: string[], rowsAllowed: number): Table {
  if (text.includes("\0")) {
    throw new UnreadableDraws("is not plain text. Save the draws as CSV in UTF-8, not in a binary format.");
  }
  const lines = text.split(/\r\n?|\n/, 2 * MAX_ROWS + 1);
  const { indices, warmUpRows } = tableLines(lines);
  const head = indices.slice(0, HEAD_LINES).map((index) => lines[index]);
  const separator = separatorOf(head);
  const headRows = rowsOf(head, separator);
  const found = findHeader(headRows, lines.slice(0, indices[0]).filter(isComment), wanted);
  if (!found || found.start === indices.length) {
    throw new UnreadableDraws(`has no rows of draws${warmUpRows > 0 ? " after the warm-up" : ""}.`);
  }
  const { start, header, width } = found;
  const body = indices.slice(start);
  if (body.length > rowsAllowed || lines.length > 2 * MAX_ROWS) {
    throw new UnreadableDraws(
      `goes past the limit of ${thousands(MAX_ROWS)} rows for a task. Thin the chains.`,
    );
  }
  const positions = columnPositions(header, width, wanted);

  const runs = new Map<string, ChainFile>();
  const headerLine = head[start - 1];
  let joinedFiles = 0;
  let above: { cells: string[]; run: ChainFile } | undefined;
  eachRow(
    body.map((index) => lines[index]),
    separator,
    (cells, row) => {
      if (lines[body[row]] === headerLine) {
        joinedFiles++;
        above = undefined;
        return;
      }
      if (!above || positions.labels.some((position) => cells[position] !== above?.cells[position])) {
        const label = positions.labels.reduce(
          (key, position) => `${key},${cells[position]}`,
          `${joinedFiles}`,
        );
        above = {
          cells,
          run: remember(runs, label, () => ({ columns: wanted.map(() => []), iterations: [] })),
        };
      }
      addRow(above.run, cells, positions, wanted, body[row] + 1);
    },
  );
  const notes = [positions.assumption, warmUpRows > 0 ? "Stan's warm-up rows were left out." : undefined];
  return {
    runs: [...runs.values()],
    rows: body.length - joinedFiles,
    notes: notes.filter((note) => note !== undefined),
    weights: positions.weight === undefined ? undefined : header?.[positions.weight],
  };
}
