/** What the starters of every language share. */
import type { StarterSyntax } from "../core/language.ts";

export const HOW_TO_ANSWER = "Keep the names as they are. Formulas, options, paths and prose go in quotes.";

export const commented = (sign: string, lines: string[]): string =>
  lines
    .flatMap((line) => line.split(/[\n\u2028\u2029]/))
    .map((line) => `${sign} ${line}`.trimEnd())
    .join("\n");

/** Joins an introduction, as a comment, to the placeholders. */
export const underComment =
  (sign: string): StarterSyntax["join"] =>
  (introduction, placeholders) =>
    `${[commented(sign, introduction), ...placeholders].join("\n\n")}\n`;

/** A name that the language allows. Marking ignores the added `_`, and passes arguments by position. */
export function identifier(name: string, reserved: string): string {
  const word = name.replace(/[^\p{L}\d_]/gu, "_").replace(/^(?!\p{L})/u, "x");
  return reserved.split(/\s+/).includes(word) ? `${word}_` : word;
}

/** A function's first line, or one parameter a line where that would be too long. */
export function signature(
  before: string,
  parameters: string[],
  after: string,
  indent: string,
  last = ",",
): string {
  const line = `${before}(${parameters.join(", ")})${after}`;
  if (line.length <= 80) return line;
  return `${before}(\n${parameters.map((parameter) => indent + parameter).join(",\n")}${last}\n)${after}`;
}
