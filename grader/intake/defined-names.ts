/** Which names a file appears to define, from its text alone. The driver has the last word once it runs. */
import { splitOuter } from "../brackets.ts";
import { normaliseName } from "../names.ts";
import type { CodeLanguage } from "../runner/program.ts";
import { statementsOf } from "./statements.ts";
import type { SourceFile } from "./submission.ts";

/** By normalised name: whether the definition holds an answer, not a starter's placeholder. */
export type DefinedNames = Map<string, boolean>;
type Found = [name: string, answered: boolean];

/** Anything past ASCII counts as a letter: Unicode classes would take milliseconds to compile at each start. */
const NAME = String.raw`(?!\d)[\w.$\x80-\uffff]{1,100}`;
const pattern = (source: string, flags = "") =>
  new RegExp(
    source.replaceAll("NAME", () => NAME),
    flags,
  );

const BLANK_VALUE = /^(?:None|\.\.\.|NULL|NA\w*|null|undefined|"")(?: as [^=]*)?;?$/;
const EMPTY_BODY =
  /\{ ?(?:(?:throw new \w+|stop)\(""(?:, call\. ?= ?\w+)?\);?|NULL|NA)? ?\};?$|\) ?stop\(""\)$/;
const PYTHON_PLACEHOLDER = /^(?:pass|\.\.\.|raise NotImplementedError\b.*|return(?: None)?|[rR]?"[^"]*")$/s;
const PYTHON_SCOPE = pattern("^(?:async +)?(?:def|class) +(NAME)");
const PYTHON_BLOCK = /^(?:if|elif|else|try|except|finally|with|for|while)\b/;
const ASSIGNS = /(?<![=!<>:+*/%&|^@-])=(?![=>])/g;
const BARE_NAME = pattern(String.raw`^[([{*.\s]*(?:"?NAME"?:\s*)?(NAME)[)\]}\s]*$`);
const RENAMED = pattern(String.raw`\bas (NAME)`, "g");
const R_ASSIGNMENT = pattern(
  String.raw`(?<![\w.$@])"?(NAME)"? *<<?-|->>? *(NAME)|\bassign\( *"(NAME)"|(?:^|\{)[ \t]*"?(NAME)"? *=(?!=)`,
  "gm",
);
const R_FUNCTION = pattern(String.raw`^"?(NAME)"?\s*(?:<<?-|=)\s*(?:[\w.:]+\(\s*)?(?:function\b|\\\()`);
const R_GLOBAL = pattern(String.raw`(?<![\w.$@])(NAME) *<<-`, "g");
const JS_FUNCTION = pattern(String.raw`^(?:export (?:default )?)?(?:async )?function\b[ *]*(NAME)`);
const JS_DECLARATION = /^(?:export )?(?:const|let|var)\b\s*/;
const JS_EXPORTS = /^(?:module\.exports\s*=|export default|export)\s*\{(.*)\}[^{}]*$/s;
const JS_PROPERTY = pattern(String.raw`^(?:NAME as (NAME)|(?:async )?"?(NAME)"?\s*[:(])`);
const JS_ASSIGNMENT = pattern(String.raw`^(?:(?:module\.)?exports\.|globalThis\.)?(NAME)\s*=(?![=>])`);

const captured = (text: string, names: RegExp): string[] =>
  Array.from(text.matchAll(names), (match) => match.slice(1).join(""));
const answered = (names: string[]): Found[] => names.map((name) => [name, true]);
const hasBody = (statement: string) =>
  !EMPTY_BODY.test(
    statement
      .slice(-1000)
      .replace(/\s+/g, " ")
      .replace(/"[^"]*"/g, '""'),
  );

/** The names in an assignment's target, which may unpack a tuple or carry a type. */
function targetsOf(target: string): string[] {
  const [untyped = ""] = splitOuter(target, /:/g);
  return untyped.split(",").flatMap((part) => BARE_NAME.exec(part.slice(0, 300))?.[1] ?? []);
}

function assignments(statement: string): Found[] {
  const parts = splitOuter(statement, ASSIGNS);
  const isAnswer = !BLANK_VALUE.test(parts.at(-1) ?? "");
  return parts.slice(0, -1).flatMap((target) => targetsOf(target).map((name): Found => [name, isAnswer]));
}

