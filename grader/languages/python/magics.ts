/** Rewrites what IPython adds to Python as plain Python, line for line, so that line numbers hold. */
import { bracketStep } from "../../core/brackets.ts";
import type { NotebookRules } from "../../core/language.ts";

const PROMPT = /^\s*(?:>>>|In ?\[\d*\]:)(?: |$)/;
const CONTINUATION_PROMPT = /^\s*\.{3}:?(?: |$)/;
const CELL_MAGIC = /^%%(\w+)(.*)$/;
/** Cell magics whose body runs in the notebook's own namespace. */
const TRANSPARENT = new Set(["time", "capture", "prun"]);
const ESCAPE = /^(?:[%!?]|[\w.*]{1,200}\?\??\s*$|(?:pip3?|conda|mamba) install )/;
const ASSIGNED_ESCAPE = /^([\w\x80-\uffff., ()]{1,200}= *)([%!][^=].*)$/;
const MAY_NEED_REWRITING = /^[ \t]*(?:[%!?]|pip|conda|mamba)|= *[%!]|\?[ \t]*$|google\.colab/m;
const COLAB_IMPORT = /^(from|import) +google\.colab[\w.]*/;
/** A line that runs another notebook in this one's namespace. */
const RUNS_NOTEBOOK = /^%run +(?:-i +)?["']?([^"'\n]+\.ipynb)["']? *$/i;

/** Where a line leaves off. A magic can start only where all of this is clear. */
interface Context {
  quote: string;
  depth: number;
  continued: boolean;
}

function contextAfter(line: string, before: Context): Context {
  let { quote, depth } = before;
  let continued = false;
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === "\\") continued = ++at === line.length;
    else if (quote) {
      if (line.startsWith(quote, at)) [at, quote] = [at + quote.length - 1, ""];
    } else if (character === "#") break;
    else if (character === '"' || character === "'") {
      quote = line.startsWith(character.repeat(3), at) ? character.repeat(3) : character;
      at += quote.length - 1;
    } else depth = Math.max(0, depth + bracketStep(character));
  }
  return { quote: quote.length === 3 || continued ? quote : "", depth, continued };
}

/** The argument of `%cd` as Python. IPython fills in `$name` and `{expression}`. */
function folderCode(argument: string): string {
  const path = argument
    .trim()
    .replace(/^-q +/, "")
    .replace(/^(["'])(.*)\1$/, "$2")
    .replaceAll("\\ ", " ")
    .replace(/\$\{?(\w+)\}?/g, "{$1}");
  return `${/\{.+\}/.test(path) ? "f" : ""}${JSON.stringify(path === "" || path === "-" ? "~" : path)}`;
}

/** The Python that a magic runs in the notebook's namespace, if any. */
function codeOfMagic(magic: string): string | undefined {
  const [, name, rest] = /^%(\w+)\s*(.*)$/.exec(magic) ?? [];
  if (name === "time") return rest.replace(/^--\S+\s*/, "") || undefined;
  if (name === "pylab") return 'exec("from pylab import *")';
  if (name === "cd") return `__import__("os").chdir(${folderCode(rest)})`;
  const script = name === "run" && /^(?:-i +)?(?:"([^"]+)"|'([^']+)'|([^\s-]\S*))/.exec(rest);
  if (!script) return undefined;
  const path = (script[1] ?? script[2] ?? script[3]).replace(/(?:\.py)?$/, ".py");
  return `globals().update(__import__("runpy").run_path(${JSON.stringify(path)}, globals(), "__main__"))`;
}

/** The plain form of a line that starts a statement, and whether that form is the student's own code. */
function rewriteLine(line: string): { plain: string; isCode: boolean } {
  // An indented import is left to fail: it is most often how the code asks whether it is in Colab.
  if (COLAB_IMPORT.test(line))
    return { plain: line.replace(COLAB_IMPORT, "$1 colab_stand_in"), isCode: true };
  const statement = line.trimStart();
  const indent = line.slice(0, line.length - statement.length);
  const [, target, magic] = ESCAPE.test(statement)
    ? ["", "", statement]
    : (ASSIGNED_ESCAPE.exec(statement) ?? []);
  if (magic === undefined) return { plain: line, isCode: true };
  const code = codeOfMagic(magic);
  return { plain: indent + target + (code ?? (target ? "[]" : "pass")), isCode: code !== undefined };
}

/** Rewrites line magics, shell lines and requests for help. Valid Python comes back unchanged. */
export function rewriteMagics(code: string): string {
  if (!MAY_NEED_REWRITING.test(code)) return code;
  let context: Context = { quote: "", depth: 0, continued: false };
  let inDroppedMagic = false;
  const lines = code.split("\n").map((line) => {
    const startsStatement = !context.quote && context.depth === 0 && !context.continued;
    const { plain, isCode } = inDroppedMagic
      ? { plain: "", isCode: false }
      : startsStatement
        ? rewriteLine(line)
        : { plain: line, isCode: true };
    inDroppedMagic = !isCode && line.endsWith("\\");
    if (isCode) context = contextAfter(plain, context);
    return plain;
  });
  return lines.join("\n");
}

/** Removes the indentation of the first statement from every line that has it. */
function dedent(lines: string[]): string[] {
  const first = lines.find((line) => /^\s*[^\s#]/.test(line)) ?? "";
  const margin = first.slice(0, first.length - first.trimStart().length);
  return lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line));
}

function withoutPrompts(lines: string[]): string[] {
  if (!PROMPT.test(lines.find((line) => line.trim() !== "") ?? "")) return lines;
  return lines.map((line) => line.replace(PROMPT.test(line) ? PROMPT : CONTINUATION_PROMPT, ""));
}

/** A cell of a Python notebook as plain code, which is R under `%%R`. Undefined if it holds no such code. */
export function plainCell(source: string): { language: string; code: string } | undefined {
  const lines = dedent(withoutPrompts(source.split("\n")));
  const at = lines.findIndex((line) => /^\s*[^\s#]/.test(line));
  const [, magic, options] = CELL_MAGIC.exec(lines[at] ?? "") ?? [];
  if (magic === undefined) return { language: "python", code: rewriteMagics(lines.join("\n")) };
  const body = lines.slice(at + 1);
  const inPlace = (code: string) => "\n".repeat(body.length > 0 ? at + 1 : at) + code;
  if (magic === "R") return { language: "r", code: inPlace(body.join("\n")) };
  if (TRANSPARENT.has(magic)) {
    return { language: "python", code: inPlace(rewriteMagics(dedent(body).join("\n"))) };
  }
  if (magic !== "writefile" && magic !== "file") return undefined;
  // A later cell may import or read what this one writes.
  const [, append, path] = /^(-a +)?["']?([^"']*)/.exec(options.trim()) ?? [];
  const [name, text] = [path, `${body.join("\n")}\n`].map((part) => JSON.stringify(part));
  const write = `with open(${name}, "${append ? "a" : "w"}", encoding="utf-8") as _file: _file.write(${text})`;
  return { language: "python", code: "\n".repeat(at) + write };
}

export const pythonNotebook: NotebookRules = {
  kernel: /py|conda/i,
  kernelProgram: /^python[\d.]*(?:exe)?$/i,
  typicalCell: /^(?:def \w+\(|import \w|from [\w.]+ import |%%?[a-zR]+(?: |$))/m,
  plainCell,
  runsNotebook: RUNS_NOTEBOOK,
};
