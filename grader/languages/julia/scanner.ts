import type { ScannedName, Scanner } from "../../core/language.ts";
import { ASSIGNS, asAnswers, captured, splitAtSemicolons, withNames } from "../scanning.ts";
import { type StatementRules, statementsOf } from "../statements.ts";

const BLOCK_COMMENT = /^[ \t]*#=[\s\S]*?(?:=#|$(?![\s\S]))/gm;
const QUOTE_CHARACTER = /'\\?["#]'/g;
const STATEMENTS: StatementRules = {
  opening: /"""|["#]/g,
  quotesSpanLines: true,
  freshStart: /^function /,
  continues: (previous) => /[=,+*/]$/.test(previous),
};

const MACROS = String.raw`(?:@\w{1,40} +){0,3}`;
const LONG_FUNCTION = withNames(`^${MACROS}function +(NAME!?)`);
const SHORT_FUNCTION = withNames(
  String.raw`^${MACROS}(NAME!?)\([^\n]{0,400}?\)(?:::[\w{}, ]{1,60}| where [^=]{1,60})? *=(?!=)`,
);
const GLOBAL = withNames(String.raw`\bglobal +(NAME)`, "g");
const TARGET = withNames(String.raw`^[\s(;]*(NAME)(?:::.*)?[\s)]*$`);
/** The blocks whose assignments are not top-level names, up to the `end` that is indented as they are. */
const OWN_SCOPE = new RegExp(String.raw`^${MACROS}(?:function|let|macro|(?:mutable )?struct)\b`);
const PLACEHOLDER = /^(?:nothing|missing|""|error\("[^"]*"\))$/;

function assignedNames(statement: string): ScannedName[] {
  const short = SHORT_FUNCTION.exec(statement);
  if (short) return [[short[1], !PLACEHOLDER.test(statement.slice(short[0].length).trim())]];
  const at = statement.search(ASSIGNS);
  const targets = statement.slice(0, Math.max(0, at)).replace(/^(?:const|global) +/, "");
  if (targets.length > 300 || /\w[([]/.test(targets)) return [];
  const isAnswer = !PLACEHOLDER.test(statement.slice(at + 1).trim());
  return targets.split(",").flatMap((target): ScannedName[] => {
    const name = TARGET.exec(target)?.[1];
    return name && !name.includes(".") ? [[name, isAnswer]] : [];
  });
}

function definedNames(code: string): ScannedName[] {
  const lines = statementsOf(code.replace(BLOCK_COMMENT, "").replace(QUOTE_CHARACTER, "0"), STATEMENTS);
  const names: ScannedName[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at].trimStart();
    if (!OWN_SCOPE.test(line)) {
      for (const found of splitAtSemicolons(line).flatMap(assignedNames)) names.push(found);
      continue;
    }
    const margin = lines[at].length - line.length;
    const body: string[] = [];
    while (at + 1 < lines.length && lines[at + 1].search(/\S/) > margin) body.push(lines[++at].trim());
    const name = LONG_FUNCTION.exec(line)?.[1];
    if (name) names.push([name, !(body.length === 1 && PLACEHOLDER.test(body[0]))]);
    for (const found of asAnswers(captured(body.join("\n"), GLOBAL))) names.push(found);
  }
  return names;
}

export const juliaScanner: Scanner = {
  definedNames,
  outline: {
    // `end` and `elseif` are hidden as strings are, because they start no statement either.
    inert:
      /#=[\s\S]*?(?:=#|$(?![\s\S]))|#.*|"""[\s\S]*?(?:"""|$(?![\s\S]))|"(?:\\.|[^\\\n"])*"?|'\\?.'|^(?:end|elseif)\b/gm,
    unfinished: /[-+*/^=,&|>?]$|^(?:function|if|for|while|let|begin|try)\b/,
    definition: /^(?:function +([\p{L}\p{N}_!]+)|(?:const +)?([\p{L}\p{N}_!]+)(?:\(.{0,400}\))? *=(?!=))/u,
    indented: false,
  },
};
