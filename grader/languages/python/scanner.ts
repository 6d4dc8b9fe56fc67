import { splitOuter } from "../../core/brackets.ts";
import type { ScannedName, Scanner } from "../../core/language.ts";
import {
  ASSIGNS,
  asAnswers,
  BLANK_VALUE,
  captured,
  targetsOf,
  withNames,
  withoutAttributes,
} from "../scanning.ts";
import { type StatementRules, statementsOf } from "../statements.ts";
import { rewriteMagics } from "./magics.ts";
import { marimoCells } from "./marimo.ts";

const STATEMENTS: StatementRules = {
  opening: /#|"""|'''|["']/g,
  freshStart: /^(?:def |class |\w+ = )/,
  continues: (previous) => previous.endsWith("\\"),
};
const PLACEHOLDER = /^(?:pass|\.\.\.|raise NotImplementedError\b.*|return(?: None)?|[rR]?"[^"]*")$/s;
const SCOPE = withNames("^(?:async +)?(?:def|class) +(NAME)");
const BLOCK = /^(?:if|elif|else|try|except|finally|with|for|while)\b/;
const RENAMED = withNames(String.raw`\bas (NAME)`, "g");

function assignments(statement: string): ScannedName[] {
  const parts = splitOuter(statement, ASSIGNS);
  const isAnswer = !BLANK_VALUE.test(parts.at(-1) ?? "");
  return parts
    .slice(0, -1)
    .flatMap((target) => targetsOf(target).map((name): ScannedName => [name, isAnswer]));
}

function pythonNames(statements: string[]): ScannedName[] {
  const found: ScannedName[][] = [];
  let scope: { indent: number; definition: ScannedName } | undefined;
  for (const indented of statements) {
    const statement = indented.trimStart();
    const indent = indented.length - statement.length;
    if (scope && indent > scope.indent) {
      scope.definition[1] ||= !PLACEHOLDER.test(statement);
      if (statement.startsWith("global "))
        found.push(asAnswers(targetsOf(statement.slice("global ".length))));
      continue;
    }
    const name = SCOPE.exec(statement)?.[1];
    const isHeader = name !== undefined || BLOCK.test(statement);
    const simple = isHeader ? splitOuter(statement, /:/g).slice(1).join(":") : statement;
    scope = name ? { indent, definition: [name, simple !== "" && !PLACEHOLDER.test(simple)] } : undefined;
    if (scope) found.push([scope.definition]);
    else if (statement.startsWith("from ")) found.push(asAnswers(captured(statement, RENAMED)));
    else if (simple.includes("=")) found.push(splitOuter(simple, /;/g).flatMap(assignments));
  }
  return found.flat();
}

export const pythonScanner: Scanner = {
  definedNames: (code) => withoutAttributes(pythonNames(statementsOf(code, STATEMENTS))),
  plainScript: rewriteMagics,
  scriptCells: marimoCells,
  outline: {
    inert: /#.*|("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|$(?![\s\S]))|(["'])(?:\\[\s\S]|[^\\\n])*?(?:\2|$)/gm,
    unfinished: /\\$|^@/,
    definition: /^(?:(?:async\s+)?(?:def|class)\s+([\p{L}\p{N}_]+)|([\p{L}\p{N}_]+)\s*(?::[^=]+)?=(?!=))/u,
    indented: true,
  },
};