function pythonNames(statements: string[]): Found[] {
  const found: Found[][] = [];
  let scope: { indent: number; definition: Found } | undefined;
  for (const indented of statements) {
    const statement = indented.trimStart();
    const indent = indented.length - statement.length;
    if (scope && indent > scope.indent) {
      scope.definition[1] ||= !PYTHON_PLACEHOLDER.test(statement);
      if (statement.startsWith("global ")) found.push(answered(targetsOf(statement.slice("global ".length))));
      continue;
    }
    const name = PYTHON_SCOPE.exec(statement)?.[1];
    const isHeader = name !== undefined || PYTHON_BLOCK.test(statement);
    const simple = isHeader ? splitOuter(statement, /:/g).slice(1).join(":") : statement;
    scope = name
      ? { indent, definition: [name, simple !== "" && !PYTHON_PLACEHOLDER.test(simple)] }
      : undefined;
    if (scope) found.push([scope.definition]);
    else if (statement.startsWith("from ")) found.push(answered(captured(statement, RENAMED)));
    else if (simple.includes("=")) found.push(splitOuter(simple, /;/g).flatMap(assignments));
  }
  return found.flat();
}

function rNames(statement: string): Found[] {
  const name = R_FUNCTION.exec(statement)?.[1];
  if (name) return [[name, hasBody(statement)], ...answered(captured(statement, R_GLOBAL))];
  const isAnswer = !BLANK_VALUE.test(statement.slice(statement.search(/<-|=/)).replace(/^(?:<-|=)\s*/, ""));
  // Within a call's brackets, `name = value` is an argument.
  const code = /^(?:if|for|while|\{)/.test(statement) ? statement : statement.replaceAll("\n", " ");
  return captured(code, R_ASSIGNMENT).map((assigned) => [assigned, isAnswer]);
}

function javascriptNames(statement: string): Found[] {
  const name = JS_FUNCTION.exec(statement)?.[1];
  if (name) return [[name, hasBody(statement)]];
  const members = JS_EXPORTS.exec(statement)?.[1];
  if (members) {
    return answered(
      splitOuter(members, /,/g).flatMap((member) => JS_PROPERTY.exec(member)?.slice(1).join("") ?? []),
    );
  }
  if (!JS_DECLARATION.test(statement)) {
    const assigned = JS_ASSIGNMENT.exec(statement)?.[1];
    return assigned ? [[assigned, hasBody(statement)]] : [];
  }
  if (/\brequire\(|\bimport\(/.test(statement.slice(0, 300))) return [];
  return splitOuter(statement.replace(JS_DECLARATION, ""), /,/g).flatMap((declarator) => {
    const [target = "", value = "undefined"] = splitOuter(declarator, ASSIGNS);
    return targetsOf(target).map((declared): Found => [declared, !BLANK_VALUE.test(value) && hasBody(value)]);
  });
}

function namesInCode(code: string, language: CodeLanguage): Found[] {
  const statements = statementsOf(code, language);
  if (language === "python") return pythonNames(statements);
  return statements
    .flatMap((statement) => (statement.includes(";") ? splitOuter(statement, /;/g) : [statement.trim()]))
    .flatMap(language === "r" ? rNames : javascriptNames);
}

async function namesInAnswers(text: string): Promise<Found[]> {
  const { answers, broken } = (await import("./answers.ts")).readAnswers(text);
  return [
    ...answers.map(({ name, value }): Found => [name, value !== null]),
    ...answered(broken.flatMap(({ name }) => name ?? [])),
  ];
}

/** A name that is only called, printed or imported unchanged is not defined here. */
export async function definedNames(file: SourceFile): Promise<DefinedNames> {
  const found =
    file.language === "yaml"
      ? await namesInAnswers(file.text)
      : file.cells.flatMap(({ code }) => namesInCode(code, file.language));
  const names: DefinedNames = new Map();
  for (const [name, isAnswer] of found) {
    // `fit.mean = 1` sets an attribute, in every language but R and YAML.
    if (name.includes(".") && file.language !== "r" && file.language !== "yaml") continue;
    const key = normaliseName(name);
    names.set(key, isAnswer || names.get(key) === true);
  }
  return names;
}
