import { closingBracket } from "../../core/closing-bracket.ts";

/** Why something cannot be read as the wanted shape, as a sentence for the student. */
export class Misfit extends Error {}

export const PLUS_MINUS = /±|\+\/?-|\\pm/;

const LONGEST_QUOTE = 60;

/** The start of a student's text, on one line and without control characters. */
export function quoted(text: string): string {
  const start = text.slice(0, LONGEST_QUOTE).replace(/[\s\p{Cc}]+/gu, " ");
  return `"${start.trim()}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

/**
 * One spelling for each sign, and no spaces inside a number, so that the spaces that remain separate things.
 * Line breaks stay. Applying it twice changes nothing.
 */
export function plainSpelling(text: string): string {
  return (
    text
      // Compatibility normalisation would run 10⁻³ into 10-3, and 1½ into 11/2.
      .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^$&")
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .normalize("NFKC")
      .replace(/\{,\}/g, ",")
      .replace(/(?<![\d/^)}])\\[dt]?frac\{([\d.,]{1,40})\}\{([\d.,]{1,40})\}(?![\w^\\(!])/g, "$1/$2")
      .replace(/\\pm|\+\/?-/g, "±")
      .replace(/\\approx|[≈≃≅~]/g, "=")
      // Quotes keep a decimal comma apart from a list's commas, and brackets do the same.
      .replace(/(?<!\d)["'“]([-−]?\d+,\d+)["'”]/g, "($1)")
      .replace(/\\left|\\right|\\(?=%)|[$"“”`\u200b\ufeff]/g, "")
      .replace(/[−‐-―]/g, "-")
      .replace(/[⁄∕÷]/g, "/")
      .replace(/\*\*/g, "^")
      .replace(/\\times|\\cdot|[×·⋅∗]/g, "*")
      .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
      .replace(/(?<=\d) ?x ?(?=10 ?\^)/gi, "*")
      .replace(/ ?([*/^=:±]) ?/g, "$1")
      .replace(/ ?(?:%|per ?cent\b)/gi, "%")
      .replace(/(?<=\d) ?e ?(?=[+-]?\d)/gi, "e")
      .replace(/(?<=^|[(,;=:^[]|[,;] )([+-]) /g, "$1")
      .trim()
  );
}

const OPENING = /^(?:=?(?:(?:np|numpy)\.)?(?:c|list|tuple|dict|array|rbind|float(?:64)?)\(|=?[([{])/;
/** How many brackets, or containers of one thing, are seen through. */
export const MOST_WRAPPERS = 8;

/** The text inside one pair of brackets, or a call such as `c(…)`, that encloses all of it. */
export function insideBrackets(text: string): string | undefined {
  const opening = OPENING.exec(text)?.[0];
  const isWhole = opening !== undefined && closingBracket(text, opening.length) === text.length - 1;
  return isWhole ? text.slice(opening.length, -1).trim() : undefined;
}

/** The text inside all the brackets that enclose it. */
export function unwrapped(text: string): string {
  let inner = text;
  for (let count = 0; count < MOST_WRAPPERS; count++) {
    const next = insideBrackets(inner);
    if (next === undefined) break;
    inner = next;
  }
  return inner;
}
