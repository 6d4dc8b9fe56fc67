import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { UnreadableSubmission } from "../core/errors.ts";
import type { Language } from "../core/language.ts";
import { CAUTIOUS_READ } from "../core/read-inside.ts";
import type { CodeFile, SourceFile } from "../core/source-file.ts";
import { LANGUAGES, languageOfScript } from "../languages/registry.ts";
import type { FoundFile } from "./folders.ts";
import { includesOf, type Surroundings } from "./includes.ts";
import { LIMITS, tooLarge } from "./limits.ts";
import { CONFLICT, hasConflict, type NotebookCell, readJupyter, withLineFeeds } from "./notebooks.ts";
import { submissionsOnDemand } from "./on-demand.ts";
import type { TaskNames } from "./write-ups/sections.ts";

export type Format = Language | "yaml" | "jupyter" | "markdown";

/** Notepad adds `.txt` to whatever name it is given. */
const FORMATS: [RegExp, Format][] = [
  [/\.ya?ml(?:\.txt)?$/i, "yaml"],
  [/\.ipynb(?:\.txt|\.json)?$/i, "jupyter"],
  [/\.[rq]md$/i, "markdown"],
];

export const formatOf = (path: string): Format | undefined =>
  languageOfScript(path) ?? FORMATS.find(([end]) => end.test(path))?.[1];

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
  // Inline code and the cell of `params` have no number, and do not count.
  const countOf = (language: Language) =>
    cells.filter((cell) => cell.language === language && cell.number).length;
  languages.sort((a, b) => countOf(b) - countOf(a));
  return languages.map((language, at) => ({
    language,
    path: at === 0 ? path : `${path}#${language.name}`,
    cells: cells.filter((cell) => cell.language === language).map(({ language: _language, ...cell }) => cell),
  }));
}

/** Gives a document's write-ups to the first of its files. `content` is its Markdown, or a notebook's cells. */
async function withWriteUps(
  [first, ...others]: CodeFile[],
  content: string | unknown[],
  names?: TaskNames,
): Promise<CodeFile[]> {
  if (!names?.written.size) return [first, ...others];
  const { markdownBlocks, notebookBlocks, writeUpsOf } = await submissionsOnDemand.writeUps();
  const blocks = typeof content === "string" ? markdownBlocks(content) : notebookBlocks(content);
  const writeUps = writeUpsOf(blocks, names, first.language);
  return [writeUps.length > 0 ? { ...first, writeUps } : first, ...others];
}

/** Plain Markdown, as a file with no code. Throws as `readText` does. */
export async function readProse({ file, path }: FoundFile, names: TaskNames): Promise<CodeFile> {
  const text = withLineFeeds(readText(file, LIMITS.codeBytes));
  return (await withWriteUps(byLanguage(path, []), text, names))[0];
}

/** Throws as `readText` does. */
export async function readSource(
  { file, path }: FoundFile,
  format: Format,
  surroundings: Omit<Surroundings, "readText">,
  names?: TaskNames,
): Promise<SourceFile[]> {
  const readNotebook = (notebook: string) => withLineFeeds(readText(notebook, LIMITS.notebookBytes));
  const includes = includesOf(path, { ...surroundings, readText: readNotebook });
  if (format === "jupyter") {
    const { cells, kernel, saved } = readJupyter(readText(file, LIMITS.notebookBytes), includes);
    const files = byLanguage(path, cells).map((code) => ({ ...code, kernel }));
    return withWriteUps(files, saved, names);
  }
  const text = withLineFeeds(readText(file, format === "yaml" ? LIMITS.answersBytes : LIMITS.codeBytes));
  if (hasConflict(text)) surroundings.warn(CONFLICT);
  if (format === "yaml") return [{ path, text }];
  if (format === "markdown") {
    const { markdownCells, withParameters } = await submissionsOnDemand.markdown();
    const cells = await withParameters(text, markdownCells(text, includes, /\.qmd$/i.test(path)));
    return withWriteUps(byLanguage(path, cells), text, names);
  }
  const { plainScript, scriptCells } = format.scanner;
  // Scripts that were exported from a notebook often keep its magics.
  const cells = scriptCells?.(text) ?? [{ code: plainScript?.(text) ?? text, firstLine: 1 }];
  return [{ language: format, path, cells }];
}
