import type { Identity } from "../../identity.ts";
import { type Table, toCsv } from "../../spreadsheet.ts";
import { assignmentsIn, chooseAssignment, columnHeaded, fullName } from "../columns.ts";
import type { ColumnChoice, Gradebook, GradebookFormat, GradebookRow, IdColumn } from "../platform.ts";

/** Such as `Sheet 2 Points Grade <Numeric MaxPoints:10 Weight:5>`. */
const ASSIGNMENT = /^(?<title>.+?) Points Grade(?:\s*<(?<details>.*)>)?$/i;
const LAST_COLUMN = "End-of-Line Indicator";
/** In the order that the import wants. */
const KEYS: IdColumn[] = [
  { heading: "OrgDefinedId", kind: "student-number" },
  { heading: "Username", kind: "login" },
];

function read(table: Table, file: string, { column }: ColumnChoice): Gradebook {
  const [header, ...body] = table.rows.slice(table.header);
  const assignments = assignmentsIn(header, ASSIGNMENT);
  const { index, parts } = chooseAssignment(assignments, column, { file, platform: "Brightspace" });
  const maximum = /\bMaxPoints:\s*([\d.,]+)/i.exec(parts.details ?? "")?.[1] ?? "";
  const keys = KEYS.filter(({ heading }) => columnHeaded(header, heading) >= 0);
  const rows = body.flatMap((cells): GradebookRow[] => {
    const cell = (name: string): string => cells[columnHeaded(header, name)]?.trim().replace(/^#/, "") ?? "";
    const [name, email] = [fullName(cell("Last Name"), cell("First Name")), cell("Email") || undefined];
    const identities = keys
      .map(({ heading, kind }): Identity => ({ kind, id: cell(heading), name: name || cell(heading), email }))
      .filter(({ id }) => id);
    const ids = { ...Object.fromEntries(identities.map(({ kind, id }) => [kind, id])), name, email };
    return identities.length > 0 ? [{ student: identities[0], ids, cells, maximum }] : [];
  });
  const keysIn = (cells: string[]): string[] =>
    keys.map(({ heading }) => cells[columnHeaded(header, heading)] ?? "");
  return {
    idColumns: [...keys, { heading: "Email", kind: "email" }, { heading: "Name", kind: "name" }],
    rows,
    upload: (marks) =>
      toCsv([
        [...keysIn(header), header[index], LAST_COLUMN],
        ...[...marks].map(([row, mark]) => [...keysIn(row.cells), mark, "#"]),
      ]),
    onUpload: "Brightspace shows imported marks to the students at once.",
  };
}

export const brightspaceGradebook: GradebookFormat = {
  description: 'a Brightspace export (with OrgDefinedId or Username, and a "Points Grade")',
  maximumIn: "assignment's heading, as in <Numeric MaxPoints:10>,",
  isHeader: (cells) =>
    KEYS.some(({ heading }) => columnHeaded(cells, heading) >= 0) &&
    cells.some((cell) => ASSIGNMENT.test(cell) || cell === LAST_COLUMN.toLowerCase()),
  read,
};
