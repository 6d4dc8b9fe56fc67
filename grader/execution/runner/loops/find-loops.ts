/** Finds the open-ended loops in some code, with the variables on which the end of each may depend. */

import { bracketStep } from "../../../core/brackets.ts";
import type { Language } from "../../../core/language.ts";

export interface Loop {
  /** Which of the texts it is in. */
  text: number;
  /** The offsets of its keyword, and of the end of that keyword and any bracketed head. */
  start: number;
  headEnd: number;
  /** The variables that could end it, and those in the heads of the loops around it. */
  names: string[];
  sleeps: boolean;
}

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_.]*`;
const STATEMENT_START = String.raw`(?<=(?:^|[;{:)]|\belse)[ \t]{0,80})(?<![\p{L}\p{N}_.])`;
/** The part of a statement that names a count or a list, only to add to it. What nothing else reads cannot end a loop. */
const ADDITION = new RegExp(
  `${STATEMENT_START}(?:${[
    String.raw`${NAME}\s*(?:[-+]=|(?:\+\+|--)(?=\s*(?:[;}]|$)))`,
    String.raw`${NAME}\.(?:append|extend|push)\(`,
    String.raw`(?:push|append)!\(\s*${NAME}`,
    String.raw`(${NAME})\s*(?:=|<-)\s*(?:(?:c|rbind|(?:np\.)?append)\(\s*)?\1(?=\s*[-+,])`,
    String.raw`(${NAME})\[\[?length\(\2\)`,
  ].join("|")})`,
  "gmu",
);
/** Any way in which a function might keep a count of its own from call to call. */
const KEEPS_STATE = /\b(?:global|nonlocal|assign)\b|<<-|->>|\+\+|--|[-+*/]=|\b(?:append|push|pop|shift)/;
/** Progress that no variable shows: a stack of work has no trend, and an attribute may be a class's or a module's. */
const HIDES_PROGRESS = /\b(?:\w*pop\w*|shift|splice)!?\(|\w\.\w+\s*(?:[-+]=|\+\+|--)/;
const DEFINES_FUNCTION = /\b(?:def|function|lambda)\b|=>|->|\\\(|\)\s*=/;

const indentationAt = (code: string, offset: number): string =>
  /^[ \t]*/.exec(code.slice(code.lastIndexOf("\n", offset) + 1))?.[0] ?? "";

const nextCode = (code: string, from: number): number => from + code.slice(from).search(/\S|$/);

/** The offset after the brackets that open at `from`, or `from` if none do. */
function afterBrackets(code: string, from: number, opener: string): number {
  const first = nextCode(code, from);
  if (code[first] !== opener) return from;
  for (let at = first, depth = 0; at < code.length; at++) {
    depth += bracketStep(code[at]);
    if (depth === 0) return at + 1;
  }
  return code.length;
}

/** Where the statement at `start` ends, by its brackets and indentation. In doubt it takes in too much. */
function statementEnd(code: string, start: number, { scanner, driver }: Language): number {
  const { length: indent } = indentationAt(code, start);
  const nextLine = /\s*\n([ \t]*)(\{|else\b)?/y;
  for (let at = start, lineStart = start, depth = 0; at < code.length; at++) {
    depth += bracketStep(code[at]);
    if (depth < 0) return at;
    if (code[at] !== "\n" || depth > 0) continue;
    const line = code.slice(lineStart, at).trim();
    nextLine.lastIndex = at;
    const [, indentation = "", continuation] = nextLine.exec(code) ?? [];
    const isFirstLine = lineStart === start;
    lineStart = at;
    if (indentation.length > indent || continuation || scanner.outline.unfinished.test(line)) continue;
    const isClosed = isFirstLine || (driver.loops.closer?.test(code.slice(at)) ?? true);
    return isClosed ? at : code.length;
  }
  return code.length;
}

/** The first lines of the loops that lie around an offset, going by indentation. */
function headsAround(code: string, offset: number): string {
  let { length: indent } = indentationAt(code, offset);
  const lines = code.slice(0, offset).split("\n").reverse();
  const heads = lines.slice(0, 1);
  for (const line of lines) {
    const depth = line.search(/\S/);
    if (depth < 0 || depth >= indent) continue;
    indent = depth;
    heads.push(line);
  }
  return heads.filter((line) => /^\s*(?:for|while)\b/.test(line)).join(" ");
}

/** For each name, the statements that define it, at any depth. */
function definitionsIn(texts: string[], language: Language): Map<string, string[]> {
  const definitions = new Map<string, string[]>();
  for (const code of texts) {
    for (const { 0: line, index } of code.matchAll(/\S.*/g)) {
      const [, first, second] = language.scanner.outline.definition.exec(line) ?? [];
      const name = first ?? second;
      if (!name) continue;
      const statement = code.slice(index, statementEnd(code, index, language));
      definitions.set(name, [...(definitions.get(name) ?? []), statement]);
    }
  }
  return definitions;
}

/** The code of the student's own functions that a loop may call, however indirectly. */
function helpersOf(loop: string, definitions: Map<string, string[]>, name: RegExp): string {
  const reached = new Set([loop]);
  for (const code of reached) {
    for (const { 0: word, index } of code.matchAll(name)) {
      const isCalled = /^!?\s*\(/.test(code.slice(index + word.length));
      for (const definition of definitions.get(word) ?? definitions.get(`${word}!`) ?? []) {
        const isOwn = loop.includes(definition);
        if (!isOwn && (isCalled || DEFINES_FUNCTION.test(definition.split("\n", 1)[0])))
          reached.add(definition);
      }
    }
  }
  return [...reached].slice(1).join("\n");
}

/** The loops whose progress shows in their variables. One that may get on unseen is left out. */
export function findLoops(sources: string[], language: Language): Loop[] {
  const rules = language.driver.loops;
  const blank = (text: string): string => (/^\w/.test(text) ? text : text.replace(/[^\n]/g, " "));
  const texts = sources.map((source) => source.replace(language.scanner.outline.inert, blank));
  if (texts.some((code) => rules.isConcurrent.test(code))) return [];
  const definitions = definitionsIn(texts, language);
  return texts.flatMap((code, text) => {
    const tails = new Set<number>();
    return [...code.matchAll(rules.keyword)].flatMap(({ 0: keyword, index: start }): Loop[] => {
      if (tails.has(start)) return [];
      const keywordEnd = start + keyword.length;
      const headEnd = rules.hasBraces ? afterBrackets(code, keywordEnd, "(") : keywordEnd;
      const bracesEnd = rules.hasBraces ? afterBrackets(code, headEnd, "{") : headEnd;
      const statement = rules.hasBraces ? nextCode(code, headEnd) : start;
      let end = bracesEnd > headEnd ? bracesEnd : statementEnd(code, statement, language);
      if (keyword === rules.testsLast) {
        tails.add(nextCode(code, end));
        end = afterBrackets(code, code.indexOf("(", end), "(");
      }
      const loop = code.slice(start, end);
      const helpers = helpersOf(loop, definitions, rules.name);
      if (
        HIDES_PROGRESS.test(loop) ||
        KEEPS_STATE.test(helpers) ||
        rules.looksOutside.test(`${loop}\n${helpers}`)
      )
        return [];
      const head = `${headsAround(code, start)} ${code.slice(start, headEnd)}`;
      const read = `${head} ${code.slice(headEnd, end).replace(ADDITION, " ")} ${helpers}`;
      const names = [...new Set(read.match(rules.name))];
      return [{ text, start, headEnd, names, sleeps: /sleep/.test(loop + helpers) }];
    });
  });
}

/** One of the texts, with code added so that its loops take notes. A loop's id is its place in `loops`, from 1. */
export function withNotes(source: string, text: number, loops: Loop[], { driver }: Language): string {
  const insertions = loops.flatMap((loop, index): [number, string][] =>
    loop.text === text
      ? [
          [loop.start, driver.loops.onEntry(index + 1, indentationAt(source, loop.start))],
          [loop.headEnd, driver.loops.onTurn(index + 1, loop.names)],
        ]
      : [],
  );
  return insertions.reduceRight((code, [at, added]) => code.slice(0, at) + added + code.slice(at), source);
}
