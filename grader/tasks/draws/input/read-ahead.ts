/**
 * Tables that were read before anyone knew them to be an answer. One serves only for the very bytes and columns that
 * it was read from, so a wrong guess costs time and never a mark.
 */
import { readFileSync, statSync } from "node:fs";
import { remember } from "../../../core/memo.ts";
import type { Wanted } from "./columns.ts";
import type { Table } from "./table.ts";
import { readText } from "./text.ts";
import { MAX_ROWS } from "./unreadable.ts";

const TEXT_TABLE = /\.(csv|tsv|txt)$/i;
/** A wrong guess at a larger file would delay the check by over half a second. */
const MOST_BYTES = 20e6;

const kept = new Map<AbortSignal, { bytes: Buffer; columns: string; table: Table }[]>();

export const tableReadAhead = (bytes: Buffer, wanted: Wanted): Table | undefined =>
  [...kept.values()]
    .flat()
    .find((entry) => entry.columns === JSON.stringify(wanted) && entry.bytes.equals(bytes))?.table;

/** Reads a file that may be a table of these columns, and keeps that until the signal. Throws if it is none. */
export function readTableAhead(path: string, wanted: Wanted, until: AbortSignal): Table | undefined {
  if (!TEXT_TABLE.test(path) || statSync(path).size > MOST_BYTES) return undefined;
  const bytes = readFileSync(path);
  const known = tableReadAhead(bytes, wanted);
  if (known) return known;
  const table = readText(new TextDecoder().decode(bytes), wanted, MAX_ROWS);
  if (!kept.has(until)) until.addEventListener("abort", () => kept.delete(until));
  remember(kept, until, () => []).push({ bytes, columns: JSON.stringify(wanted), table });
  return table;
}
