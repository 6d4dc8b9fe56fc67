/** The code that knitting an R Markdown or Quarto file would run, in order. */

import type { Language } from "../../core/language.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { type Includes, NO_INCLUDES } from "../includes.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import { type NotebookCell, plainCell, withLineFeeds } from "../notebooks.ts";
import {
  defaultEvalIn,
  frontMatterOf,
  isStrings,
  type Options,
  optionsOf,
  quartoEval,
  stringsIn,
  truthOf,
} from "./options.ts";
import { type Chunk, type Prose, piecesOf } from "./pieces.ts";

/** The language of options and of inline code. */
const HOST = LANGUAGES.find(({ notebook }) => notebook?.onlyIf) as Language;
const DEFAULTS_VARIABLE = ".chunk_defaults";
const INLINE_CODE = /(?<!``)`(?:r[ #]|\{r\} )([^`]+)`/g;
/** Other inline code only prints. */
const HAS_EFFECT = /<-|->|^[\s({]*[\w.]+ *=(?!=)|\b(?:assign|set\.seed|source|load|library)\(/;
const QUARTO_INCLUDE = /^\{\{< *include +"?([^">]+?)"? *>\}\}/;
const REFERENCE = /^[ \t]*<<(.+)>>[ \t]*$/gm;
const READS_CHUNKS = /^(?:knitr::)?read_chunk\((.*)\)/gm;
const SCRIPT_LABEL = /^#+ +(?:@knitr|----+) *(.*?)[ -]*$/m;
const READS_LINES = /^(?:[\w.]+::)?(?:readLines|read_lines|read_utf8)\(/;

/** What carries over from chunk to chunk, and into child documents. */
interface Knitting {
  /** The code of each labelled chunk. */
  labelled: Map<string, string>;
  /** The `eval` of a chunk that states none. */
  defaultEval: string;
  /** Takes a default of FALSE as TRUE. */
  ignoresDefault: boolean;
  /** How much more code `<<label>>` may bring in. */
  room: number;
}

/** One document within it. */
interface Part {
  knitting: Knitting;
  includes: Includes;
  /** What must hold for it to be knitted at all. */
  conditions: string[];
}

const isChunk = (piece: Chunk | Prose): piece is Chunk => "engine" in piece;
const labelOf = ({ label = "" }: Options): string => stringsIn(label)[0] ?? label;
const holdsCode = ({ lines }: Chunk): boolean => lines.some((line) => !/^\s*(?:#\||$)/.test(line));
/** knitr takes `c("a", "b")` and `"a, b"` alike. */
const namesIn = (code?: string): string[] => stringsIn(code).flatMap((text) => text.split(/ *[,;] */));

function languageOf(chunk: Chunk, options: Options): Language | undefined {
  const engine = stringsIn(options.engine)[0]?.toLowerCase() ?? chunk.engine;
  return LANGUAGES.find(({ name, notebook }) => notebook && name === engine);
}

function withReferences(code: string, knitting: Knitting, trail: string[] = []): string {
  return code.replace(REFERENCE, (line: string, label: string) => {
    const own = trail.includes(label) ? "" : (knitting.labelled.get(label) ?? "");
    knitting.room -= own.length + 1;
    if (knitting.room < 0) throw tooLarge("its code is", LIMITS.codeBytes);
    const margin = line.slice(0, line.indexOf("<"));
    return withReferences(own, knitting, [...trail, label]).replace(/^/gm, margin);
  });
}

/** Learns the labelled parts of the scripts that code passes to `read_chunk`. */
function readLabelledScripts(code: string, { knitting, includes }: Part): void {
  for (const [, parameters] of code.matchAll(READS_CHUNKS)) {
    const [name] = stringsIn(parameters);
    for (const { text } of name ? includes.read(name, (text) => [{ text }]) : []) {
      const [, ...parts] = text.split(SCRIPT_LABEL);
      for (let at = 0; at < parts.length; at += 2) knitting.labelled.set(parts[at], parts[at + 1].trim());
    }
  }
}

/** A chunk's own code, or that which its options put in its place. */
function codeOf(chunk: Chunk, options: Options, { knitting, includes }: Part) {
  const files = stringsIn(options.file ?? (READS_LINES.test(options.code ?? "") ? options.code : ""));
  if (files.length > 0) {
    const names = options.file && isStrings(options.file) ? files : files.slice(0, 1);
    return names.flatMap((name) => includes.read(name, (code) => [{ code, firstLine: 1 }]));
  }
  const borrowed = options["ref.label"] ? namesIn(options["ref.label"]) : [labelOf(options)];
  const lines =
    holdsCode(chunk) && !options["ref.label"] ? chunk.lines : borrowed.map((label) => `<<${label}>>`);
  return [{ code: withReferences(lines.join("\n"), knitting), firstLine: chunk.firstLine }];
}

/** Another language's code cannot ask R whether to run, and so does. */
function guarded(cell: NotebookCell, conditions: string[]): NotebookCell {
  const { onlyIf } = cell.language.notebook ?? {};
  if (conditions.length === 0 || !onlyIf) return cell;
  return { ...cell, code: onlyIf(conditions, cell.code), firstLine: cell.firstLine - 1 };
}

const childCells = (name: string, part: Part): NotebookCell[] =>
  part.includes.read(name, (text, includes) => documentCells(text, { ...part, includes }));

function chunkCells(chunk: Chunk, options: Options, number: number, part: Part): NotebookCell[] {
  const { knitting } = part;
  const condition = options.eval ?? (knitting.ignoresDefault ? "TRUE" : knitting.defaultEval);
  const language = languageOf(chunk, options);
  if (!language || truthOf(condition) === false) return [];
  const conditions = truthOf(condition) ? part.conditions : [...part.conditions, condition];
  const { child } = options;
  if (child) {
    return namesIn(child).flatMap((name) => {
      if (isStrings(child)) return childCells(name, { ...part, conditions });
      // An expression chooses among the documents that it names.
      const isChosen = `any(endsWith(as.character(${child}), ${JSON.stringify(name)}))`;
      return /md$/i.test(name) ? childCells(name, { ...part, conditions: [...conditions, isChosen] }) : [];
    });
  }
  return codeOf(chunk, options, part).flatMap((source) => {
    const { code, value } = defaultEvalIn(source.code, DEFAULTS_VARIABLE);
    if (value) knitting.defaultEval = conditions.length > 0 ? `${DEFAULTS_VARIABLE}$eval` : value;
    readLabelledScripts(code, part);
    const plain = code.trim() && plainCell(language, code);
    return plain ? [guarded({ ...source, ...plain, number }, conditions)] : [];
  });
}

function proseCells({ text, firstLine }: Prose, part: Part): NotebookCell[] {
  const included = QUARTO_INCLUDE.exec(text)?.[1];
  if (included) return childCells(included, part);
  return Array.from(text.matchAll(INLINE_CODE), ([, code]) => code.trim())
    .filter((code) => HAS_EFFECT.test(code))
    .map((code) => guarded({ language: HOST, code, firstLine }, part.conditions));
}

function documentCells(text: string, part: Part): NotebookCell[] {
  const pieces = piecesOf(text);
  const options = new Map(pieces.filter(isChunk).map((chunk) => [chunk, optionsOf(chunk)]));
  for (const [chunk, own] of options) {
    if (own.label && holdsCode(chunk)) part.knitting.labelled.set(labelOf(own), chunk.lines.join("\n"));
  }
  let number = 0;
  return pieces.flatMap((piece) => {
    if (!isChunk(piece)) return proseCells(piece, part);
    const own = options.get(piece) as Options;
    if (languageOf(piece, own)) number++;
    return chunkCells(piece, own, number, part);
  });
}

const definesSomething = ({ language, code }: NotebookCell): boolean =>
  language.scanner.definedNames(code).some(([name]) => name !== DEFAULTS_VARIABLE);

/** The cells, after one that defines the front matter's `params` if their language takes them. */
export async function withParameters(text: string, cells: NotebookCell[]): Promise<NotebookCell[]> {
  const frontMatter = frontMatterOf(withLineFeeds(text));
  const { language } = cells.find((cell) => cell.language.notebook?.parametersCode) ?? {};
  const code = /^params *:/m.test(frontMatter) && (await language?.notebook?.parametersCode?.(frontMatter));
  return language && code ? [{ language, code, firstLine: 1 }, ...cells] : cells;
}

export function markdownCells(source: string, includes = NO_INCLUDES, isQuarto = false): NotebookCell[] {
  const text = withLineFeeds(source);
  const defaultEval = (isQuarto && quartoEval(frontMatterOf(text))) || "TRUE";
  const knit = (ignoresDefault: boolean): NotebookCell[] => {
    const knitting = { labelled: new Map(), defaultEval, ignoresDefault, room: LIMITS.codeBytes };
    return documentCells(text, { knitting, includes, conditions: [] });
  };
  const cells = knit(false);
  // With running turned off throughout, the document only shows code that was run by hand.
  return cells.some(definesSomething) ? cells : knit(true);
}
