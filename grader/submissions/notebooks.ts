import { messageOf, UnreadableSubmission } from "../core/errors.ts";
import { itemsOf } from "../core/json.ts";
import type { Language } from "../core/language.ts";
import type { Cell } from "../core/source-file.ts";
import { dedent } from "../languages/python/magics.ts";
import { LANGUAGES, languageNamed } from "../languages/registry.ts";

export interface NotebookCell extends Cell {
  language: Language;
}

const FENCE = /^((?:\s|>){0,40})(`{3,}|~{3,})(.*)$/;
const CHUNK_HEADER = /^\{\s*(\w+)(?=[\s,}])/;
const NOT_RUN_IN_HEADER = /\beval\s*=\s*(?:FALSE|F|false)\b/;
const NOT_RUN_IN_BODY = /^#\| *eval *[:=] *(?:false|F|no)\b/i;

const IN_NOTEBOOKS = LANGUAGES.filter(({ notebook }) => notebook);

const languageOfChunk = (header: string): Language | undefined =>
  IN_NOTEBOOKS.find(({ name }) => name === CHUNK_HEADER.exec(header)?.[1].toLowerCase());

function plainCell(language: Language, code: string): Pick<NotebookCell, "language" | "code"> | undefined {
  if (!language.notebook?.plainCell) return { language, code };
  const cell = language.notebook.plainCell(code);
  return cell && { ...cell, language: languageNamed(cell.language) };
}

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A field of JSON that may have any shape. */
const field = (json: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], json);

function sourceOf(cell: unknown): string {
  const source = field(cell, "source") ?? field(cell, "input");
  const parts = Array.isArray(source) ? source : [source];
  return withLineFeeds(parts.filter((part) => typeof part === "string").join(""));
}

function languageOf(notebook: unknown, sources: string[]): Language {
  const stated = [["kernelspec", "language"], ["language_info", "name"], ["kernelspec", "name"], ["language"]]
    .map((keys) => field(notebook, "metadata", ...keys))
    .filter((name): name is string => typeof name === "string" && name !== "");
  const [known] = stated.flatMap((name) =>
    IN_NOTEBOOKS.filter((language) => language.notebook?.kernel.test(name)),
  );
  if (known) return known;
  const other = stated.find((name) =>
    /^(?:julia|octave|matlab|c\+\+|java|typescript|deno|scala|bash)/i.test(name),
  );
  if (other) throw new UnreadableSubmission(`its kernel is ${other.slice(0, 40)}. Use a Python or R kernel.`);
  const typicalCells = (language: Language) =>
    sources.filter((source) => language.notebook?.typicalCell.test(source)).length;
  return IN_NOTEBOOKS.toSorted((a, b) => typicalCells(b) - typicalCells(a))[0];
}

/** The code cells of a Jupyter notebook, of format 3 or 4. Cells of every type count in the numbering. */
export function jupyterCells(text: string): NotebookCell[] {
  let notebook: unknown;
  try {
    notebook = JSON.parse(text);
  } catch (error) {
    const position = /position \d+/.exec(messageOf(error))?.[0];
    throw new UnreadableSubmission(
      `it is not valid JSON${position ? ` (at ${position})` : ""}. Open it in Jupyter and save it again.`,
    );
  }
  const sheets = field(notebook, "worksheets") ?? [notebook];
  if (!itemsOf(sheets).some((sheet) => Array.isArray(field(sheet, "cells")))) {
    throw new UnreadableSubmission("it holds no list of cells. Open it in Jupyter and save it again.");
  }
  const sources = itemsOf(sheets)
    .flatMap((sheet) => itemsOf(field(sheet, "cells")))
    .map((cell) => (field(cell, "cell_type") === "code" ? sourceOf(cell) : ""));
  const language = languageOf(notebook, sources);
  return sources.flatMap((code, at) => {
    const cell = plainCell(language, code);
    return cell?.code.trim() ? [{ ...cell, number: at + 1, firstLine: 1 }] : [];
  });
}

interface Fenced {
  margin: string;
  fence: string;
  header: string;
  firstLine: number;
  lines: string[];
}

function fencedBlocks(text: string): Fenced[] {
  const blocks: Fenced[] = [];
  let open: Fenced | undefined;
  for (const [at, line] of text.split("\n").entries()) {
    const [, margin, fence, rest] = FENCE.exec(line) ?? [];
    const header = rest?.trim();
    // As in knitr, a chunk's header also ends a block that was left open.
    const opens =
      fence && !header.includes("```") && (!open || (fence === open.fence && languageOfChunk(header)));
    if (opens) {
      open = { margin, fence, header, firstLine: at + 2, lines: [] };
      blocks.push(open);
    } else if (open && fence?.startsWith(open.fence) && header === "") open = undefined;
    else open?.lines.push(line.startsWith(open.margin) ? line.slice(open.margin.length) : line);
  }
  return blocks;
}

const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** The chunks, after a cell that defines the front matter's `params` if their language takes them. */
export async function withParameters(text: string, cells: NotebookCell[]): Promise<NotebookCell[]> {
  const [, frontMatter = ""] = FRONT_MATTER.exec(withLineFeeds(text)) ?? [];
  const { language } = cells.find((cell) => cell.language.notebook?.parametersCode) ?? {};
  const code = /^params *:/m.test(frontMatter) && (await language?.notebook?.parametersCode?.(frontMatter));
  return language && code ? [{ language, code, firstLine: 1 }, ...cells] : cells;
}

/** The chunks of an R Markdown or Quarto file, but for those marked as not to be run. */
export function markdownCells(text: string): NotebookCell[] {
  return fencedBlocks(withLineFeeds(text))
    .flatMap((block) => {
      const language = languageOfChunk(block.header);
      return language ? [{ ...block, language }] : [];
    })
    .flatMap(({ header, firstLine, lines, language }, at) => {
      if (NOT_RUN_IN_HEADER.test(header) || dedent(lines).some((line) => NOT_RUN_IN_BODY.test(line)))
        return [];
      const cell = plainCell(language, lines.join("\n"));
      return cell ? [{ ...cell, number: at + 1, firstLine }] : [];
    });
}
