import { normaliseName } from "../../core/names.ts";
import { type Formula, FormulaError, type Literal } from "./formula.ts";
import { FUNCTION_NAMES, functionNamed } from "./functions.ts";

export type Token =
  | { role: "operand"; text: string; operand: Formula }
  /** A `link` joins the cases of a piecewise formula, and their conditions. */
  | { role: "function" | "sign" | "link"; text: string };

/** The symbol that each word stands for. */
export type SymbolWords = Map<string, string>;

const sign = (text: string): Token => ({ role: "sign", text });
const link = (text: string): Token => ({ role: "link", text });
const operand = (text: string, formula: Formula): Token => ({ role: "operand", text, operand: formula });

const keywords = new Map<string, Token>([
  ...["if", "for", "when", "where", "with"].map((word) => [word, link("if")] as const),
  ...["else", "otherwise", "elsewhere", "then", "?", ":", ";"].map((word) => [word, link(";")] as const),
  ...["and", "&", "&&"].map((word) => [word, link("and")] as const),
  [",", link(",")],
  ["=", sign("==")],
  ...["or", "not", "in", "choose", "over"].map((word) => [word, sign(word)] as const),
  ...["inf", "infty", "infinity"].map(
    (word) => [word, operand(word, { type: "constant", name: "inf" })] as const,
  ),
]);

function symbolSpelt(word: string, symbols: SymbolWords, simplify: (name: string) => string): Token[] {
  const names = [...symbols].filter(([known]) => simplify(known) === simplify(word)).map(([, name]) => name);
  return [...new Set(names)].map((name) => operand(word, { type: "symbol", name }));
}

function exactToken(word: string, symbols: SymbolWords, isCalled: boolean): Token | undefined {
  const [symbol] = symbolSpelt(word, symbols, (name) => name.replace(/_/g, ""));
  if (symbol) return symbol;
  const called = isCalled && functionNamed(word, true);
  if (called) return { role: "function", text: called };
  const name = word.toLowerCase();
  return name === "pi" || name === "e" ? operand(word, { type: "constant", name }) : undefined;
}

/** Reads letters that were run together, such as `nx` or `2pisigma`, longest name first. */
function splitWord(word: string, symbols: SymbolWords, isCalled: boolean): Token[] | undefined {
  const whole = exactToken(word, symbols, isCalled);
  if (whole) return [whole];
  for (let length = word.length - 1; length > 0; length--) {
    const head = exactToken(word.slice(0, length), symbols, false);
    if (!head) continue;
    const tail = splitWord(word.slice(length), symbols, isCalled);
    return tail && [head, ...tail];
  }
  return undefined;
}

/** The task's symbols come before any other meaning of a word. */
function readWord(word: string, symbols: SymbolWords, isCalled: boolean): Token[] {
  const exact = exactToken(word, symbols, isCalled);
  if (exact) return [exact];
  const inAnotherCase = symbolSpelt(word, symbols, normaliseName);
  if (inAnotherCase.length === 1) return inAnotherCase;
  const tokens = splitWord(word, symbols, isCalled);
  if (tokens) return tokens;
  const keyword = keywords.get(word.toLowerCase());
  if (keyword) return [keyword];
  const name = functionNamed(word, false);
  if (name) return [{ role: "function", text: name }];
  const names = [...new Set(symbols.values())].join(", ");
  throw new FormulaError(
    isCalled
      ? `${word} is not a function that formulas can use. They are: ${FUNCTION_NAMES.join(", ")}.`
      : `${word} is not one of this formula's symbols, which are: ${names}.`,
  );
}

function literal(text: string): Literal {
  const [digits] = text.split(/e/i);
  const figures = digits.replace(/^[0.]+|\./g, "").length;
  return { type: "number", value: Number(text), ...(/\.\d/.test(digits) && { figures }) };
}

/** A character in quotes, or its code point if it would not show. */
function quoted(character: string): string {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${character}"`;
  return `the character U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

const tokenPattern =
  /((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|([A-Za-z]\w*)(?=(\s*\()?)|([<>=!]=|&&|[-+*/^(),!<>=?:;&])|\S/gu;

/** The tokens of plain text, in which every name is known. */
export function tokensOf(plain: string, symbols: SymbolWords): Token[] {
  return [...plain.matchAll(tokenPattern)].flatMap(([found, number, word, called, mark]): Token[] => {
    if (number) return [operand(number, literal(number))];
    if (word) return readWord(word, symbols, called !== undefined);
    if (mark) return [keywords.get(mark) ?? sign(mark)];
    throw new FormulaError(`A formula cannot contain ${quoted(found)}.`);
  });
}
