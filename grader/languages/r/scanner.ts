import type { ScannedName, Scanner } from "../../core/language.ts";
import { asAnswers, BLANK_VALUE, captured, hasBody, splitAtSemicolons, withNames } from "../scanning.ts";
import { continuesExpression, type StatementRules, statementsOf } from "../statements.ts";

const STATEMENTS: StatementRules = {
  opening: /[#"'`]/g,
  quotesSpanLines: true,
  freshStart: /^[\w.]+ *(?:<-|=) *function\b/,
  continues: (previous, line) =>
    /\bfunction ?\([^()]*\)$/.test(previous.slice(-200)) || continuesExpression(previous, line),
};
const ASSIGNMENT = withNames(
  String.raw`(?<![\w.$@])"?(NAME)"? *<<?-|->>? *(NAME)|\bassign\( *"(NAME)"|(?:^|\{)[ \t]*"?(NAME)"? *=(?!=)`,
  "gm",
);
const FUNCTION = withNames(String.raw`^"?(NAME)"?\s*(?:<<?-|=)\s*(?:[\w.:]+\(\s*)?(?:function\b|\\\()`);
const GLOBAL = withNames(String.raw`(?<![\w.$@])(NAME) *<<-`, "g");

function rNames(statement: string): ScannedName[] {
  const name = FUNCTION.exec(statement)?.[1];
  if (name) return [[name, hasBody(statement)], ...asAnswers(captured(statement, GLOBAL))];
  const isAnswer = !BLANK_VALUE.test(statement.slice(statement.search(/<-|=/)).replace(/^(?:<-|=)\s*/, ""));
  // Within a call's brackets, `name = value` is an argument.
  const code = /^(?:if|for|while|\{)/.test(statement) ? statement : statement.replaceAll("\n", " ");
  return captured(code, ASSIGNMENT).map((assigned) => [assigned, isAnswer]);
}

export const rScanner: Scanner = {
  definedNames: (code) => statementsOf(code, STATEMENTS).flatMap(splitAtSemicolons).flatMap(rNames),
  outline: {
    inert: /#.*|(["'])[ \t]*(?:model.*)?\n[\s\S]*?\1|(["'`])(?:\\[\s\S]|[^\\\n])*?(?:\2|$)/gm,
    unfinished: /(?:[-+*/^=,~&|%>]|\belse)$|(?:\bfunction|^if|^for|^while)\s*\(.*\)$/,
    definition: /^([\p{L}\p{N}_.]+)\s*(?:<<?-|=(?!=))/u,
    indented: false,
  },
};
