/** What a starter puts under a task's heading, and how that is told from the student's own words. */

import { digest } from "../../core/hash.ts";

export const PLACEHOLDER = "*Write your answer here.*";
/** The title that ends a starter's last task. */
export const CLOSING_TITLE = "Mark your work";

const ANY_PLACEHOLDER = /[*_]{0,3}write\s+your\s+answer\s+here\.?[*_]{0,3}/gi;
const FINGERPRINTS = /<!-- question((?:\s+[\da-f]{8})+)\s*-->/g;
const BLANK_LINES = /\n[ \t>]*\n(?:[ \t>]*\n)*/;
const MOST_LINES = 60;

/** Only letters and digits count, since editors rewrap lines and change Markdown's signs. */
const fingerprintOf = (text: string): string => digest(text.replace(/[^\p{L}\d]/gu, "")).slice(0, 8);

export const fingerprintsOf = (prompt: string): string[] =>
  prompt.trim().split(BLANK_LINES).map(fingerprintOf);

/** The prompt as a quotation, below a comment by which it is still known once the course has reworded it. */
export const quotedPrompt = (prompt: string): string =>
  `<!-- question ${fingerprintsOf(prompt).join(" ")} -->\n\n${prompt.trim().replace(/^/gm, "> ").replace(/ +$/gm, "")}`;

export const fingerprintsIn = (markdown: string): string[] =>
  Array.from(markdown.matchAll(FINGERPRINTS)).flatMap(([, list]) => list.trim().split(/\s+/));

/** An answer may start on the line below the prompt, with no blank line between. */
function ownLines(paragraph: string, given: Set<string>): string {
  const lines = paragraph.split("\n");
  if (given.has(fingerprintOf(paragraph))) return "";
  const isGiven = (start: string): boolean => /[\p{L}\d]/u.test(start) && given.has(fingerprintOf(start));
  const last = lines.slice(0, MOST_LINES).findLastIndex((_, at) => isGiven(lines.slice(0, at + 1).join("")));
  return lines.slice(last + 1).join("\n");
}

/** What is left without the placeholder and the paragraphs that have these fingerprints. Headings alone are nothing. */
export function ownWords(markdown: string, fingerprints: string[]): string {
  const given = new Set(fingerprints);
  const own = markdown
    .replace(ANY_PLACEHOLDER, "")
    .split(BLANK_LINES)
    .map((paragraph) => ownLines(paragraph, given))
    .filter((paragraph) => paragraph.trim() !== "")
    .join("\n\n")
    .trim();
  const body = own.replace(
    /^#{1,6} .*|^[^\w\n]*(?:answer|solution)[^\w\n]*$|^\\(?:newpage|pagebreak)/gim,
    "",
  );
  return /[^\s*_>#=.-]/.test(body) ? own : "";
}
