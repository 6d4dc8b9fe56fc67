import type { Table } from "../spreadsheet.ts";
import type { Gradebook, GradebookRow } from "./platform.ts";
import { type Entry, type HandIn, joinPieces, type Platform } from "./platform.ts";

/** The default team has no number. */
const pattern = /^(?<name>.*?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;

function pieceOf(entry: Entry): HandIn | undefined {
  const found = pattern.exec(entry.name)?.groups;
  if (!found) return undefined;
  const as = found.file || (entry.isFolder ? "" : entry.name);
  return { student: { id: found.id || found.name, name: found.name }, parts: [{ entry, as }] };
}

function moodleGradebook(table: Table): Gradebook {
  const headings = table.rows[table.header].map((cell) => cell.trim().toLowerCase());
  const rows = table.rows.flatMap((cells, index): GradebookRow[] => {
    const cell = (name: string): string => cells[headings.indexOf(name)]?.trim() ?? "";
    const id = /\d+$/.exec(cell("identifier"))?.[0];
    if (index <= table.header || !id) return [];
    const aliases = ["id number", "username", "email address", "group", "full name"].map(cell);
    return [
      {
        student: { id, name: cell("full name") || cell("identifier") },
        aliases,
        index,
        maximum: cell("maximum grade"),
      },
    ];
  });
  return {
    table,
    gradeColumn: headings.indexOf("grade"),
    keptColumns: headings.map((_, index) => index),
    rows,
  };
}

export const moodle: Platform = {
  name: "Moodle",
  gradebook: {
    description: "a Moodle worksheet in English (Identifier and Grade)",
    maximumIn: 'column "Maximum grade"',
    isHeader: (cells) => cells.includes("identifier") && cells.includes("grade"),
    read: moodleGradebook,
  },
  owns: (entry) => pattern.test(entry.name),
  handIns: (entries) => joinPieces(entries.flatMap((entry) => pieceOf(entry) ?? [])),
};
