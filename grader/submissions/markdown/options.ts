/** The options of a chunk or a document. Each value is R code, as in a chunk's header. */

import { parseDocument } from "yaml";
import { outerLevel, splitOuter } from "../../core/brackets.ts";
import { closingBracket } from "../../core/closing-bracket.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import { field } from "../notebooks.ts";
import type { Chunk } from "./pieces.ts";

export type Options = Partial<Record<string, string>>;

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|#.*?$`, "gms");
const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const SETS_DEFAULTS = /(?:knitr::)?opts_chunk\$set(?=\()/g;

/** The same length of code, with nothing to see in its strings and comments. */
const masked = (code: string): string => code.replace(STRING_OR_COMMENT, (text) => " ".repeat(text.length));

export const stringsIn = (code = ""): string[] =>
  (code.match(STRING) ?? []).map((text) => text.slice(1, -1).replace(/\\(.)/g, "$1"));

/** Whether code is only a string, or `c()` of several. */
export const isStrings = (code: string): boolean => /^(?:c\()?[\s,]*\)?$/.test(masked(code));

/** Undefined where only running the code can tell. */
export function truthOf(code: string): boolean | undefined {
  if (/^(?:FALSE|F|false|False)$/.test(code)) return false;
  // The document's format is unknown here, and a list of numbers picks lines of the chunk.
  const isTrue = /^(?:TRUE|T|true|True|(?:c\()?[-\d:, ()]+)$|\bis_\w+_output\(/.test(code);
  return isTrue || undefined;
}

/** Such as `label, eval = FALSE`. knitr also takes a space for the label's comma. */
function argumentsOf(text: string): Options {
  const options: Options = {};
  for (const part of splitOuter(text, /,/g, outerLevel(masked(text)))) {
    const named = /^(?:([^\s=]+) +)??([\w.]+) *=(?!=)/.exec(part.replace(/^(?:#.*\n\s*)+/, ""));
    const label = named ? named[1] : part;
    if (label) options.label ??= label;
    if (named) options[named[2]] = named.input.slice(named[0].length).trim();
  }
  return options;
}

/** YAML as R reads it, with each scalar as R code. Broken YAML gives nothing. */
function yamlAsCode(text: string): unknown {
  const customTags = ["!expr", "!r"].map((tag) => ({ tag, resolve: (code: string) => () => code }));
  const asCode = (_key: unknown, value: unknown): unknown => {
    if (typeof value === "function") return value();
    if (Array.isArray(value)) return `c(${value.join(", ")})`;
    return typeof value === "object" ? value : JSON.stringify(value);
  };
  return unlessThrown(() => parseDocument(text, { version: "1.1", customTags }).toJS({ reviver: asCode }));
}

/** Those of its header, overridden by those of its first `#|` lines. */
export function optionsOf({ header, lines }: Chunk): Options {
  const end = lines.findIndex((line) => !/^\s*#\|/.test(line));
  const stated = (end < 0 ? lines : lines.slice(0, end)).map((line) => line.replace(/^\s*#\| ?/, ""));
  if (!/^[^ :=]+ *:/.test(stated[0] ?? ""))
    return { ...argumentsOf(header), ...argumentsOf(stated.join(" ")) };
  const entries = Object.entries(yamlAsCode(stated.join("\n")) ?? {})
    .filter(([, value]) => typeof value === "string")
    .map(([name, value]) => [name.replaceAll("-", "."), value]);
  return { ...argumentsOf(header), ...Object.fromEntries(entries) };
}

export const frontMatterOf = (text: string): string => FRONT_MATTER.exec(text)?.[1] ?? "";

/** Quarto's `eval` for a whole document. */
export function quartoEval(frontMatter: string): string | undefined {
  const settings = yamlAsCode(frontMatter);
  return [["knitr", "opts_chunk", "eval"], ["execute", "eval"], ["eval"]]
    .map((keys) => field(settings, ...keys))
    .find((value) => typeof value === "string");
}

/**
 * Finds where code sets `eval` for the chunks after it. Gives the last value, if that is a constant and is surely
 * set, and else code that keeps the options in `variable`.
 */
export function defaultEvalIn(code: string, variable: string): { code: string; value?: string } {
  const plain = masked(code);
  let value: string | undefined;
  const rewritten = code.replace(SETS_DEFAULTS, (call: string, at: number) => {
    if (plain[at] === " ") return call;
    const start = at + call.length + 1;
    const end = closingBracket(plain, start, "()");
    const stated = argumentsOf(code.slice(start, end).replace(/\s#[^"'\n]*$/gm, "")).eval;
    if (stated === undefined) return call;
    const isSure = (at === 0 || code[at - 1] === "\n") && truthOf(stated) !== undefined;
    value = isSure ? stated : `${variable}$eval`;
    return `${variable} <- list`;
  });
  return { code: rewritten, value };
}
