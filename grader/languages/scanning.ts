/**
 * Shared by the scanners, which find names from text alone. A driver has the last word, but the search may read
 * 2,000 files, in languages that are not installed, and with syntax errors.
 */

import { splitOuter } from "../core/brackets.ts";
import type { ScannedName } from "../core/language.ts";

/** Anything past ASCII counts as a letter: Unicode classes would take milliseconds to compile at each start. */
const NAME = String.raw`(?!\d)[\w.$\x80-\uffff]{1,100}`;
/** A pattern in which NAME stands for any name. */
export const withNames = (source: string, flags = "") =>
  new RegExp(
    source.replaceAll("NAME", () => NAME),
    flags,
  );

export const BLANK_VALUE = /^(?:None|\.\.\.|NULL|NA\w*|null|undefined|"")(?: as [^=]*)?;?$/;
const EMPTY_BODY =
  /\{ ?(?:(?:throw new \w+|stop)\(""(?:, call\. ?= ?\w+)?\);?|NULL|NA)? ?\};?$|\) ?stop\(""\)$/;
export const ASSIGNS = /(?<![=!<>:+*/%&|^@-])=(?![=>])/g;
const BARE_NAME = withNames(String.raw`^[([{*.\s]*(?:"?NAME"?:\s*)?(NAME)[)\]}\s]*$`);
export const captured = (text: string, names: RegExp): string[] =>
  Array.from(text.matchAll(names), (match) => match.slice(1).join(""));
export const asAnswers = (names: string[]): ScannedName[] => names.map((name) => [name, true]);
export const hasBody = (statement: string) =>
  !EMPTY_BODY.test(
    statement
      .slice(-1000)
      .replace(/\s+/g, " ")
      .replace(/"[^"]*"/g, '""'),
  );

/** The names in an assignment's target, which may unpack a tuple or carry a type. */
export function targetsOf(target: string): string[] {
  const [untyped = ""] = splitOuter(target, /:/g);
  return untyped.split(",").flatMap((part) => BARE_NAME.exec(part.slice(0, 300))?.[1] ?? []);
}

/** `fit.mean = 1` sets an attribute, in a language whose names hold no dots. */
export const withoutAttributes = (names: ScannedName[]): ScannedName[] =>
  names.filter(([name]) => !name.includes("."));

export const splitAtSemicolons = (statement: string): string[] =>
  statement.includes(";") ? splitOuter(statement, /;/g) : [statement.trim()];
