import { splitOuter } from "../../core/brackets.ts";
import type { ScannedName, Scanner } from "../../core/language.ts";
import {
  ASSIGNS,
  asAnswers,
  BLANK_VALUE,
  hasBody,
  splitAtSemicolons,
  targetsOf,
  withNames,
  withoutAttributes,
} from "../scanning.ts";
import { continuesExpression, type StatementRules, statementsOf } from "../statements.ts";

const STATEMENTS: StatementRules = {
  opening: /\/[/*]|["'`]/g,
  freshStart: /^(?:export |function |const )/,
  continues: continuesExpression,
};
const FUNCTION = withNames(String.raw`^(?:export (?:default )?)?(?:async )?function\b[ *]*(NAME)`);
const DECLARATION = /^(?:export )?(?:const|let|var)\b\s*/;
const EXPORTS = /^(?:module\.exports\s*=|export default|export)\s*\{(.*)\}[^{}]*$/s;
const PROPERTY = withNames(String.raw`^(?:NAME as (NAME)|(?:async )?"?(NAME)"?\s*[:(])`);
const ASSIGNMENT = withNames(String.raw`^(?:(?:module\.)?exports\.|globalThis\.)?(NAME)\s*=(?![=>])`);

function javascriptNames(statement: string): ScannedName[] {
  const name = FUNCTION.exec(statement)?.[1];
  if (name) return [[name, hasBody(statement)]];
  const members = EXPORTS.exec(statement)?.[1];
  if (members) {
    return asAnswers(
      splitOuter(members, /,/g).flatMap((member) => PROPERTY.exec(member)?.slice(1).join("") ?? []),
    );
  }
  if (!DECLARATION.test(statement)) {
    const assigned = ASSIGNMENT.exec(statement)?.[1];
    return assigned ? [[assigned, hasBody(statement)]] : [];
  }
  if (/\brequire\(|\bimport\(/.test(statement.slice(0, 300))) return [];
  return splitOuter(statement.replace(DECLARATION, ""), /,/g).flatMap((declarator) => {
    const [target = "", value = "undefined"] = splitOuter(declarator, ASSIGNS);
    return targetsOf(target).map(
      (declared): ScannedName => [declared, !BLANK_VALUE.test(value) && hasBody(value)],
    );
  });
}

export const javascriptScanner: Scanner = {
  definedNames: (code) =>
    withoutAttributes(statementsOf(code, STATEMENTS).flatMap(splitAtSemicolons).flatMap(javascriptNames)),
  outline: {
    inert:
      /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|`(?:\\[\s\S]|[^\\`])*`?|(["'])(?:\\[\s\S]|[^\\\n])*?(?:\1|$)/gm,
    unfinished: /(?:=>|[^+]\+|[^-]-|[*/=,.?:&|]|\belse)$|^(?:if|for|while)\s*\(.*\)$/,
    definition:
      /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:function|class|const|let|var)[\s*]+([\p{L}\p{N}_$]+)/u,
    indented: false,
  },
};
