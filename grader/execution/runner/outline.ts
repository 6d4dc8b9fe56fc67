import type { Outline } from "../../core/language.ts";
import type { Block } from "../../core/protocol.ts";

const OPENER_OF: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
const STARTS_STATEMENT = /^(?!(?:else|elif|except|catch|finally|return)\b)[\p{L}_$@]/u;

/** The lines of code without comments, and with the contents of strings hidden. */
function codeLines(code: string, { inert }: Outline): string[] {
  const hide = (text: string): string => text.replace(/[^\n]/g, /^[#/]/.test(text) ? " " : '"');
  return code
    .replace(inert, hide)
    .split("\n")
    .map((line) => line.trimEnd());
}

/** For each line, the last line that a bracket opened on it reaches. */
function bracketReach(lines: string[], { indented }: Outline): number[] {
  const reach = lines.map((_, index) => index);
  const open: Record<string, number[]> = { "(": [], "[": [], "{": [] };
  for (const [index, line] of lines.entries()) {
    for (const [bracket] of line.matchAll(/[()[\]{}]/g)) {
      const from = open[OPENER_OF[bracket]]?.pop();
      if (from !== undefined) reach[from] = index;
      open[bracket]?.push(index);
    }
  }
  // Only indentation can tell where a body without its closing brace ends.
  for (const from of indented ? [] : open["{"]) {
    let next = from + 1;
    while (lines[next] === "") next++;
    if (STARTS_STATEMENT.test(lines[next] ?? "")) reach[from] = lines.length;
  }
  return reach;
}

/** Whether a line opens no body but has one after it: it has slipped out of the function above. */
function slippedOut(lines: string[], index: number, reach: number[]): boolean {
  if (/^(?:@|(?:async|def|class|if|for|while|with|try)\b)|[:\\]$/.test(lines[index])) return false;
  if (lines[index].split("(").length > lines[index].split(")").length && reach[index] === index) return false;
  let next = reach[index] + 1;
  while (lines[next] === "") next++;
  return /^\s/.test(lines[next] ?? "");
}

/** Cuts a script that does not parse into top-level blocks. In doubt, lines stay together. */
export function splitBlocks(script: Block, outline: Outline): Block[] {
  const lines = codeLines(script.code, outline);
  const reach = bracketReach(lines, outline);
  const starts = [0];
  let bracketsUntil = -1;
  let previous = "";
  for (const [index, line] of lines.entries()) {
    const free = index > bracketsUntil && !outline.unfinished.test(previous.slice(-200));
    if (index > 0 && free && STARTS_STATEMENT.test(line)) {
      const inBodyAbove = outline.indented && /^\s/.test(previous) && slippedOut(lines, index, reach);
      if (!inBodyAbove) starts.push(index);
    }
    bracketsUntil = Math.max(bracketsUntil, reach[index]);
    if (line !== "") previous = line;
  }
  const source = script.code.split("\n");
  return starts.map((start, index) => ({
    code: source.slice(start, starts[index + 1]).join("\n"),
    line: script.line + start,
  }));
}

/** The names that a block which does not parse appears to define. */
export function apparentNames(block: Block, outline: Outline): string[] {
  return codeLines(block.code, outline).flatMap((line) => {
    const match = outline.definition.exec(line);
    return match ? [match[1] ?? match[2]] : [];
  });
}

/** The names whose contents a block which does not parse appears to change. */
export function apparentlyChanged(block: Block, outline: Outline): string[] {
  const change =
    /^\s*([\p{L}_][\p{L}\p{N}_]{0,100})(?:\[.{0,200}\] *(?:=(?!=)|<-)|\.(?:append|push)\(| *[-+*/]=)/u;
  return codeLines(block.code, outline).flatMap((line) => change.exec(line)?.[1] ?? []);
}
