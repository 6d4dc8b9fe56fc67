import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { UnreadableSubmission } from "../core/errors.ts";
import type { Language } from "../core/language.ts";
import { CAUTIOUS_READ } from "../core/read-inside.ts";
import type { CodeFile, SourceFile } from "../core/source-file.ts";
import { LANGUAGES, languageOfScript } from "../languages/registry.ts";
import { inMegabytes, LIMITS } from "./limits.ts";
import {
  jupyterCells,
  markdownCells,
  type NotebookCell,
  withLineFeeds,
  withParameters,
} from "./notebooks.ts";

export type Format = Language | "yaml" | "jupyter" | "markdown";

/** Notepad adds `.txt` to whatever name it is given. */
const FORMATS: [RegExp, Format][] = [
  [/\.ya?ml(?:\.txt)?$/i, "yaml"],
  [/\.ipynb(?:\.txt|\.json)?$/i, "jupyter"],
  [/\.[rq]md$/i, "markdown"],
];

export const formatOf = (path: string): Format | undefined =>
  languageOfScript(path) ?? FORMATS.find(([end]) => end.test(path))?.[1];

const tooLarge = (what: string, limit: number) =>
  new UnreadableSubmission(
    `${what} larger than the limit of ${inMegabytes(limit)}. Keep data in files of its own.`,
  );

/** The text of a regular file. Throws `UnreadableSubmission` with a clause that gives the cause and the remedy. */
export function readText(file: string, maxBytes: number): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, CAUTIOUS_READ);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new UnreadableSubmission("it is not an ordinary file.");
    if (stats.size > maxBytes) throw tooLarge("it is", maxBytes);
    const text = new TextDecoder().decode(readFileSync(descriptor));
    if (!text.includes("\0")) return text;
    throw new UnreadableSubmission("it is not UTF-8 text (it may be UTF-16). Save it again as UTF-8.");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new UnreadableSubmission(`the system refuses to open it (${code}).`) : error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** One file for each language that the cells use. A second language gets a path of its own, as `work.Rmd#python`. */
function byLanguage(path: string, cells: NotebookCell[]): CodeFile[] {
  if (cells.reduce((sum, { code }) => sum + code.length, 0) > LIMITS.codeBytes) {
    throw tooLarge("its code is", LIMITS.codeBytes);
  }
  // Without any cell nothing runs, and the bundled language needs no further interpreter to find that out.
  const languages: Language[] = cells.length
    ? [...new Set(cells.map(({ language }) => language))]
    : LANGUAGES.filter(({ isBundled }) => isBundled);
  // The cell of `params` has no number, and does not count.
  const countOf = (language: Language) =>
    cells.filter((cell) => cell.language === language && cell.number).length;
  languages.sort((a, b) => countOf(b) - countOf(a));
  return languages.map((language, at) => ({
    language,
    path: at === 0 ? path : `${path}#${language.name}`,
    cells: cells
      .filter((cell) => cell.language === language)
      .map(({ code, number, firstLine }) => ({ code, number, firstLine })),
  }));
}

/** Reads `file`, which the submission knows as `path`. Throws as `readText` does. */
export async function readSource(file: string, path: string, format: Format): Promise<SourceFile[]> {
  if (format === "yaml") {
    return [{ path, text: withLineFeeds(readText(file, LIMITS.answersBytes)) }];
  }
  if (format === "jupyter") return byLanguage(path, jupyterCells(readText(file, LIMITS.notebookBytes)));
  const text = readText(file, LIMITS.codeBytes);
  if (format === "markdown") return byLanguage(path, await withParameters(text, markdownCells(text)));
  // Scripts that were exported from a notebook often keep its magics.
  const code = format.scanner.plainScript?.(withLineFeeds(text)) ?? withLineFeeds(text);
  return [{ language: format, path, cells: [{ code, firstLine: 1 }] }];
}
