import { normaliseName } from "../../core/names.ts";
import { FormulaError, type FunctionName, functionArities } from "./formula.ts";

/** Stands for a product that was written without a sign. To mathjs it binds as `*` does. */
export const IMPLIED_PRODUCT = ".*";

const functionSpellings = new Map<string, FunctionName | "pow">([
  ...Object.keys(functionArities).map((name) => [name.toLowerCase(), name] as [string, FunctionName]),
  ["log", "ln"],
  ["fabs", "abs"],
  ["lgamma", "lnGamma"],
  ["gammaln", "lnGamma"],
  ["loggamma", "lnGamma"],
  ["fact", "factorial"],
  ["binom", "choose"],
  ["binomial", "choose"],
  ["comb", "choose"],
  ["ncr", "choose"],
  ["minimum", "min"],
  ["maximum", "max"],
  ["pow", "pow"],
  ["power", "pow"],
]);
const capitalFunctions = new Map<string, FunctionName>([
  ["B", "Beta"],
  ["C", "choose"],
]);

interface Token {
  text: string;
  role: "operand" | "function" | "sign";
}

/** Symbols reach mathjs as s0, s1..., so that none can be taken for one of its keywords. */
const symbolToken = (index: number): Token => ({ text: `s${index}`, role: "operand" });

function exactToken(word: string, symbols: string[], isCalled: boolean): Token | undefined {
  const index = symbols.findIndex((symbol) => symbol.replace(/_/g, "") === word.replace(/_/g, ""));
  if (index >= 0) return symbolToken(index);
  const name = capitalFunctions.get(word) ?? functionSpellings.get(word.toLowerCase());
  if (name && isCalled) return { text: name, role: "function" };
  if (/^(pi|e)$/i.test(word)) return { text: word.toLowerCase(), role: "operand" };
  return undefined;
}

/** Reads letters that were run together, such as `nx` or `2pisigma`, longest name first. */
function splitWord(word: string, symbols: string[], isCalled: boolean): Token[] | undefined {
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

function readWord(word: string, symbols: string[], isCalled: boolean): Token[] {
  const exact = exactToken(word, symbols, isCalled);
  if (exact) return [exact];
  const inAnotherCase = symbols.filter((symbol) => normaliseName(symbol) === normaliseName(word));
  if (inAnotherCase.length === 1) return [symbolToken(symbols.indexOf(inAnotherCase[0]))];
  const tokens = splitWord(word, symbols, isCalled);
  if (tokens) return tokens;
  if (functionSpellings.has(word.toLowerCase())) {
    throw new FormulaError(`${word} needs brackets round its argument, as in ${word}(...).`);
  }
  throw new FormulaError(
    isCalled
      ? `${word} is not a function that formulas can use. They are: ${Object.keys(functionArities).join(", ")}.`
      : `${word} is not one of this formula's symbols, which are: ${symbols.join(", ")}.`,
  );
}

const tokenPattern = /((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|([A-Za-z]\w*)(?=(\s*\()?)|([-+*/^(),!])|\S/gu;

/** Text for mathjs to parse, in which every name is known and every product has a sign. */
export function explicitText(plain: string, symbols: string[]): string {
  const tokens = [...plain.matchAll(tokenPattern)].flatMap(([found, number, word, called, sign]): Token[] => {
    if (number) return [{ text: number, role: "operand" }];
    if (word) return readWord(word, symbols, called !== undefined);
    if (sign) return [{ text: sign, role: "sign" }];
    throw new FormulaError(
      `A formula cannot contain "${found}". Give the expression alone, with no conditions.`,
    );
  });
  return tokens
    .map((token, index) => {
      const previous = tokens[index - 1];
      const followsFactor = previous && (previous.role === "operand" || /^[)!]$/.test(previous.text));
      const startsFactor = token.role !== "sign" || token.text === "(";
      return followsFactor && startsFactor ? `${IMPLIED_PRODUCT} ${token.text}` : token.text;
    })
    .join(" ");
}
