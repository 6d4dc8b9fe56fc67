import type { Raw, Subject } from "../../core/program.ts";
import { readTable, type Table } from "./table.ts";
import { excerpt, MAX_FILES, MAX_MEGABYTES, MAX_ROWS, UnreadableDraws } from "./unreadable.ts";

/** One path, or a list of them, which R may have given names. */
function pathsIn(value: Raw): string[] {
  const items = typeof value === "object" && value !== null ? Object.values(value) : [value];
  const paths = items.filter((item) => typeof item === "string").filter((path) => !/^(<.*>|\s*)$/.test(path));
  if (paths.length === 0 || paths.length < items.length) {
    throw new UnreadableDraws(
      'Save the draws to a file and give its path as text, such as "draws.csv", or a list of paths.',
    );
  }
  if (paths.length > MAX_FILES) {
    throw new UnreadableDraws(`The limit is ${MAX_FILES} files. Put the chains in one, with a chain column.`);
  }
  return paths;
}

/** Reads every file that a task's value names, within the limits that they share. */
export async function readTables(subject: Subject, value: Raw, columns: string[]): Promise<Table[]> {
  const tables: Table[] = [];
  let bytesAllowed = MAX_MEGABYTES * 1e6;
  let rowsAllowed = MAX_ROWS;
  for (const path of pathsIn(value)) {
    const file = await subject.readFile(path, MAX_MEGABYTES * 1e6);
    if (file.problem !== undefined) {
      throw new UnreadableDraws(
        path.includes("*") ? `${file.problem} List each file by name.` : file.problem,
      );
    }
    bytesAllowed -= file.bytes.length;
    if (bytesAllowed < 0) {
      throw new UnreadableDraws(`Together the files pass the limit of ${MAX_MEGABYTES} MB. Thin the chains.`);
    }
    try {
      const table = readTable(new TextDecoder().decode(file.bytes), columns, rowsAllowed);
      rowsAllowed -= table.rows;
      tables.push(table);
    } catch (error) {
      throw error instanceof UnreadableDraws
        ? new UnreadableDraws(`${excerpt(path)} ${error.message}`)
        : error;
    }
  }
  return tables;
}
