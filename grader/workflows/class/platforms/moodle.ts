import { foldId, type Identity, indexBy, wordsOf } from "../identity.ts";
import { type Table, toCsv } from "../spreadsheet.ts";
import {
  type Entry,
  type Gradebook,
  type GradebookRow,
  type HandIn,
  type IdColumn,
  joinPieces,
  type Platform,
} from "./platform.ts";

/** The default team has no number. */
const pattern = /^(?<name>.*?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;
/** Everyone's name under blind marking. */
const NO_NAME = "Participant";

const ID_COLUMNS: IdColumn[] = [
  { heading: "Identifier", kind: "moodle-participant" },
  { heading: "ID number", kind: "student-number" },
  { heading: "Username", kind: "login" },
  { heading: "Email address", kind: "email" },
  { heading: "Group", kind: "group" },
  { heading: "Full name", kind: "name" },
];

function pieceOf(entry: Entry): HandIn | undefined {
  const found = pattern.exec(entry.name)?.groups;
  if (!found) return undefined;
  const as = found.file || (entry.isFolder ? "" : entry.name);
  return {
    student: { kind: "moodle-entry", id: found.id || found.name, name: found.name },
    parts: [{ entry, as }],
  };
}

/**
 * The number in a download is a group's or a participant's, and the two sequences overlap. So an entry is a
 * group's if it has a group's name, and a participant's only if it has both their number and their name.
 */
function rowFinder(rows: GradebookRow[]): (student: Identity) => GradebookRow[] {
  const spelling = (group = ""): string => wordsOf(group).join(" ");
  const inGroup = indexBy(rows, ({ ids }) => [spelling(ids.group)]);
  const numbered = indexBy(rows, ({ student }) => [foldId(student.id)]);
  // Older versions put the group's name before each member's, and some sites the login.
  const holdsName = (name: string, { ids }: GradebookRow): boolean =>
    wordsOf(ids.name || NO_NAME).every((word) => wordsOf(name).includes(word));
  return ({ id, name }) => {
    const members = inGroup(spelling(name));
    if (members.length > 0) return members;
    return numbered(foldId(id)).filter((row) => name === NO_NAME || holdsName(name, row));
  };
}

function statusOf(words: string): GradebookRow["status"] {
  if (!/^(?:submitted|draft)/i.test(words)) return undefined;
  return { isDraft: /^draft/i.test(words), late: /\blate\b/i.test(words), words };
}

function read(table: Table): Gradebook {
  const [header, ...body] = table.rows.slice(table.header);
  const headings = header.map((cell) => cell.trim().toLowerCase());
  const rows = body.flatMap((cells): GradebookRow[] => {
    const cell = (name: string): string => cells[headings.indexOf(name.toLowerCase())]?.trim() ?? "";
    const id = /\d+$/.exec(cell("Identifier"))?.[0];
    if (!id) return [];
    const ids = Object.fromEntries(ID_COLUMNS.map(({ heading, kind }) => [kind, cell(heading)]));
    return [
      {
        student: {
          kind: "moodle-participant",
          id,
          name: ids.name || cell("Identifier"),
          email: ids.email || undefined,
        },
        ids: { ...ids, "moodle-participant": id },
        cells,
        maximum: cell("Maximum grade"),
        closed: /^no$/i.test(cell("Grade can be changed")) ? "locked" : undefined,
        status: statusOf(cell("Status")),
      },
    ];
  });
  // Moodle saves any comment that differs from its own, and keeps them all if the column is absent.
  const line = (cells: string[], mark?: string): string[] =>
    headings.flatMap((heading, index) => {
      if (heading === "feedback comments" || heading === "") return [];
      return [heading === "grade" && mark !== undefined ? mark : (cells[index] ?? "")];
    });
  return {
    idColumns: ID_COLUMNS,
    rows,
    ownWay: {
      kind: "moodle-entry",
      heading: rows.some(({ ids }) => ids.group) ? "Group, or else Identifier" : "Identifier",
      find: rowFinder(rows),
    },
    upload: (marks) =>
      toCsv([line(header), ...[...marks].map(([row, mark]) => line(row.cells, mark))], table.delimiter),
    onSecondUpload:
      "Moodle will pass over everyone whom it has graded since this worksheet was downloaded. Give --gradebook " +
      'a new one, or tick "Allow updating records that have been modified more recently" when you upload.',
  };
}

export const moodle: Platform = {
  name: "Moodle",
  option: "moodle",
  gradebook: {
    description: "a Moodle worksheet in English (Identifier and Grade)",
    maximumIn: 'column "Maximum grade"',
    isHeader: (cells) => cells.includes("identifier") && cells.includes("grade"),
    read,
  },
  owns: (entry) => pattern.test(entry.name),
  handIns: (entries) => joinPieces(entries.flatMap((entry) => pieceOf(entry) ?? [])),
};
