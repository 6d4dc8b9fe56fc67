import { Chalk, type ChalkInstance, supportsColor } from "chalk";
import { plainText } from "../plain-text.ts";

export interface TerminalStyle {
  paint: ChalkInstance;
  /** Where prose wraps. Infinite in a pipe, so that a message stays on one line. */
  width: number;
}

const WIDEST = 100;

export function terminalStyle(): TerminalStyle {
  const level = process.env.NO_COLOR || !supportsColor ? 0 : 1;
  const width = process.stdout.isTTY ? Math.min(WIDEST, process.stdout.columns || WIDEST) : Infinity;
  return { paint: new Chalk({ level }), width };
}

/** For text that no terminal will show. */
export const plainStyle = (): TerminalStyle => ({ paint: new Chalk({ level: 0 }), width: WIDEST });

/** Untrusted prose as indented lines, broken at spaces. */
export function wrapped(text: string, indent: number, width: number): string[] {
  const room = Math.max(20, width - indent);
  const lines = plainText(text).split("\n");
  const pieces = Number.isFinite(room) ? new RegExp(`.{1,${room}}(?: +|$)|\\S+ *`, "g") : /.+/g;
  return lines
    .flatMap((line) => line.match(pieces) ?? [""])
    .map((line) => (" ".repeat(indent) + line).trimEnd());
}
