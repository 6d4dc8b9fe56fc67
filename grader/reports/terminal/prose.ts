/** An author's Markdown with TeX, as lines of plain text. Markdown reads well as it is, so little changes. */
import { namePictures } from "../../course/pictures.ts";
import { plainText } from "../plain-text.ts";
import { wrapped } from "./style.ts";
import { texToText } from "./tex.ts";

const FENCE = /^ *```.*\n([\s\S]*?)\n *``` *$/m;
const DISPLAY = /\$\$([\s\S]+?)\$\$/;
const BLOCK_START = /\n\s*\n|\n(?= *(?:[-*+] |\d+[.)] |\||#+ ))/;
const LIST_MARKER = /^ *(?:[-*+]|\d+[.)]) +/;
const INLINE = /(`[^`]+`)|\\([$*_#%])|\$(?=\S)((?:\\.|[^$`\\])+)(?<=\S)\$(?!\d)|\*\*/g;
/** Holds a short formula together while its paragraph is wrapped. */
const GLUE = "\u00a0";
const LONGEST_UNBROKEN = 30;

function inlineText(markdown: string): string {
  return markdown.replace(/\s+/g, " ").replace(INLINE, (_, code?: string, escaped?: string, tex?: string) => {
    if (tex === undefined) return code ?? escaped ?? "";
    const text = texToText(tex).replace(/\n */g, "; ");
    return text.length > LONGEST_UNBROKEN ? text : text.replaceAll(" ", GLUE);
  });
}

/** Wraps text, with `label` before its first line and the others indented to match. */
export function labelled(label: string, text: string, width: number): string[] {
  const [first = "", ...rest] = wrapped(text, label.length, width);
  return [label + first.trimStart(), ...rest].map((line) => line.replaceAll(GLUE, " ").trimEnd());
}

function blockLines(block: string, width: number): string[] {
  const [marker] = LIST_MARKER.exec(block) ?? [""];
  const margin = " ".repeat(marker.length);
  const isTableRow = block.trimStart().startsWith("|");
  return block
    .slice(marker.length)
    .split(DISPLAY)
    .flatMap((part, index) => {
      if (index % 2 === 1) return ["", ...displayLines(part, margin, width), ""];
      const text = inlineText(part).trim();
      return text ? labelled(index === 0 ? marker : margin, text, isTableRow ? Infinity : width) : [];
    });
}

const displayLines = (tex: string, margin: string, width: number): string[] =>
  texToText(tex)
    .split("\n")
    .flatMap((line) => labelled(`${margin}    ${/^ */.exec(line)?.[0]}`, line.trim(), width));

function paragraphLines(markdown: string, width: number): string[] {
  return markdown
    .split(/\n\s*\n/)
    .flatMap((paragraph) => [
      ...paragraph.split(BLOCK_START).flatMap((block) => blockLines(block, width)),
      "",
    ]);
}

export function proseLines(markdown: string, width: number): string[] {
  const lines = namePictures(markdown)
    .split(FENCE)
    .flatMap((part, index) =>
      index % 2 === 1 ? ["", plainText(part).replace(/^(?=.)/gm, "    "), ""] : paragraphLines(part, width),
    );
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+|\n+$/g, "")
    .split("\n");
}

/** A short text, such as an option or a hint, after a label. */
export const labelledProse = (label: string, markdown: string, width: number): string[] =>
  proseLines(markdown, width - label.length).map((line, index) =>
    ((index === 0 ? plainText(label) : " ".repeat(label.length)) + line).trimEnd(),
  );
