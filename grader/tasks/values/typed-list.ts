import { outerLevel, splitOuter } from "../../core/brackets.ts";
import { Misfit, plainSpelling, quoted, unwrapped } from "./typed-text.ts";

export interface TypedList {
  /** Still text: each may be a number or another list. */
  items: string[];
  /** The name of each item, if all have one, as in `lower = 1, upper = 2`. */
  labels?: string[];
  /** The separators show that commas inside the items are decimal commas. */
  decimalCommas: boolean;
}

const LABELLED = /^'?([^=:()[\]{}',]{1,60})'?[=:](.+)$/s;
const RANGE_WORDS = /,? (?:to|and) |\.{2,3}(?= ?[-\d])| ?[<≤]=? ?\p{L}{1,20} ?[<≤]=? ?/giu;
const RANGE_DASH = /(?<=[\d%])(?:-| - )(?=-?[\d.])/g;
/** A comma that could be inside a number: a decimal comma, or the thousands comma of 1,234.5. */
const DOUBTFUL_COMMA = /(?<![\d.])\d+,(?:\d+(?![\d.])|\d{3}\.)/;

function ambiguousCommas(text: string): Misfit {
  return new Misfit(
    `${quoted(text)} is ambiguous: a comma may separate two numbers or be a decimal comma. ` +
      "Write decimal points, as in [1.5, 2.5], or put semicolons between the numbers.",
  );
}

function splitAtCommas(text: string, outer: string, length: number | undefined): string[] {
  const items = splitOuter(text, /,/g, outer);
  if (!DOUBTFUL_COMMA.test(outer)) return items;
  const hasLooseComma = /\D,|,\D/.test(outer);
  if (!hasLooseComma && /\s/.test(outer)) return splitOuter(text, /\s/g, outer);
  if (items.length === length) return items;
  if (hasLooseComma) throw ambiguousCommas(text);
  if (length === 1) return [text];
  if (items.length === 2 * (length ?? 1)) throw ambiguousCommas(text);
  return items;
}

function splitItems(text: string, length: number | undefined, byLine: boolean): TypedList {
  const outer = outerLevel(text);
  const at = (separator: RegExp) => splitOuter(text, separator, outer);
  const list = (items: string[], decimalCommas = false) => ({ items, decimalCommas });
  if (outer.includes(";")) return list(at(/;/g), true);
  if (byLine && outer.includes("\n") && !outer.includes("#")) return list(at(/,?\n/g));
  if (/^[^=:]+[=:]/.test(outer)) {
    const named = at(/(?:,\s?|(?<!,)\s)(?='?[\p{L}_][\p{L}\d_.]{0,60}'?[=:])/gu);
    if (named.length > 1) return list(named);
  }
  // In [1 - 0.2, 0.2] the dash is a minus.
  const ranges = outer.includes(", ") ? [RANGE_WORDS] : [RANGE_WORDS, RANGE_DASH];
  for (const separator of length === 2 ? ranges : []) {
    const ends = at(separator);
    if (ends.length === 2) return list([ends[0].replace(/^(?:from|between) /i, ""), ends[1]]);
  }
  if (outer.includes(",")) return list(splitAtCommas(text, outer, length));
  return list(at(/\s/g));
}

/**
 * Splits the outermost level of a typed list. The wanted `length`, where known, settles what a comma means.
 * With `byLine`, a line is an item, as a row of a matrix is. Throws `Misfit` if the commas stay ambiguous.
 */
export function splitTypedList(text: string, length: number | undefined, byLine = false): TypedList {
  const spelt = plainSpelling(text).replace(/^(?:[\p{L}\d_ ]{0,40}=(?=(?:c\(|[([])[^=]*$)|=)/u, "");
  const list = splitItems(unwrapped(spelt.replace(/(?<=[)\]])[.,;]$/, "")), length, byLine);
  const named = list.items.map((item) => LABELLED.exec(item));
  const labels = named.flatMap((match) =>
    match && (spelt[0] === "{" || /[\p{L}%]/u.test(match[1])) ? [match[1].trim()] : [],
  );
  if (labels.length === 0 || labels.length < named.length) return list;
  return { ...list, labels, items: named.map((match) => match?.[2] ?? "") };
}
