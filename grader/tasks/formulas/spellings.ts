import { greekName } from "../../core/words.ts";
import { FormulaError } from "./formula.ts";

/** What a string without Python's prefix `r` makes of a backslash and a letter, with the rest of each command. */
const SWALLOWED: [character: string, letter: string, rest: string][] = [
  ["\x07", "a", "lpha"],
  ["\b", "b", "eta|ar|inom|ig"],
  ["\f", "f", "rac"],
  ["\n", "n", "u\\b"],
  ["\r", "r", "ho|ight"],
  ["\t", "t", "heta|au|imes|ext|frac|an"],
  ["\v", "v", "ar"],
];

const restoreCommands = (text: string): string =>
  SWALLOWED.reduce(
    (restored, [character, letter, rest]) =>
      restored.replace(new RegExp(`${character}(?=${rest})`, "g"), `\\${letter}`),
    text,
  );

/** The index just past the group at `start`: a pair of braces, or one character, as in `\frac12`. */
function endOfGroup(text: string, start: number): number {
  if (/[A-Za-z\d]/.test(text[start] ?? "")) return start + 1;
  let depth = 0;
  for (let index = start; text[start] === "{" && index < text.length; index++) {
    if (text[index] === "{") depth++;
    if (text[index] === "}" && --depth === 0) return index + 1;
  }
  throw new FormulaError("\\frac and \\binom need two groups in braces, as in \\frac{a}{b}.");
}

function expandFractions(text: string): string {
  const command = /\\[dt]?(frac|binom)\s*/.exec(text);
  if (!command) return text;
  const start = command.index + command[0].length;
  const first = text.slice(start, endOfGroup(text, start));
  const rest = text.slice(start + first.length).trimStart();
  const second = rest.slice(0, endOfGroup(rest, 0));
  const expanded = command[1] === "frac" ? `(${first}/${second})` : ` choose(${first},${second})`;
  return expandFractions(text.slice(0, command.index) + expanded + rest.slice(second.length));
}

/** Rewrites Python, R, TeX and Unicode spellings as ASCII with `^` and round brackets. */
export function plainSpelling(typed: string): string {
  const rightSide = restoreCommands(typed)
    .replace(/\$|\\[()[\]]/g, "")
    .replace(/^[^<>]*(=|∝|\\propto)/, "");
  return (
    expandFractions(rightSide)
      // Superscripts go first: normalisation would turn x² into x2.
      .replace(/[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿᵃᵇˣᵏ]+/g, (raised) => `^(${raised})`)
      .replace(/[½⅓⅔¼¾]/g, "($&)")
      .replace(/\\(?:bar|overline)\s*(?:\{(\w+)\}|(\w))/g, " $1$2bar ")
      .normalize("NFD")
      .replace(/([A-Za-z])[\u0304\u0305]/g, " $1bar ")
      .normalize("NFKC")
      .replace(/\\(?=[{}])/g, "")
      .replace(/\\(left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![a-z])|\\[,;! ]/g, " ")
      .replace(/\\(?:mathrm|operatorname|text)\{([A-Za-z]+)\}/g, " $1")
      .replace(/\\cdot|\\times|[×·⋅∗]/g, "*")
      .replace(/_\{(\w+)\}/g, "_$1")
      .replace(/\\(?:var)?([A-Za-z]+)/g, " $1")
      .replace(/([α-ωΑ-ΡΣ-Ω])(_\w+|\d+)?/g, (_, letter, index = "") => ` ${greekName(letter)}${index} `)
      .replace(/_ /g, "_")
      .replace(/\b(?:(?:np|numpy|math|Math|scipy|sp|special|sympy|base)(?:\.|::))+/g, "")
      .replace(/\*\*/g, "^")
      .replace(/[−–—]/g, "-")
      .replace(/[÷⁄∕]/g, "/")
      .replace(/√\s*([\w.]+)/g, " sqrt($1)")
      .replace(/√/g, " sqrt")
      .replace(/\|([^|]+)\|/g, " abs($1)")
      .replace(/[[{]/g, "(")
      .replace(/[\]}]/g, ")")
      .trim()
      .replace(/[.,;]$/, "")
  );
}
