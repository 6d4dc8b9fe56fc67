/** The commands of TeX that take groups, or that a string's escapes have damaged. */
import { closingBracket } from "../../core/closing-bracket.ts";
import { FormulaError } from "./formula.ts";

/** What a string without Python's prefix `r` makes of a backslash and a letter, with the rest of each command. */
const SWALLOWED: [character: string, letter: string, rest: string][] = [
  ["\x07", "a", "lpha|pprox"],
  ["\b", "b", "eta|ar|inom|ig|egin"],
  ["\f", "f", "rac"],
  ["\n", "n", "u\\b|eq\\b"],
  ["\r", "r", "ho|ight|vert"],
  ["\t", "t", "heta|au|imes|ext|frac|an|binom"],
  ["\v", "v", "ar|ert"],
];

export const restoreCommands = (text: string): string =>
  SWALLOWED.reduce(
    (restored, [character, letter, rest]) =>
      restored.replace(new RegExp(`${character}(?=${rest})`, "g"), `\\${letter}`),
    text,
  );

/** The group that `text` starts with: a pair of braces, or one symbol or digit, as in `\frac12` and `\frac\mu2`. */
function leadingGroup(text: string): string {
  const single = /^(?:\d|(?:\\[A-Za-z]+|\p{L})(?:_\w|_\{\w+\})?)/u.exec(text);
  if (single) return single[0];
  const end = text[0] === "{" && closingBracket(text, 1, "{}");
  if (end) return text.slice(0, end + 1);
  throw new FormulaError("Put the parts of a TeX command in braces, as in \\frac{a}{b}.");
}

/** Each command, with the number of groups that follow it, and its plain form. */
const COMMANDS: [pattern: RegExp, groups: number, write: (groups: string[], option: string) => string][] = [
  [/\\[dtc]?frac/, 2, ([top, bottom]) => `(${top}/${bottom})`],
  [/\\[dt]?binom/, 2, ([n, k]) => ` choose(${n},${k})`],
  [/\\sqrt\s*\[([^\]]+)\]/, 1, ([x], degree) => `(${x}^(1/(${degree})))`],
  [/\\sqrt(?=\s*(?:\p{L}|\\(?!left|[bB]ig|[dtc]?frac|bar|[,;! ])))/u, 1, ([x]) => ` sqrt(${x})`],
];

export function expandCommands(text: string): string {
  for (const [pattern, count, write] of COMMANDS) {
    const command = pattern.exec(text);
    if (!command) continue;
    let rest = text.slice(command.index + command[0].length);
    const groups = Array.from({ length: count }, () => {
      const group = leadingGroup(rest.trimStart());
      rest = rest.trimStart().slice(group.length);
      return group;
    });
    return expandCommands(text.slice(0, command.index) + write(groups, command[1]) + rest);
  }
  return text;
}

const CASES =
  /\\begin\{d?cases\*?\}(.*?)\\end\{d?cases\*?\}|\\left\s*\\\{\s*\\begin\{array\}\{\w+\}(.*?)\\end\{array\}\s*\\right\./gs;

/** A table of cases, as `(a if b; c if d)`. A string without the prefix `r` halves the `\\` between its rows. */
export const expandCases = (text: string): string =>
  text.replace(CASES, (_, cases?: string, array?: string) => {
    const body = cases ?? array ?? "";
    const rows = body.split(body.includes("\\\\") ? /\\\\(?:\[\w+\])?/ : /\\\s/);
    return `(${rows.map((row) => row.replace("&", " if ").replace(/\n/g, " ")).join(";")})`;
  });
