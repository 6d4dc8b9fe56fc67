/** From the value of a name, which is draws or the paths of files of them, to tables. */
import { extname } from "node:path";
import { gunzipSync } from "node:zlib";
import { messageOf } from "../../../core/errors.ts";
import type { Machine } from "../../../core/launcher.ts";
import type { Subject } from "../../../core/program.ts";
import { tablesIn } from "./arrays.ts";
import type { Wanted } from "./columns.ts";
import { Grid, type Held, toHeld } from "./held.ts";
import { openerOf, openSaved } from "./open-saved.ts";
import { tableReadAhead } from "./read-ahead.ts";
import type { Table } from "./table.ts";
import { readText } from "./text.ts";
import { excerpt, MAX_BYTES, MAX_FILES, MAX_MEGABYTES, MAX_ROWS, UnreadableDraws } from "./unreadable.ts";

export interface Source {
  subject: Subject;
  wanted: Wanted;
  machine(): Machine;
}

/** One path, or a list of them, which R may have given names. */
function pathsIn(held: Held): string[] | undefined {
  if (held === null || held instanceof Grid) return undefined;
  const items = typeof held === "object" ? Object.values(held) : [held];
  const paths = items.filter((item) => typeof item === "string").filter((path) => !/^(<.*>|\s*)$/.test(path));
  if (paths.length === 0 || paths.length < items.length) return undefined;
  if (paths.length > MAX_FILES) {
    throw new UnreadableDraws(`The limit is ${MAX_FILES} files. Put the chains in one, with a chain column.`);
  }
  return paths;
}

/** Starts the message of unreadable draws with whose they are. */
async function naming<Result>(name: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof UnreadableDraws ? new UnreadableDraws(`${excerpt(name)} ${error.message}`) : error;
  }
}

function decoded<Result>(format: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    throw new UnreadableDraws(
      isTooLarge
        ? `holds more than the limit of ${MAX_MEGABYTES} MB. Thin the chains.`
        : `is not valid ${format} (${excerpt(messageOf(error))}). Save it again.`,
    );
  }
}

async function tablesOfFile(
  path: string,
  bytes: Buffer,
  source: Source,
  rowsAllowed: number,
): Promise<Table[]> {
  const { subject, wanted, machine } = source;
  const extension = extname(path).slice(1).toLowerCase();
  const language = openerOf(extension, subject.language);
  if (language) {
    return tablesIn(
      await openSaved({ bytes, extension, language }, wanted.names, machine()),
      wanted,
      rowsAllowed,
    );
  }
  const text = (): string => new TextDecoder().decode(bytes);
  if (extension === "json")
    return tablesIn(toHeld(decoded("JSON", () => JSON.parse(text()))), wanted, rowsAllowed);
  const ahead = rowsAllowed === MAX_ROWS ? tableReadAhead(bytes, wanted) : undefined;
  return [ahead ?? readText(text(), wanted, rowsAllowed)];
}

/** Reads the draws that a value holds, or every file that it names within the limits that they share. */
export async function readTables(held: Held, source: Source): Promise<Table[]> {
  const { subject, wanted } = source;
  const paths = pathsIn(held);
  if (!paths) return naming(subject.name, () => tablesIn(held, wanted, MAX_ROWS));
  const tables: Table[] = [];
  let [bytesAllowed, rowsAllowed] = [MAX_BYTES, MAX_ROWS];
  for (const path of paths) {
    const file = await subject.readFile(path, MAX_BYTES);
    if (file.problem !== undefined) {
      throw new UnreadableDraws(
        path.includes("*") ? `${file.problem} List each file by name.` : file.problem,
      );
    }
    const inner = path.replace(/\.gz$/i, "");
    const unzip = () => decoded("gzip", () => gunzipSync(file.bytes, { maxOutputLength: MAX_BYTES }));
    const bytes = inner === path ? file.bytes : await naming(path, unzip);
    bytesAllowed -= bytes.length;
    if (bytesAllowed < 0) {
      throw new UnreadableDraws(`Together the files pass the limit of ${MAX_MEGABYTES} MB. Thin the chains.`);
    }
    for (const table of await naming(path, () => tablesOfFile(inner, bytes, source, rowsAllowed))) {
      rowsAllowed -= table.rows;
      tables.push(table);
    }
  }
  return tables;
}
