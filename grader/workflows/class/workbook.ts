/** The sheets of an .xlsx file, as the text that a CSV of them would hold. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import readXlsxFile from "read-excel-file/node";
import { GradeError, messageOf } from "../../core/errors.ts";
import { toFigures } from "../../core/numbers.ts";
import { withUnpacked } from "./unpacked.ts";

/** The built-in number formats 0% and 0.00%. */
const PERCENT_FORMATS = ["9", "10"];

const tagsIn = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\b[^>]*>`, "g")) ?? [];
const attribute = (tag: string, name: string): string =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? "";

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/** A cell that shows 10% holds 0.1, and the reader gives no formats. Each such cell is given as `C2=0.1`. */
function percentCells(file: string): Promise<Set<string>> {
  const isWanted = (path: string): boolean => /^xl\/(?:styles|worksheets\/[^/]+)\.xml$/.test(path);
  return withUnpacked(file, isWanted, async (folder, paths) => {
    const xml = paths.map((path) => readFileSync(join(folder, path), "utf8")).join("");
    const custom = tagsIn(xml, "numFmt").filter((tag) =>
      attribute(tag, "formatCode")
        .replace(/&quot;.*?&quot;|\\./g, "")
        .includes("%"),
    );
    const formats = [...PERCENT_FORMATS, ...custom.map((tag) => attribute(tag, "numFmtId"))];
    const styles = tagsIn(/cellXfs\b.*cellXfs>/s.exec(xml)?.[0] ?? "", "xf");
    const isPercent = (tag: string): boolean =>
      formats.includes(attribute(styles[Number(attribute(tag, "s"))] ?? "", "numFmtId"));
    const cells = xml.matchAll(/(<(?:\w+:)?c\s[^>]*[^/]>)(?:(?!c>).)*?<(?:\w+:)?v>([^<]*)/gs);
    return new Set(
      [...cells].flatMap(([, tag, value]) =>
        isPercent(tag) ? `${attribute(tag, "r")}=${Number(value)}` : [],
      ),
    );
  });
}

export async function readWorkbook(file: string): Promise<{ name: string; rows: string[][] }[]> {
  try {
    const percents = await percentCells(file);
    const textOf = (cell: unknown, place: string): string => {
      if (cell instanceof Date) return cell.toISOString().slice(0, 16).replace("T", " ");
      const isPercent = typeof cell === "number" && percents.has(`${place}=${cell}`);
      return isPercent ? `${toFigures(100 * cell, 12)}%` : String(cell ?? "");
    };
    return (await readXlsxFile(file, { trim: false })).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, row) => cells.map((cell, at) => textOf(cell, `${columnName(at)}${row + 1}`))),
    }));
  } catch (error) {
    throw new GradeError(
      `${file} cannot be read as a workbook (${messageOf(error)}). Save it again, or as "CSV UTF-8".`,
    );
  }
}
