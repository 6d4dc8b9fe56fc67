/** Headings, and the tasks that they name, as students type them. */

import { nearestName, normaliseName } from "../../core/names.ts";

export interface Heading {
  /** From 1 to 6, or `LABEL`. */
  level: number;
  title: string;
  /** The normalised name of the task that it names. */
  task?: string;
  /** It is the task's name as in code, with at most a number and a remark in brackets. */
  isExact?: boolean;
  /** What follows the name and a colon. */
  rest?: string;
}

/** The level of a line that only starts with a task's name, such as `**proof:**`. */
export const LABEL = 7;

const LONGEST_TITLE = 200;
const MARKED = /^\s*(?:\\?(#{1,6})(?!#)|<h([1-6])\b[^>]*>)(.*)/i;
export const UNDERLINE = /^ {0,3}(?:={2,}|-{2,})\s*$/;
const NUMBERING =
  /^(?:[^\p{L}]+|(?:answers?|solution|task|part|question|exercise|ex|q|to|for)(?![\p{L}_])|(?:[a-z]|[ivx]+)(?=[.):] | [-–—] ))+/iu;
const DECORATION = /<[^<>]*>|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/g;

const lettersOf = (text: string): string => text.replace(/[^\p{L}\d]/gu, "").toLowerCase();

/** The task of a text that holds nothing but its name, with numbering and decoration. */
function wholeName(text: string, names: Set<string>): Pick<Heading, "task" | "isExact"> | undefined {
  const plain = text.replace(DECORATION, " ");
  const bare = plain.replace(NUMBERING, "");
  const isExact = /`|[a-z\d]_[a-z\d]/i.test(plain);
  const task = [plain, bare].map(lettersOf).find((name) => names.has(name));
  if (task) return { task, isExact };
  const nearest = isExact && /^[\w.]+\W*$/.test(bare) && nearestName(lettersOf(bare), names);
  return nearest ? { task: nearest } : undefined;
}

function namedIn(title: string, names: Set<string>, level: number): Partial<Heading> | undefined {
  const plain = title.slice(0, LONGEST_TITLE).replaceAll("\\_", "_");
  const whole = title.length <= LONGEST_TITLE ? wholeName(plain, names) : undefined;
  if (whole) return whole;
  for (const { index } of title.slice(0, LONGEST_TITLE).matchAll(/:/g)) {
    const label = wholeName(title.slice(0, index).replaceAll("\\_", "_"), names);
    if (label) return { ...label, rest: title.slice(index + 1).replace(/^[*_]*\s+|<\/h\d>/gi, "") };
  }
  if (level === LABEL) return undefined;
  const words = plain.match(/`\w+`|\w+_\w+/g) ?? [];
  return {
    task: words.map((word) => normaliseName(word.replaceAll("`", ""))).find((word) => names.has(word)),
  };
}

/** The heading that a line is, if any. `names` are the normalised names of the course's tasks. */
export function headingOf(line: string, next: string, names: Set<string>): Heading | undefined {
  const [, hashes, tag, marked] = MARKED.exec(line) ?? [];
  const isUnderlined = line.trim() !== "" && UNDERLINE.test(next);
  const usual = isUnderlined ? (next.includes("=") ? 1 : 2) : LABEL;
  const level = marked === undefined ? usual : (hashes?.length ?? Number(tag));
  const title = (marked ?? line).trim();
  const named = title.startsWith(">") ? undefined : namedIn(title, names, level);
  // A rule below a sentence makes a heading by accident.
  return marked !== undefined || named?.task ? { level, title, ...named } : undefined;
}

const startsWith = (words: string): RegExp => new RegExp(`^[\\s*_]*(?:${words})`, "i");

/** Titles that start something else, and titles that go on with an answer. */
export const NEW_PART = startsWith(
  String.raw`(?:exercise|question|problem|part|task|sheet|appendix|references|session info)\b|q?\d+\.\d|q\d|\(?[a-z]\)`,
);
export const PART_OF_ANSWER = startsWith(
  "(?:my |the )?(?:answer|solution|proof|step|plot|figure|code|result|comment|discussion|conclusion)",
);
