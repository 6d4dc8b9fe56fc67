import { Misfit, plainSpelling, quoted, unwrapped } from "./typed-text.ts";

export interface TypedNumber {
  value: number;
  /** The place value of the last digit. A fraction or a bare power of ten is exact, and has none. */
  lastPlace?: number;
}

/** What a comma before exactly three digits means, where the context tells. */
export type CommaMeaning = "decimal" | "thousands" | undefined;

/** Works out a text such as `5*17/4`, or gives undefined. */
export type Arithmetic = (text: string) => number | undefined;

const LONGEST_NUMBER = 400;
const GROUPED = /^[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$/;
const SCALED = /^([+-]?)([\d.,][\d.,'’_ ]*)(?:e([+-]?\d+)|\*10\^[({]?([+-]?\d+)[)}]?)?(%?)$/i;

/** Digits with separators, rewritten with a decimal point and nothing else. */
function plainDigits(digits: string, comma: CommaMeaning): string | undefined {
  if (/^(?:\d+\.?\d*|\.\d+)$/.test(digits)) return digits;
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [decimal, whole] = [digits.replace(",", "."), digits.replace(",", "")];
    if (comma) return comma === "decimal" ? decimal : whole;
    throw new Misfit(
      `${quoted(digits)} is ambiguous: its comma may mark decimals or thousands. Write ${decimal} or ${whole}.`,
    );
  }
  if (/^\d*,\d+$/.test(digits)) return digits.replace(",", ".");
  const separator = GROUPED.exec(digits)?.[1];
  return separator && digits.replaceAll(separator, "").replace(",", ".");
}

function readDecimal(text: string, comma: CommaMeaning): TypedNumber | undefined {
  const bare = /^([+-]?)10\^[({]?([+-]?\d+)[)}]?$/.exec(text);
  if (bare) return { value: Number(`${bare[1]}1e${bare[2]}`) };
  const match = SCALED.exec(text);
  if (!match) return undefined;
  const [, sign, typed, afterE, afterTen, percent] = match;
  const power = afterE ?? afterTen;
  const digits = plainDigits(typed, power || percent ? "decimal" : comma);
  if (digits === undefined) return undefined;
  // Shifting the exponent, not dividing, makes 16.1% the same double as 0.161.
  const exponent = Math.max(-9999, Math.min(9999, Number(power ?? 0))) - (percent ? 2 : 0);
  const decimals = digits.split(".")[1]?.length ?? 0;
  return { value: Number(`${sign}${digits}e${exponent}`), lastPlace: Number(`1e${exponent - decimals}`) };
}

function readFraction(text: string, comma: CommaMeaning): TypedNumber | undefined {
  const sides = text.split("/");
  if (sides.length === 1) return readDecimal(text, comma);
  // 1/2*10^3 and 1 100/200 can each be read in two ways.
  const hasLooseFactor = unwrapped(sides[1]) === sides[1] && sides[1].includes("*");
  if (sides.length > 2 || sides[0].includes(" ") || hasLooseFactor) return undefined;
  const [above, below] = sides.map((side) => readDecimal(unwrapped(side), undefined));
  return above && below && { value: above.value / below.value };
}

function readTerm(term: string, comma: CommaMeaning, arithmetic?: Arithmetic): TypedNumber | undefined {
  const text = unwrapped(
    term
      .replace(/^(?:about|approx(?:\.|imately)?|roughly|ca\.) ?/i, "")
      .replace(/^'(.*)'$/, "$1")
      .replace(/(?<=[\d%)\]])(?:\.{1,3}|[,;]|(?<=\d)L)$/, ""),
  );
  if (/^[+-]?(?:\.?inf|infinity|∞)$/i.test(text)) return { value: text[0] === "-" ? -Infinity : Infinity };
  if (/^\.?nan$/i.test(text)) return { value: Number.NaN };
  // This can be read in two ways.
  if (/^[\d.]+\/[\d.]+\*10\^/.test(text)) return undefined;
  const plain = readFraction(text, comma);
  const value = plain ? undefined : arithmetic?.(text);
  return value === undefined ? plain : { value };
}

/**
 * A number as people type it, or undefined if the text is no number. In `B = 4/7 ≈ 0.571` the most precise
 * term counts, provided that the terms agree. Throws `Misfit` if the text can be read in two ways.
 */
export function readTypedNumber(
  text: string,
  comma?: CommaMeaning,
  arithmetic?: Arithmetic,
): TypedNumber | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const terms = unwrapped(plainSpelling(text))
    .split("=")
    .map((term) => readTerm(term, comma, arithmetic));
  if (!terms.at(-1)) return undefined;
  const [best, ...others] = terms
    .filter((term) => term !== undefined)
    .sort((a, b) => (a.lastPlace ?? 0) - (b.lastPlace ?? 0));
  const agrees = ({ value, lastPlace }: TypedNumber) =>
    Math.abs(value - best.value) <= (lastPlace ?? 1e-12 * Math.abs(value));
  if (others.every(agrees)) return best;
  throw new Misfit(`${quoted(text)} holds numbers that differ. Give one number.`);
}
