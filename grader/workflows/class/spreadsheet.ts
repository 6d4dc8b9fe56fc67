import { readFileSync, statSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import Papa from "papaparse";
import { GradeError } from "../../core/errors.ts";
import { inMegabytes, MEGABYTE } from "../../submissions/limits.ts";

const MAX_BYTES = 100 * MEGABYTE;
const DELIMITERS = [",", ";", "\t"];

export interface Table {
  delimiter: string;
  /** Every row of the file, the empty ones too, so that an index gives a spreadsheet's row number. */
  rows: string[][];
  /** The index of the header among the rows. */
  header: number;
}

function textOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new GradeError(`There is no file ${file}. Check the path.`);
  if (stats.size > MAX_BYTES)
    throw new GradeError(`${file} is larger than the limit of ${inMegabytes(MAX_BYTES)}.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new GradeError(`${file} is not UTF-8 text. Save it from your spreadsheet as "CSV UTF-8".`);
  }
}

/** Reads a CSV with whichever separator makes one of its rows the header. Gives undefined if none does. */
export function readTable(file: string, isHeader: (cells: string[]) => boolean): Table | undefined {
  const text = textOf(file).replace(/\r\n?/g, "\n");
  for (const delimiter of DELIMITERS) {
    const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const header = rows.findIndex((cells) => isHeader(cells.map((cell) => cell.trim().toLowerCase())));
    if (header < 0) continue;
    const broken = errors.find(({ row = 0 }) => row >= header);
    if (broken)
      throw new GradeError(
        `${file}, row ${(broken.row ?? 0) + 1}: a quotation mark is not closed. Mend it, or remove it.`,
      );
    return { delimiter, rows, header };
  }
  return undefined;
}

export const isBlankRow = (cells: string[]): boolean => cells.every((cell) => cell.trim() === "");

/** A mark with a decimal point or comma. NaN if the cell holds anything else. */
export function readMark(cell: string): number {
  const plain = cell
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/^'/, "")
    .replace(/^[−–]/, "-")
    .replace(",", ".");
  return /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d\d?)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

export type Cell = string | number | undefined;

/** A CSV in which no text can act as a formula. Excel needs the byte-order mark to read accents. */
export function toCsv(rows: Cell[][], delimiter = ","): string {
  const bom = rows.some((cells) => cells.some((cell) => /\P{ASCII}/u.test(String(cell))));
  const isMark = (cell: Cell): boolean => typeof cell === "number" || /^-?[\d.,]*$/.test(cell ?? "");
  // A leading space or line break does not stop every spreadsheet from seeing a formula.
  const guarded = rows.map((cells) =>
    cells.map((cell) =>
      isMark(cell) || !/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell as string) ? cell : `'${cell}`,
    ),
  );
  return stringify(guarded, { delimiter, bom, quoted_match: /[;\t]/ });
}
