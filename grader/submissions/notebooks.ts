import { messageOf, UnreadableSubmission } from "../core/errors.ts";
import { itemsOf } from "../core/json.ts";
import type { Language } from "../core/language.ts";
import type { Cell } from "../core/source-file.ts";
import { LANGUAGES, languageNamed } from "../languages/registry.ts";
import { type Includes, NO_INCLUDES } from "./includes.ts";

export interface NotebookCell extends Cell {
  language: Language;
}

const IN_NOTEBOOKS = LANGUAGES.filter(({ notebook }) => notebook);

export function plainCell(language: Language, code: string): Omit<NotebookCell, "firstLine"> | undefined {
  if (!language.notebook?.plainCell) return { language, code };
  const cell = language.notebook.plainCell(code);
  return cell && { ...cell, language: languageNamed(cell.language) };
}

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A field of JSON that may have any shape. */
export const field = (json: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], json);

/** Jupyter saves a text whole, or as a list of its lines. */
export function savedText(saved: unknown): string {
  const parts = Array.isArray(saved) ? saved : [saved];
  return parts.filter((part) => typeof part === "string").join("");
}

export const sourceOf = (cell: unknown): string =>
  withLineFeeds(savedText(field(cell, "source") ?? field(cell, "input")));

function languageOf(notebook: unknown, sources: string[]): Language {
  const stated = [["kernelspec", "language"], ["language_info", "name"], ["kernelspec", "name"], ["language"]]
    .map((keys) => field(notebook, "metadata", ...keys))
    .filter((name): name is string => typeof name === "string" && name !== "");
  const [known] = stated.flatMap((name) =>
    IN_NOTEBOOKS.filter((language) => language.notebook?.kernel.test(name)),
  );
  const typicalCells = (language: Language) =>
    sources.filter((source) => language.notebook?.typicalCell.test(source)).length;
  const [likeliest] = IN_NOTEBOOKS.toSorted((a, b) => typicalCells(b) - typicalCells(a));
  // Cells that are plainly in another language outrank the kernel, which is easily saved wrong.
  const isPlain = typicalCells(likeliest) >= Math.max(1, sources.filter(Boolean).length / 3);
  if (known) return isPlain && typicalCells(known) === 0 ? likeliest : known;
  const other = stated.find((name) => /^(?:octave|matlab|c\+\+|java|typescript|deno|scala|bash)/i.test(name));
  if (other)
    throw new UnreadableSubmission(`its kernel is ${other.slice(0, 40)}. Use a Python, R or Julia kernel.`);
  return likeliest;
}

export const hasConflict = (text: string): boolean => /^<{7} /m.test(text) && /^>{7} /m.test(text);
export const CONFLICT =
  "it holds an unfinished Git merge. In a text editor, keep one side of each <<<<<<< to >>>>>>>, and delete the marks.";

/** One cell, with the cells of each notebook that it runs in the place of that line. */
function cellsOf(source: string, language: Language, number: number, includes: Includes): NotebookCell[] {
  const lines = source.split("\n");
  const between = (from: number, to?: number): NotebookCell[] => {
    const cell = plainCell(language, lines.slice(from, to).join("\n"));
    return cell?.code.trim() ? [{ ...cell, number, firstLine: from + 1 }] : [];
  };
  let start = 0;
  const earlier = lines.flatMap((line, at) => {
    const name = language.notebook?.runsNotebook?.exec(line)?.[1];
    if (!name) return [];
    const before = between(start, at);
    start = at + 1;
    return [...before, ...includes.read(name, jupyterCells)];
  });
  return [...earlier, ...between(start)];
}

export interface Notebook {
  cells: NotebookCell[];
  kernel?: string;
  /** The cells of every type, as they were saved. */
  saved: unknown[];
}

/** The code cells of a Jupyter notebook, of format 3 or 4. Cells of every type count in the numbering. */
export function readJupyter(text: string, includes: Includes): Notebook {
  let notebook: unknown;
  try {
    notebook = JSON.parse(text);
  } catch (error) {
    if (hasConflict(text)) throw new UnreadableSubmission(CONFLICT);
    const position = /position \d+/.exec(messageOf(error))?.[0];
    throw new UnreadableSubmission(
      `it is not valid JSON${position ? ` (at ${position})` : ""}. Open it in Jupyter and save it again.`,
    );
  }
  const sheets = field(notebook, "worksheets") ?? [notebook];
  if (!itemsOf(sheets).some((sheet) => Array.isArray(field(sheet, "cells")))) {
    throw new UnreadableSubmission("it holds no list of cells. Open it in Jupyter and save it again.");
  }
  const saved = itemsOf(sheets).flatMap((sheet) => itemsOf(field(sheet, "cells")));
  const sources = saved.map((cell) => (field(cell, "cell_type") === "code" ? sourceOf(cell) : ""));
  const language = languageOf(notebook, sources);
  const kernel = field(notebook, "metadata", "kernelspec", "name");
  return {
    cells: sources.flatMap((source, at) => cellsOf(source, language, at + 1, includes)),
    kernel: typeof kernel === "string" ? kernel.toLowerCase() : undefined,
    saved,
  };
}

export const jupyterCells = (text: string, includes: Includes = NO_INCLUDES): NotebookCell[] =>
  readJupyter(text, includes).cells;
