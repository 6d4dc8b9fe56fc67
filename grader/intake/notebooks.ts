import { messageOf, UnreadableSubmission } from "../errors.ts";
import { dedent, plainCell } from "./magics.ts";
import type { Cell } from "./submission.ts";

export interface NotebookCell extends Cell {
  language: "python" | "r";
}

const FENCE = /^((?:\s|>){0,40})(`{3,}|~{3,})(.*)$/;
const CHUNK_HEADER = /^\{\s*(r|python)(?=[\s,}])/i;
const NOT_RUN_IN_HEADER = /\beval\s*=\s*(?:FALSE|F|false)\b/;
const NOT_RUN_IN_BODY = /^#\| *eval *[:=] *(?:false|F|no)\b/i;

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A field of JSON that may have any shape. */
const field = (json: unknown, ...keys: string[]): unknown =>
  keys.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], json);

const listOf = (json: unknown): unknown[] => (Array.isArray(json) ? json : []);

function sourceOf(cell: unknown): string {
  const source = field(cell, "source") ?? field(cell, "input");
  const parts = Array.isArray(source) ? source : [source];
  return withLineFeeds(parts.filter((part) => typeof part === "string").join(""));
}

function languageOf(notebook: unknown, sources: string[]): "python" | "r" {
  const stated = [["kernelspec", "language"], ["language_info", "name"], ["kernelspec", "name"], ["language"]]
    .map((keys) => field(notebook, "metadata", ...keys))
    .filter((name): name is string => typeof name === "string" && name !== "");
  if (/^(?:r|ir[\d.-]*|xr)$/i.test(stated[0] ?? "")) return "r";
  if (stated.some((name) => /py|conda/i.test(name))) return "python";
  const other = stated.find((name) =>
    /^(?:julia|octave|matlab|c\+\+|java|typescript|deno|scala|bash)/i.test(name),
  );
  if (other) throw new UnreadableSubmission(`its kernel is ${other.slice(0, 40)}. Use a Python or R kernel.`);
  const cellsWith = (pattern: RegExp) => sources.filter((source) => pattern.test(source)).length;
  return cellsWith(/^[\w.]+ *(?:<-|= *function\b)|^library\(/m) > cellsWith(/^(?:def|import|from|%)/m)
    ? "r"
    : "python";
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
  if (!listOf(sheets).some((sheet) => Array.isArray(field(sheet, "cells")))) {
    throw new UnreadableSubmission("it holds no list of cells. Open it in Jupyter and save it again.");
  }
  const sources = listOf(sheets)
    .flatMap((sheet) => listOf(field(sheet, "cells")))
    .map((cell) => (field(cell, "cell_type") === "code" ? sourceOf(cell) : ""));
  const language = languageOf(notebook, sources);
  return sources.flatMap((code, at) => {
    const cell = language === "r" ? { language, code } : plainCell(code);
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
      fence && !header.includes("```") && (!open || (fence === open.fence && CHUNK_HEADER.test(header)));
    if (opens) {
      open = { margin, fence, header, firstLine: at + 2, lines: [] };
      blocks.push(open);
    } else if (open && fence?.startsWith(open.fence) && header === "") open = undefined;
    else open?.lines.push(line.startsWith(open.margin) ? line.slice(open.margin.length) : line);
  }
  return blocks;
}

const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** The chunks, after a cell that defines the front matter's `params` if any chunk is in R. */
export async function withParameters(text: string, cells: NotebookCell[]): Promise<NotebookCell[]> {
  const [, frontMatter = ""] = FRONT_MATTER.exec(withLineFeeds(text)) ?? [];
  if (!/^params *:/m.test(frontMatter) || !cells.some(({ language }) => language === "r")) return cells;
  const code = (await import("./parameters.ts")).parametersCode(frontMatter);
  return code ? [{ language: "r", code, firstLine: 1 }, ...cells] : cells;
}

/** The R and Python chunks of an R Markdown or Quarto file, but for those marked as not to be run. */
export function markdownCells(text: string): NotebookCell[] {
  return fencedBlocks(withLineFeeds(text))
    .filter(({ header }) => CHUNK_HEADER.test(header))
    .flatMap(({ header, firstLine, lines }, at) => {
      if (NOT_RUN_IN_HEADER.test(header) || dedent(lines).some((line) => NOT_RUN_IN_BODY.test(line)))
        return [];
      const code = lines.join("\n");
      const cell = /^\{\s*r/i.test(header) ? ({ language: "r", code } as const) : plainCell(code);
      return cell ? [{ ...cell, number: at + 1, firstLine }] : [];
    });
}
