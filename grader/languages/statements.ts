/** A rough cut of code into statements, good enough to see what it defines. It never fails on broken code. */

import { bracketStep } from "../core/brackets.ts";

export interface StatementRules {
  /** Global. Matches the start of a comment or string. */
  opening: RegExp;
  quotesSpanLines?: boolean;
  /** A line like this starts a statement even if a bracket was left open above it. */
  freshStart: RegExp;
  continues(previous: string, line: string): boolean;
}

/** For a language with braces: an operator ends the line before, or a brace starts this one. */
export const continuesExpression = (previous: string, line: string): boolean =>
  /(?:[=,+*/]|<-|=>)$/.test(previous.slice(-2)) || /^\s*\{/.test(line);

/** Where the comment or string that `opening` starts comes to its end. */
function endOf(opening: string, code: string, from: number, rules: StatementRules): number {
  const isComment = opening === "#" || opening[0] === "/";
  const closing = opening === "/*" ? "*/" : isComment ? "\n" : opening;
  const endsWithLine = isComment ? closing === "\n" : !rules.quotesSpanLines && /^["']$/.test(opening);
  for (let at = from; at < code.length; at++) {
    if (endsWithLine && code[at] === "\n") return at;
    if (code.startsWith(closing, at)) return at + closing.length;
    if (!isComment && code[at] === "\\") at++;
  }
  return code.length;
}

/** Code without comments, and with every string cut to "?" unless it could be a name. */
function withoutProse(code: string, rules: StatementRules): string {
  const openings = new RegExp(rules.opening);
  let [kept, from] = ["", 0];
  for (let match = openings.exec(code); match; match = openings.exec(code)) {
    const end = endOf(match[0], code, openings.lastIndex, rules);
    const name = /^.([\w.\x80-\uffff]{0,100}).$/.exec(code.slice(match.index, end))?.[1] ?? "?";
    kept += code.slice(from, match.index) + (/^[#/]/.test(match[0]) ? "" : `"${name}"`);
    from = end;
    openings.lastIndex = end;
  }
  return kept + code.slice(from);
}

/** Each statement outside brackets, with its indentation and its inner line breaks. */
export function statementsOf(code: string, rules: StatementRules): string[] {
  const statements: string[][] = [];
  let [depth, previous] = [0, ""];
  for (const spaced of withoutProse(code, rules).split("\n")) {
    const line = spaced.trimEnd();
    if (line === "") continue;
    const open = statements.at(-1);
    if (open && (depth > 0 || rules.continues(previous, line)) && !rules.freshStart.test(line)) {
      open.push(line);
    } else {
      statements.push([line]);
      depth = 0;
    }
    for (const bracket of line.match(/[()[\]{}]/g) ?? []) depth = Math.max(0, depth + bracketStep(bracket));
    previous = line;
  }
  return statements.map((lines) => lines.join("\n"));
}
