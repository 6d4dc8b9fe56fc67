import { readFileSync, statSync } from "node:fs";
import { type Options, stringify } from "csv-stringify/sync";
import Papa from "papaparse";
import { GradeError } from "../../core/errors.ts";
import { inMegabytes, MEGABYTE } from "../../submissions/limits.ts";
import { classOnDemand } from "./on-demand.ts";

const MAX_BYTES = 100 * MEGABYTE;
const DELIMITERS = [",", ";", "\t"];

export interface Table {
  delimiter: string;
  /** Every row of the file, the empty ones too, so that an index gives a spreadsheet's row number. */
  rows: string[][];
  /** The index of the header among the rows. */
  header: number;
  /** Line breaks within its cells may have been of another kind in the file. */
  hasChangedBreaks?: boolean;
}

function textOf(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new GradeError(
      `${file} is not UTF-8 text. Save it from your spreadsheet as "CSV UTF-8" or as .xlsx.`,
    );
  }
}

/** It is given the cells trimmed, and in lower case. */
type HeaderTest = (cells: string[]) => boolean;

const headerAmong = (rows: string[][], isHeader: HeaderTest): number =>
  rows.findIndex((cells) => isHeader(cells.map((cell) => cell.trim().toLowerCase())));

async function readSheet(file: string, isHeader: HeaderTest): Promise<Table | undefined> {
  const sheets = await (await classOnDemand.workbook()).readWorkbook(file);
  const [sheet, other] = sheets.filter(({ rows }) => headerAmong(rows, isHeader) >= 0);
  if (other)
    throw new GradeError(
      `${file} has marks in both "${sheet.name}" and "${other.name}". Keep them in one sheet.`,
    );
  if (!sheet) return undefined;
  return {
    delimiter: ",",
    hasChangedBreaks: true,
    rows: sheet.rows,
    header: headerAmong(sheet.rows, isHeader),
  };
}

/** Reads a CSV or an .xlsx file. Gives undefined if no row is the header. */
export async function readTable(file: string, isHeader: HeaderTest): Promise<Table | undefined> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new GradeError(`There is no file ${file}. Check the path.`);
  if (stats.size > MAX_BYTES)
    throw new GradeError(`${file} is larger than the limit of ${inMegabytes(MAX_BYTES)}.`);
  return /\.xlsx$/i.test(file) ? readSheet(file, isHeader) : readCsv(file, isHeader);
}

/** With whichever separator makes one of its rows the header. */
function readCsv(file: string, isHeader: HeaderTest): Table | undefined {
  const saved = textOf(file);
  const text = saved.replace(/\r\n?/g, "\n");
  for (const delimiter of DELIMITERS) {
    const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const header = headerAmong(rows, isHeader);
    if (header < 0) continue;
    const broken = errors.find(({ row = 0 }) => row >= header);
    if (broken)
      throw new GradeError(
        `${file}, row ${(broken.row ?? 0) + 1}: a quotation mark is not closed. Mend it, or remove it.`,
      );
    return { delimiter, rows, header, hasChangedBreaks: text !== saved };
  }
  return undefined;
}

export const isBlankRow = (cells: string[]): boolean => cells.every((cell) => cell.trim() === "");

/** The filled rows below the header. `cell` takes the headings that a column may go by, in lower case. */
export function* filledRows({ rows, header }: Table) {
  const headings = rows[header].map((cell) => cell.trim().toLowerCase());
  for (const [index, row] of rows.entries()) {
    if (index <= header || isBlankRow(row)) continue;
    const cell = (...names: string[]) => row[headings.findIndex((one) => names.includes(one))]?.trim() ?? "";
    yield { number: index + 1, cell, isTooLong: !isBlankRow(row.slice(headings.length)) };
  }
}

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

/** A maximum may group its thousands, as in 1,000.00. NaN for 1,000, which may be one or a thousand. */
export function readMaximum(cell: string): number {
  const [, whole, decimals] = /^(\d{1,3}(?:[.,'’]\d{3})+)([.,]\d\d?)?$/.exec(cell.trim()) ?? [];
  if (whole === undefined) return readMark(cell);
  return decimals === undefined ? Number.NaN : readMark(whole.replace(/\D/g, "") + decimals);
}

export type Cell = string | number | undefined;

/** A leading space or line break does not stop every spreadsheet from seeing a formula. */
const looksLikeFormula = (cell: Cell): boolean =>
  typeof cell === "string" && !/^-?[\d.,]*$/.test(cell) && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell);

/** Whether `toCsv` gives a cell back exactly as the table's file held it. */
export const survives = (cell: string, { hasChangedBreaks }: Table): boolean =>
  !looksLikeFormula(cell) && !(hasChangedBreaks && cell.includes("\n"));

/** A CSV in which no text can act as a formula. Excel needs the byte-order mark to read accents. */
export function toCsv(rows: Cell[][], delimiter = ",", options: Options = {}): string {
  const bom = rows.some((cells) => cells.some((cell) => /\P{ASCII}/u.test(String(cell))));
  const guarded = rows.map((cells) => cells.map((cell) => (looksLikeFormula(cell) ? `'${cell}` : cell)));
  return stringify(guarded, { delimiter, bom, quoted_match: /[;\t]/, ...options });
}
