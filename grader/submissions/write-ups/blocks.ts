/** A notebook or a Markdown file as its reader sees it: prose, and code with the plots that were saved. */

import { isRecord, itemsOf } from "../../core/json.ts";
import { type Chunk, piecesOf } from "../markdown/pieces.ts";
import { field, savedText, sourceOf } from "../notebooks.ts";

export interface Block {
  isCode: boolean;
  text: string;
  /** In a notebook, counting from 1. */
  cell?: number;
  firstLine: number;
  /** A code cell's saved plots, in base 64. */
  outputs?: string[];
  /** A Markdown cell's attached pictures by name, in base 64. */
  attachments?: [name: string, content: string][];
}

/** One picture from a bundle that may hold it in several formats. Only SVG is saved as plain text. */
function pictureIn(bundle: unknown): string[] {
  const types = ["image/png", "png", "image/jpeg", "jpeg", "image/svg+xml", "svg"];
  const content = types.map((type) => savedText(field(bundle, type))).find(Boolean);
  if (!content) return [];
  return [content.includes("<") ? Buffer.from(content).toString("base64") : content];
}

function blockOf(cell: unknown, index: number): Block {
  const [type, attached] = [field(cell, "cell_type"), field(cell, "attachments")];
  return {
    isCode: type === "code",
    text: (type === "heading" ? "### " : "") + sourceOf(cell),
    cell: index + 1,
    firstLine: 1,
    outputs: itemsOf(field(cell, "outputs")).flatMap((output) => pictureIn(field(output, "data") ?? output)),
    attachments: Object.entries(isRecord(attached) ? attached : {}).flatMap(([name, bundle]) =>
      pictureIn(bundle).map((content): [string, string] => [name, content]),
    ),
  };
}

export const notebookBlocks = (cells: unknown[]): Block[] => cells.map(blockOf);

const INCLUDED_PICTURE = /^[^#\n]*\binclude_graphics\( *["']([^"'\n]+)["']/gm;

/** A chunk that shows a file stands for the Markdown that would. */
function chunkBlocks({ lines, firstLine }: Chunk): Block[] {
  const code = lines.join("\n");
  const shown = Array.from(code.matchAll(INCLUDED_PICTURE), ([, path]) => `![](<${path}>)`);
  return [
    { isCode: true, text: code, firstLine },
    ...shown.map((text) => ({ isCode: false, text, firstLine })),
  ];
}

export function markdownBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let prose: Block | undefined;
  for (const piece of piecesOf(text)) {
    if ("engine" in piece) {
      blocks.push(...chunkBlocks(piece));
      prose = undefined;
    } else if (prose) prose.text += `\n${piece.text}`;
    else {
      prose = { isCode: false, ...piece };
      blocks.push(prose);
    }
  }
  return blocks;
}
