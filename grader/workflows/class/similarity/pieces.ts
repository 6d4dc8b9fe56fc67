/** A work as a sequence that can be aligned with another's. */
import { remember } from "../../../core/memo.ts";
import { seedFor } from "../../../marking/seeds.ts";
import type { Passage } from "./passages.ts";

/** The hashes of a work's lines of code, or of its short runs of words, in order. */
export type Pieces = Uint32Array;

const WORDS_IN_A_PIECE = 3;
/** A line with fewer words is a label or a file's name, unless it goes on from a longer one. */
const WORDS_IN_PROSE = 6;

/** For each piece, the hash of the `length` pieces that end with it, or of as many as there are. */
export function runHashes(pieces: Pieces, length: number): Uint32Array {
  return pieces.map((_, end) => {
    let hash = length;
    for (let at = Math.max(0, end + 1 - length); at <= end; at++) {
      hash = Math.imul(hash ^ pieces[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  });
}

/** The tokens of each line that has any, by its index. */
function linesOf({ tokens, lineOf }: Passage): Map<number, string[]> {
  const lines = new Map<number, string[]>();
  for (const [at, token] of tokens.entries()) remember(lines, lineOf[at], () => []).push(token);
  return lines;
}

export const codePieces = (passage: Passage): number[] =>
  Array.from(linesOf(passage).values(), (tokens) => seedFor(0, tokens.join(" ")));

/** Runs of words, as prose breaks its lines anywhere. */
export function prosePieces(passage: Passage): number[] {
  const lines = linesOf(passage);
  const isLong = (line: number): boolean => (lines.get(line)?.length ?? 0) >= WORDS_IN_PROSE;
  const words = [...lines].flatMap(([line, own]) => (isLong(line) || isLong(line - 1) ? own : []));
  const hashes = Uint32Array.from(words, (word) => seedFor(0, word));
  return [...runHashes(hashes, WORDS_IN_A_PIECE).subarray(WORDS_IN_A_PIECE - 1)];
}
