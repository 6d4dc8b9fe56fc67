import { isMap, isNode, isScalar, isSeq, type ParsedNode, parseDocument } from "yaml";
import { bracketStep } from "../../core/brackets.ts";
import { LONGEST_TYPED_VALUE } from "../../core/source-file.ts";

/** A value as it was typed, or what stops it from being read, with the remedy. */
export type TypedValue = { text: string; problem?: undefined } | { problem: string };

const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*(?:#[^\n]*\s*)?$)/s;
const PLAIN_YAML = { schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;
const DEEPEST_BRACKETS = 50;

export const withoutComment = (line: string): string => line.split(/(?<![^\s\d)\]])#/, 1)[0].trim();

/** How many brackets are left open, or Infinity if they nest beyond all reason. */
export function openBrackets(text: string): number {
  let depth = 0;
  for (const character of text) {
    depth += bracketStep(character);
    if (depth > DEEPEST_BRACKETS) return Infinity;
  }
  return depth;
}

function parsedOrNot(source: string): ParsedNode | null {
  try {
    const { contents, errors } = parseDocument(source, PLAIN_YAML);
    return errors.length === 0 ? contents : null;
  } catch (error) {
    // The parser recurses once for each level of nesting.
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function unquoted(source: string): string {
  const contents = parsedOrNot(source.replaceAll("\n", "\n "));
  const text = isScalar(contents) ? String(contents.value) : undefined;
  // In "\theta" and "\sigma" the backslash is TeX's, and no escape.
  const isTex = text === undefined || /[^\P{Cc}\n]|\n(?:u|abla)\b/u.test(text);
  return isTex ? source.slice(1, -1) : text;
}

/**
 * The text of a value that may run over several lines. Only quotes are YAML's business: brackets, `*` and
 * `: ` stay as typed, since they may belong to a formula, and `[9,48, 10,72]` must not become four numbers.
 */
export function typedValue(lines: string[]): TypedValue {
  const whole = lines.join("\n").trim();
  const inQuotes = QUOTED.exec(whole)?.[0];
  if (inQuotes) return { text: unquoted(inQuotes).trim() };
  if (/^["']/.test(whole) && !whole.includes(whole[0], 1)) {
    return { problem: `its opening ${whole[0]} is never closed. Add the closing ${whole[0]}.` };
  }
  const kept = lines.map(withoutComment).filter(Boolean);
  // Lines of bare numbers are the rows of a matrix. Other lines are one long line, folded.
  const text = kept.join(kept.every((line) => /^[-−+\d.,;%/e\s]*$/i.test(line)) ? "\n" : " ");
  if (/^[[{]/.test(text) && openBrackets(text) > 0) {
    return { problem: `its opening ${text[0]} is never closed. Add the closing bracket.` };
  }
  return { text: text.replace(/^[“‘`]([^“‘`]*)[”’`]$/, "$1") };
}

/** The items of a list of files in square brackets. Lists of numbers stay text, for their commas to be judged. */
export function listedPaths(text: string): string[] | undefined {
  if (!text.startsWith("[") || text.length > LONGEST_TYPED_VALUE || !/\.[a-z]/i.test(text)) return undefined;
  const contents = parsedOrNot(text);
  if (!isSeq(contents)) return undefined;
  const paths = contents.items.map((item) => (isScalar(item) ? String(item.value) : ""));
  return paths.every((path) => /\w\.[a-z]{2,7}$/i.test(path)) ? paths : undefined;
}

export interface FlowPair {
  name: string;
  /** The value's own text. */
  source: string;
  /** Where the name stands in the mapping's text. */
  offset: number;
}

/** The pairs of a mapping in braces, as in JSON. None if the text is anything else, such as a formula. */
export function flowPairs(text: string): FlowPair[] {
  if (!text.startsWith("{") || text.length > LONGEST_TYPED_VALUE || openBrackets(text) !== 0) return [];
  const contents = parsedOrNot(text);
  if (!isMap(contents)) return [];
  // A decimal comma would cut a value short and leave its decimals as a name without a value.
  if (contents.items.some(({ value }) => value === null)) return [];
  return contents.items.flatMap(({ key, value }) => {
    if (!isScalar(key) || !isNode(value)) return [];
    return {
      name: String(key.value),
      source: text.slice(value.range[0], value.range[1]),
      offset: key.range[0],
    };
  });
}
