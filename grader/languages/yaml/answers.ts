/**
 * Reads a file of typed answers. It follows YAML's outline of names, lists and indentation, but one entry at
 * a time: a YAML parser would refuse the whole file for one slip, or for a formula that starts with a bracket.
 */
import type { Raw } from "../../core/program.ts";
import { flowPairs, listedPaths, openBrackets, typedValue, withoutComment } from "./answer-values.ts";

export interface Answer {
  name: string;
  line: number;
  /** Scalars are text, as typed. Null is blank. */
  value: Raw;
}

export interface BrokenAnswer {
  /** Whose value it would have been, where that is known. */
  name?: string;
  line: number;
  message: string;
}

export interface Answers {
  /** One for each name, at any depth, in the order of the file. */
  answers: Answer[];
  broken: BrokenAnswer[];
}

interface Line {
  number: number;
  indent: number;
  /** Without its indentation. */
  text: string;
}

/** What some lines hold: their value, and the names among them, any of which may be a task's. */
interface Parsed {
  value: Raw;
  /** `depth` counts the enclosing names that are not headings. */
  named: (Answer & { depth: number })[];
  broken: BrokenAnswer[];
  /** Why the value itself cannot be read. */
  problem?: string;
}

const DEEPEST_NESTING = 20;
const MOST_ALIASES = 100;
const YAML_KEY = /^(?:"([^"]{1,100})"|'([^']{1,100})'|([^\s:="'[{#-][^:=#]{0,100}?)) *:(?:\s+|$)/;
const LOOSE_KEY = /^([\p{L}_][\p{L}\d_.-]{0,100})(?:\s*(?:[:：]=?|=(?!=)|<-)|(?=\s*≈)| *\t)\s*/u;
const HEADING =
  /^[\d(]|^(?:answers?|solutions?|tasks|ex(?:ercise)?s?|sheet|part|problem|question)(?!\p{L})/iu;
const ANCHOR_AND_TAG = /^(?:&([\w-]+)(?:\s+|$))?(?:!!\S+\s*)?/;
const BLANK = /^(?:~|\.{3}|…|\?+|TODO|\[\s*\]|\{\s*\})?$/;
const PROSE = /(?:^|\s)(?:\p{L}{2,},? ){3}/u;

const isContent = ({ text }: Line) => text !== "" && !text.startsWith("#");
const isItem = ({ text }: Line) => /^-(?:\s|$)/.test(text);
/** A value, with the names and the broken lines of the parts that it was made from. */
const parsedAs = (value: Raw, parts: Parsed[] = []): Parsed => ({
  value,
  named: parts.flatMap(({ named }) => named),
  broken: parts.flatMap(({ broken }) => broken),
});

function splitKey(text: string): { name: string; rest: string } | undefined {
  const match = LOOSE_KEY.exec(text) ?? YAML_KEY.exec(text);
  if (!match) return undefined;
  return { name: (match[1] ?? match[2] ?? match[3]).trim(), rest: text.slice(match[0].length) };
}

/** Each line that starts an entry or an item, with the lines that belong to it. */
function groupLines(lines: Line[]): Line[][] {
  const groups: Line[][] = [];
  let takesItems = false;
  let open = 0;
  for (const line of lines) {
    const group = groups.at(-1);
    const continues =
      group !== undefined &&
      (!isContent(line) ||
        line.indent > group[0].indent ||
        (takesItems && isItem(line)) ||
        (open > 0 && !isItem(line) && !splitKey(line.text)));
    if (continues) group.push(line);
    else if (isContent(line)) {
      groups.push([line]);
      takesItems = splitKey(withoutComment(line.text))?.rest.replace(ANCHOR_AND_TAG, "") === "";
      open = 0;
    }
    open += openBrackets(withoutComment(line.text));
  }
  return groups;
}

class AnswersReader {
  private readonly anchors = new Map<string, Raw>();
  private aliases = 0;

  /** Lines that are meant as names with values. */
  entries(lines: Line[], nesting: number): Parsed {
    const parts = groupLines(lines).map((group) => this.entry(group, nesting));
    const fields = parts.flatMap(({ field }) => (field ? [field] : []));
    return parsedAs(fields.some(([, value]) => value !== null) ? Object.fromEntries(fields) : null, parts);
  }

  private entry([first, ...body]: Line[], nesting: number): Parsed & { field?: [string, Raw] } {
    if (isItem(first)) return this.item([first, ...body], nesting);
    const key = splitKey(first.text);
    if (key) return this.named(key.name, { ...first, text: key.rest }, body, nesting);
    const inner = nesting < DEEPEST_NESTING ? this.entries(body, nesting + 1) : parsedAs(null);
    const message =
      'This line is no answer. Write it as "name: value", or start it with # to make it a comment.';
    const name = /^[\p{L}_][\p{L}\d_.-]*/u.exec(first.text)?.[0];
    return { ...inner, broken: [{ name, line: first.number, message }, ...inner.broken] };
  }

  private named(name: string, first: Line, body: Line[], nesting: number): Parsed & { field: [string, Raw] } {
    const { value, named, broken, problem } = this.value(first, body, nesting + 1);
    const isHeading = HEADING.test(name);
    const inner = isHeading ? named : named.map((answer) => ({ ...answer, depth: answer.depth + 1 }));
    const line = first.number;
    return {
      value,
      field: [name, value],
      named: problem ? inner : [{ name, line, value, depth: 0 }, ...inner],
      broken: problem ? [{ name, line, message: `${name} cannot be read: ${problem}` }, ...broken] : broken,
    };
  }

  private item([first, ...body]: Line[], nesting: number): Parsed {
    const text = first.text.slice(1).trim();
    const content = { ...first, text, indent: first.indent + first.text.length - text.length };
    return isItem(content) || YAML_KEY.test(text)
      ? this.value({ ...first, text: "" }, [content, ...body], nesting + 1)
      : this.value(content, body, nesting + 1);
  }

  /** `first` is what follows a name or a dash on its own line. */
  private value(first: Line, body: Line[], nesting: number): Parsed {
    if (nesting > DEEPEST_NESTING) {
      return { ...parsedAs(null), problem: `it is nested more than ${DEEPEST_NESTING} levels deep.` };
    }
    const alias = /^\*([\w-]+)$/.exec(withoutComment(first.text))?.[1];
    if (alias !== undefined && this.anchors.has(alias) && this.aliases++ < MOST_ALIASES) {
      return parsedAs(this.anchors.get(alias) ?? null);
    }
    const [marks, anchor] = ANCHOR_AND_TAG.exec(first.text) ?? [""];
    const aliasesBefore = this.aliases;
    const parsed = this.content({ ...first, text: first.text.slice(marks.length) }, body, nesting);
    // An alias of a value that holds aliases could multiply without bound.
    if (anchor && this.aliases === aliasesBefore) this.anchors.set(anchor, parsed.value);
    return parsed;
  }

  private content(first: Line, body: Line[], nesting: number): Parsed {
    const inline = withoutComment(first.text);
    if (/^[|>][+-]?[1-9]?$/.test(inline)) return parsedAs(blockText(body, inline[0] === ">"));
    const start = body.find(isContent);
    if (inline === "" && start && isItem(start)) return this.list(body, nesting);
    const opening = inline || (start && !YAML_KEY.test(start.text) ? start.text : "");
    const inner = /^["'[{(]/.test(opening) ? undefined : this.entries(body, nesting);
    if (inline === "" && inner && start && YAML_KEY.test(start.text) && inner.broken.length === 0)
      return inner;
    // A name that is indented by accident starts an answer of its own. In prose it is one more sentence.
    const cut = inline === "" || PROSE.test(inline) ? -1 : body.findIndex(startsAnswer(inline));
    const own = this.text(first, cut < 0 ? body : body.slice(0, cut), nesting);
    const others = inner ?? (cut < 0 ? parsedAs(null) : this.entries(body.slice(cut), nesting));
    const isSection = inline === "" && start && splitKey(start.text) && !PROSE.test(start.text);
    return {
      ...own,
      named: [...own.named, ...others.named],
      broken:
        isSection || cut >= 0 ? others.broken.filter(({ line }) => line >= (body[cut]?.number ?? 0)) : [],
    };
  }

  private list(lines: Line[], nesting: number): Parsed {
    const items = groupLines(lines).map((group): Parsed => {
      if (isItem(group[0])) return this.item(group, nesting);
      return {
        ...this.entry(group, nesting),
        problem: `line ${group[0].number} lacks the "- " of a list item.`,
      };
    });
    const value = items.some(({ value }) => value !== null) ? items.map(({ value }) => value) : null;
    return { ...parsedAs(value, items), problem: items.find(({ problem }) => problem)?.problem };
  }

  private text(first: Line, body: Line[], nesting: number): Parsed {
    const typed = typedValue([first, ...body].map(({ text }) => text));
    if (typed.problem !== undefined) return { ...parsedAs(null), problem: typed.problem };
    const inner = this.braces(typed.text, first.number, nesting);
    return { ...inner, value: BLANK.test(typed.text) ? null : (listedPaths(typed.text) ?? typed.text) };
  }

  /** The names in a mapping that is written in braces. */
  braces(text: string, firstLine: number, nesting: number): Parsed {
    let [number, seen] = [firstLine, 0];
    const parts = flowPairs(text).map(({ name, source, offset }) => {
      number += text.slice(seen, offset).split("\n").length - 1;
      seen = offset;
      const [first, ...body] = source.split("\n").map((part) => ({ number, indent: 0, text: part.trim() }));
      return this.named(name, first, body, nesting);
    });
    return { value: null, named: parts.flatMap(({ named }) => named), broken: [] };
  }
}

/** Finds the first line below `inline` that starts with a name, outside any brackets. */
function startsAnswer(inline: string): (line: Line) => boolean {
  let open = openBrackets(inline);
  const inQuotes = /^["']/.test(inline) && !inline.includes(inline[0], 1);
  const startsWithWord = /^\p{L}{2,}[.,]?(?: \p{L}|$)/u.test(inline);
  return ({ text }) => {
    const isSentence = startsWithWord && /^\p{L}+ ?[:=]/u.test(text);
    if (!inQuotes && !isSentence && open <= 0 && LOOSE_KEY.test(text) && !/^[^:=]*\t/.test(text)) return true;
    open += openBrackets(withoutComment(text));
    return false;
  };
}

function blockText(lines: Line[], folded: boolean): string | null {
  const margin = lines.find(({ text }) => text !== "")?.indent ?? 0;
  // A comment left of the margin introduces the next answer.
  const own = lines.filter((line) => line.indent >= Math.max(margin, 1) || !line.text.startsWith("#"));
  const text = own
    .map((line) => line.text && " ".repeat(Math.max(0, line.indent - margin)) + line.text)
    .join("\n");
  return (folded ? text.replace(/(?<=\S)\n(?=\S)/g, " ") : text).trim() || null;
}

function toLines(text: string): Line[] {
  return text.split(/\r\n?|\n/).map((raw, at) => {
    const content = /^(?:---|\.\.\.|%YAML .*|```\w*)\s*$/.test(raw) ? "" : raw.trimStart();
    const margin = raw.slice(0, raw.length - content.length).replaceAll("\t", "    ");
    return { number: at + 1, indent: margin.length, text: content.trimEnd() };
  });
}

/** Of two answers under one name the later counts, unless it is blank or is a mere field of another answer. */
export function readAnswers(text: string): Answers {
  const lines = toLines(text);
  const reader = new AnswersReader();
  const start = lines.find(isContent);
  const rest = start?.text.startsWith("{") ? lines.slice(start.number - 1).map((line) => line.text) : [];
  const json = reader.braces(rest.join("\n").trim(), start?.number ?? 1, 0);
  const { named, broken } = json.named.length > 0 ? json : reader.entries(lines, 0);
  const byName = new Map<string, Parsed["named"][number]>();
  for (const answer of named) {
    const earlier = byName.get(answer.name);
    if (earlier && earlier.value !== null && (answer.value === null || answer.depth > earlier.depth))
      continue;
    byName.delete(answer.name);
    byName.set(answer.name, answer);
  }
  return { answers: [...byName.values()].map(({ name, line, value }) => ({ name, line, value })), broken };
}
