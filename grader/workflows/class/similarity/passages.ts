/** A student's code and prose as tokens, in a form that renaming and reformatting leave alone. */
import { isRecord, itemsOf } from "../../../core/json.ts";
import { describePlace } from "../../../core/place.ts";
import type { CodeFile } from "../../../core/source-file.ts";
import { formatOf } from "../../../submissions/read-source.ts";

/** A stretch of a file: a script, a cell or an answer. */
export interface Passage {
  /** Such as `work.ipynb, cell 3`. */
  place: string;
  lines: string[];
  tokens: string[];
  /** For each token, an index into `lines`. */
  lineOf: number[];
}

const CODE_TOKEN = /[A-Za-z_\x80-\uffff][\w\x80-\uffff]*|\.?\d[\w.]*|<-|\S/g;
const BOUND_NAME = /\b(?:def|function|class) +(\w+)|(\w+) *(?:<-|=(?!=))/g;
const KEYWORDS = new Set(
  "if elif else for while in return def function lambda import from with not and or".split(" "),
);
const WORD = /\p{L}{2,}/gu;

function passageOf(
  place: string,
  text: string,
  source: string,
  tokensIn: (line: string) => string[],
): Passage {
  const perLine = source.split("\n").map(tokensIn);
  const lineOf = perLine.flatMap((tokens, line) => tokens.map(() => line));
  return { place, lines: text.split("\n"), tokens: perLine.flat(), lineOf };
}

const lineBreaksOf = (text: string): string => text.replace(/[^\n]/g, "");

/** Comments and strings are dropped, and all numbers are alike. So are all names but a language's and a library's. */
export function codePassages({ path, cells, language }: CodeFile): Passage[] {
  const bare = cells.map(({ code }) => code.replace(language.scanner.outline.inert, lineBreaksOf));
  const bound = new Set(Array.from(bare.join("\n").matchAll(BOUND_NAME), (match) => match[1] ?? match[2]));
  const tokensIn = (line: string): string[] =>
    (line.match(CODE_TOKEN) ?? []).map((token, at, all) => {
      if (/^\.?\d/.test(token)) return "0";
      if (!/^[\w\x80-\uffff]/.test(token) || KEYWORDS.has(token)) return token === "<-" ? "=" : token;
      return all[at - 1] === "." || (all[at + 1] === "(" && !bound.has(token)) ? token : "name";
    });
  return cells.map(({ code, number }, at) =>
    passageOf(describePlace({ file: path, cell: number }), code, bare[at], tokensIn),
  );
}

const wordsIn = (line: string): string[] => line.toLowerCase().match(WORD) ?? [];

export const prosePassage = (place: string, text: string): Passage => passageOf(place, text, text, wordsIn);

/** The comments and strings of a file's code. */
export function remarkPassages({ path, cells, language }: CodeFile): Passage[] {
  return cells.map(({ code, number }) => {
    let [remarks, from] = ["", 0];
    for (const { 0: remark, index } of code.matchAll(language.scanner.outline.inert)) {
      remarks += `${lineBreaksOf(code.slice(from, index))} ${remark}`;
      from = index + remark.length;
    }
    return passageOf(describePlace({ file: path, cell: number }), code, remarks, wordsIn);
  });
}

/** The Markdown around a notebook's code. `text` is the file, which is known to be sound. */
export function markdownPassages(path: string, text: string): Passage[] {
  if (formatOf(path) === "markdown")
    return [passageOf(path, text, text.replace(/^```[\s\S]*?^```/gm, lineBreaksOf), wordsIn)];
  return itemsOf(JSON.parse(text).cells).flatMap((cell, at) =>
    isRecord(cell) && cell.cell_type === "markdown"
      ? prosePassage(describePlace({ file: path, cell: at + 1 }), [cell.source].flat().join(""))
      : [],
  );
}
