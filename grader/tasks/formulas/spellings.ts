import { closingBracket } from "../../core/closing-bracket.ts";
import { greekName } from "../../core/words.ts";
import { expandCases, expandCommands, restoreCommands } from "./tex.ts";
import type { SymbolWords } from "./tokens.ts";

type Rewrite = [pattern: RegExp, replacement: string];

const rewrite = (text: string, rewrites: Rewrite[]): string =>
  rewrites.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

const WRAPPINGS: Rewrite[] = [
  [/\u2062/g, " "],
  [/\p{Default_Ignorable_Code_Point}/gu, ""],
  [/\$|(?<!\\)\\[()[\]]/g, ""],
];

/** These go before Unicode's normalisation, which would turn x² into x2. */
const RAISED: Rewrite[] = [
  [/[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿᵃᵇˣᵏ]+/g, "^($&)"],
  [/[½⅓⅔¼¾]/g, "($&)"],
  [/\\(?:bar|overline)\s*(?:\{(\w+)\}|(\w))/g, " $1$2bar "],
];

const TEX: Rewrite[] = [
  [/\\(?=[{}])/g, ""],
  [/\\lvert|\\(?:left|[bB]igg?l)\s*(?:\||\\vert)/g, " abs("],
  [/\\rvert|\\(?:right|[bB]igg?r)\s*(?:\||\\vert)/g, ")"],
  [/\\vert|\\mid|∣/g, "|"],
  [/\\(left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[,;:! ]|~/g, " "],
  [
    /\\(?:mathbb|mathbbm|mathbf|mathds)\s*(?:\{[1I]\}|[1I])_?|\b[1I]_(?=[{[(][^}\])]*[<>≤≥∈\\])/g,
    " indicator",
  ],
  [/\\(?:mathrm|operatorname|text|textrm|mbox)\{([A-Za-z ,]+)\}/g, " $1"],
  [/\\cdot|\\times/g, "*"],
  [/\\div/g, "/"],
  [/\\le(?:q|qslant)?(?![a-z])/g, "<="],
  [/\\ge(?:q|qslant)?(?![a-z])/g, ">="],
  [/\\lt(?![a-z])/g, "<"],
  [/\\gt(?![a-z])/g, ">"],
  [/\\neq?(?![a-z])/g, "!="],
  [/\\propto|\\approx/g, "="],
  [/\\choose\s*(?=[({])/g, " choose +"],
  // A wide space sets a range apart from its formula, unless it stands within an expression.
  [/\\q?quad(?=[^=]*[<>≤≥∈]|.*\\in\b)/g, ";"],
  [/\\q?quad/g, " "],
  [/_\{(\w+),?\s*(\w*)\}/g, "_$1$2"],
  [/\\(?:var)?([A-Za-z]+)/g, " $1"],
];

const COUNTING_UP = String.raw`(\w+) *= *(?:(0) *, *1(?: *, *2(?: *, *3)?)?|(\w+)(?:(?<=\b1) *, *2(?: *, *3)?)?) *, *(?:\.\.\.|[lc]?dots)`;

const SIGNS: Rewrite[] = [
  [/_ /g, "_"],
  [/\b(?:(?:np|numpy|math|Math|scipy|sp|special|sympy|base)(?:\.|::))+/g, ""],
  [/\b(?:ifelse|if_else|where)\(/g, "("],
  [/\*\*/g, "^"],
  [/[×·⋅∗]/g, "*"],
  [/[−–—‐]/g, "-"],
  [/[÷⁄∕]/g, "/"],
  [/[≤⩽]/g, "<="],
  [/[≥⩾]/g, ">="],
  [/≠/g, "!="],
  [/[∝≈]/g, "="],
  [/∈/g, " in "],
  [/∞/g, " inf "],
  [/√\s*([\w.]+)/g, " sqrt($1)"],
  [/√/g, " sqrt"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/\((\w+) +(?:otherwise|elsewhere)\)/g, "; $1"],
  // A list of whole numbers, as in `k = 0, 1, ..., n`, is the range between its ends.
  [new RegExp(`${COUNTING_UP} *, *([\\w +*-]+)`, "g"), "$2$3 <= $1 <= $4"],
  [new RegExp(COUNTING_UP, "g"), "$2$3 <= $1"],
  // A line that holds a condition ends its case.
  [/([<>].*)\n(?!\s*[-+*/)])/g, "$1;"],
];

/** Rewrites Python, R, TeX and Unicode spellings as ASCII with `^` and round brackets. */
function asciiSpelling(typed: string): string {
  const expanded = expandCommands(expandCases(rewrite(restoreCommands(typed), WRAPPINGS)));
  const normalised = rewrite(expanded, RAISED)
    .normalize("NFD")
    .replace(/([A-Za-z])[\u0304\u0305]/g, " $1bar ")
    .normalize("NFKC");
  const named = rewrite(normalised, TEX).replace(
    /([α-ωΑ-ΡΣ-Ω])(_\w+|\d+)?/g,
    (_, letter, index = "") => ` ${greekName(letter)}${index} `,
  );
  return rewrite(named, SIGNS).trim();
}

/** Drops a left side such as `p(x | y) =`. An equals sign in brackets, or after a condition has begun, is kept. */
function rightSide(text: string): string {
  let start = 0;
  for (const { 0: found, index } of text.matchAll(
    /^<[^<>=]*>(?=\s*=)|[<>?,;]|=+|\b(?:if|for|when|where)\b/g,
  )) {
    const rest = text.slice(index + found.length);
    if (closingBracket(rest, 0) !== undefined || /^<.*>$/.test(found)) continue;
    const hasCases = /\belse\b|\botherwise\b|[<>?]/.test(rest);
    if (found === "=" || (found === "==" && !hasCases)) start = index + found.length;
    // Before any equals sign, a word or comma may be part of the left side, as in `odds for a = ...`.
    else if (/[<>?=]/.test(found) || start > 0 || hasCases || rest.includes("==")) break;
  }
  return text.slice(start);
}

const isWord = (spelling: string): boolean => /^\w+$/.test(spelling);

const otherSpellings = (also: Record<string, string[]>): [spelling: string, symbol: string][] =>
  Object.entries(also).flatMap(([symbol, spellings]) =>
    spellings.map((spelling): [string, string] => [asciiSpelling(spelling), symbol]),
  );

/** The symbols' own names, and those of their other spellings that are single words. */
export const symbolWords = (symbols: string[], also: Record<string, string[]>): SymbolWords =>
  new Map([
    ...symbols.map((name): [string, string] => [name, name]),
    ...otherSpellings(also).filter(([spelling]) => isWord(spelling) && !symbols.includes(spelling)),
  ]);

/** Puts its symbol in place of each spelling that is more than a word, such as `q(y | x)`. */
function withSymbols(text: string, also: Record<string, string[]>): string {
  const phrases = otherSpellings(also).filter(([spelling]) => !isWord(spelling));
  return rewrite(
    text,
    phrases.map(([spelling, symbol]): Rewrite => {
      const characters = [...spelling.replace(/[\s_]/g, "")].map((one) => one.replace(/\W/, "\\$&"));
      return [new RegExp(`(?<![A-Za-z_])${characters.join("[\\s_]*")}(?!(?<=\\w)\\w)`, "g"), ` ${symbol} `];
    }),
  );
}

/** The right side of a formula, in ASCII. `also` gives symbols' other spellings. */
export function plainSpelling(typed: string, also: Record<string, string[]>): string {
  return withSymbols(rightSide(asciiSpelling(typed)), also)
    .replace(/\|([^|]+)\|/g, " abs($1)")
    .trim()
    .replace(/[.,;]$/, "");
}
