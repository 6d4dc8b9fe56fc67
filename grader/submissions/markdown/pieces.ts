/** Cuts R Markdown and Quarto into chunks and lines of prose, where knitr would. */

export interface Chunk {
  /** In lower case, such as `r`, `python` or `stan`. */
  engine: string;
  /** What follows the engine between the braces. */
  header: string;
  lines: string[];
  /** The number of the first of `lines`. */
  firstLine: number;
}

export interface Prose {
  text: string;
  firstLine: number;
}

const OPENING = /^([\s>]{0,40})(`{3,}) *\{ *(\w+)((?:[ ,].*)?)\}$/;
const CLOSING = /^[\s>]{0,40}(`{3,})$/;

/** A fence with no engine is only prose, and hides nothing. */
export function piecesOf(text: string): (Chunk | Prose)[] {
  const pieces: (Chunk | Prose)[] = [];
  let open: { chunk: Chunk; margin: string; fence: string } | undefined;
  for (const [at, line] of text.split("\n").entries()) {
    const [, margin, fence, engine, header] = OPENING.exec(line.trimEnd()) ?? [];
    // A header like its own also ends a chunk that was left open.
    if (fence && (!open || (fence === open.fence && margin === open.margin))) {
      open = { chunk: { engine: engine.toLowerCase(), header, lines: [], firstLine: at + 2 }, margin, fence };
      pieces.push(open.chunk);
    } else if (!open) pieces.push({ text: line, firstLine: at + 1 });
    else if (CLOSING.exec(line.trimEnd())?.[1].startsWith(open.fence)) open = undefined;
    else {
      const own = [open.margin, open.margin.trimEnd()].find((start) => line.startsWith(start)) ?? "";
      open.chunk.lines.push(line.slice(own.length));
    }
  }
  return pieces;
}
