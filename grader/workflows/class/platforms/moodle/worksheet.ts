import { GradeError } from "../../../../core/errors.ts";
import { foldId, foldName, type Identity, type IdKind, indexBy, wordsOf } from "../../identity.ts";
import { survives, type Table, toCsv } from "../../spreadsheet.ts";
import type { ColumnChoice, Gradebook, GradebookFormat, GradebookRow } from "../platform.ts";
import { columnsOf, namedColumns, ROLES, type Role } from "./headings.ts";
import { statusOf } from "./status.ts";

const ID_COLUMNS: [Role, IdKind][] = [
  ["identifier", "moodle-participant"],
  ["number", "student-number"],
  ["login", "login"],
  ["email", "email"],
  ["group", "group"],
  ["name", "name"],
];

/**
 * The number in a download is a group's or a participant's, and the two sequences overlap. So an entry is a
 * group's if it has a group's name, and a participant's only if it has both their number and their name.
 * `noName` is everyone's name under blind marking: "Participant", in English.
 */
function rowFinder(rows: GradebookRow[], noName: string): (student: Identity) => GradebookRow[] {
  const spelling = (group = ""): string => wordsOf(group).join(" ");
  const inGroup = indexBy(rows, ({ ids }) => [spelling(ids.group)]);
  const numbered = indexBy(rows, ({ student }) => [foldId(student.id)]);
  // Older versions put the group's name before each member's, and some sites the login.
  const holdsName = (name: string, { ids }: GradebookRow): boolean =>
    wordsOf(ids.name || noName).every((word) => wordsOf(name).includes(word));
  return ({ id, name }) => {
    const members = inGroup(spelling(name));
    if (members.length > 0) return members;
    return numbered(foldId(id)).filter((row) => foldName(name) === foldName(noName) || holdsName(name, row));
  };
}

function read(table: Table, file: string, { columns }: ColumnChoice): Gradebook {
  const [header, ...body] = table.rows.slice(table.header);
  const named = namedColumns(columns);
  const at = columnsOf(header, named) as Record<Role, number>;
  const absent = ROLES.find((role) => named[role] && at[role] < 0);
  if (absent) throw new GradeError(`${file} has no column "${named[absent]}", which --columns names.`);
  const idColumns = ID_COLUMNS.filter(([role]) => at[role] >= 0);
  const rows = body.flatMap((cells): GradebookRow | [] => {
    const cell = (role: Role): string => cells[at[role]]?.trim() ?? "";
    const id = /\d+$/.exec(cell("identifier"))?.[0];
    if (!id) return [];
    const ids = Object.fromEntries(idColumns.map(([role, kind]) => [kind, cell(role)]));
    const comment = cells[at.comments] ?? "";
    const name = ids.name || cell("identifier");
    return {
      student: { kind: "moodle-participant", id, name, email: ids.email || undefined },
      ids: { ...ids, "moodle-participant": id },
      cells,
      maximum: cell("maximum"),
      closed: /^(?:no|non|nein)$/i.test(cell("changeable")) ? "locked" : undefined,
      status: statusOf(cell("status"), cell("submitted")),
      comment: at.comments < 0 ? undefined : { text: comment, survives: survives(comment, table) },
    };
  });

  // Moodle saves any comment that differs from its own, and keeps them all if the column is absent.
  const upload: Gradebook["upload"] = (marks, summaries) => {
    const known = Object.values(at);
    const kept = [...header.keys()].filter((index) => {
      if (index === at.comments) return summaries !== undefined;
      // A column that is not known may hold the comments.
      const isSafe =
        known.includes(index) || [...marks.keys()].every(({ cells }) => survives(cells[index] ?? "", table));
      return header[index].trim() !== "" && isSafe;
    });
    const lines = [...marks].map(([row, mark]) =>
      kept.map((index) => {
        if (index === at.grade) return mark;
        return (index === at.comments ? summaries?.get(row) : undefined) ?? row.cells[index] ?? "";
      }),
    );
    return toCsv([kept.map((index) => header[index]), ...lines], table.delimiter);
  };
  const heading = (role: Role): string => header[at[role]].trim();
  return {
    idColumns: idColumns.map(([role, kind]) => ({ heading: heading(role), kind })),
    rows,
    ownWay: {
      kind: "moodle-entry",
      heading:
        (rows.some(({ ids }) => ids.group) ? `${heading("group")}, or else ` : "") + heading("identifier"),
      find: rowFinder(rows, rows[0]?.cells[at.identifier].replace(/[\s\d]+$/, "") || "Participant"),
    },
    upload,
    onSecondUpload:
      "Moodle will pass over everyone whom it has graded since this worksheet was downloaded. Give --gradebook " +
      'a new one. Ticking "Allow updating records that have been modified more recently" also works, but ' +
      "replaces any comment written since.",
  };
}

export const moodleWorksheet: GradebookFormat = {
  description:
    "a Moodle worksheet (in English, German, French or Spanish, or with its headings given as " +
    "--columns identifier=...,name=...,grade=...,maximum=...)",
  maximumIn: 'column "Maximum grade" (or --columns maximum=...)',
  isHeader: (cells, { columns }) => columnsOf(cells, namedColumns(columns)) !== undefined,
  read,
};
