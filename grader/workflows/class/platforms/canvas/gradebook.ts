import type { Identity } from "../../identity.ts";
import { type Table, toCsv } from "../../spreadsheet.ts";
import { chooseAssignment, columnHeaded } from "../columns.ts";
import type { ColumnChoice, Gradebook, GradebookFormat, GradebookRow, IdColumn } from "../platform.ts";

const ID_COLUMNS: IdColumn[] = [
  { heading: "ID", kind: "canvas-user" },
  { heading: "SIS User ID", kind: "student-number" },
  { heading: "SIS Login ID", kind: "login" },
];
const TEST_STUDENT = /^student, test$/i;

function assignmentColumn(file: string, headings: string[], first: number, wanted?: string): number {
  const all = headings
    .map((heading, index) => ({ index, heading, title: heading.replace(/\s*\(\d+\)$/, "") }))
    .slice(first)
    .filter(({ heading }) => !/(?:current|final|override) (?:score|points|grade)|^$/i.test(heading));
  const withIds = all.filter(({ heading, title }) => title !== heading);
  const choices = withIds.length > 0 && wanted === undefined ? withIds : all;
  return chooseAssignment(choices, wanted, { file, platform: "Canvas" }).index;
}

function read(table: Table, file: string, { column: wanted }: ColumnChoice): Gradebook {
  const [header, ...body] = table.rows.slice(table.header);
  const headings = header.map((cell) => cell.trim());
  const column = (name: string): number => columnHeaded(headings, name);
  const aboutStudent = column("Section") + 1;
  const gradeColumn = assignmentColumn(file, headings, aboutStudent, wanted);
  const maxima = body.find((cells) => /points\spossible/i.test(cells[0] ?? ""));
  const rows = body.flatMap((cells): GradebookRow | [] => {
    const name = cells.slice(0, column("ID")).join(", ").trim();
    const identities = ID_COLUMNS.map(({ heading, kind }): Identity => {
      return { kind, name, id: cells[column(heading)]?.trim().replace(/^(\d+)[.,]0$/, "$1") ?? "" };
    }).filter(({ id }) => id);
    if (cells === maxima || identities.length === 0 || TEST_STUDENT.test(name)) return [];
    const ids = Object.fromEntries(identities.map(({ kind, id }) => [kind, id]));
    return {
      student: identities[0],
      ids: { ...ids, name, email: ids.login?.includes("@") ? ids.login : undefined },
      cells,
      maximum: maxima?.[gradeColumn] ?? "",
      closed: /^ex$/i.test(cells[gradeColumn]?.trim() ?? "") ? "excused" : undefined,
    };
  });
  // Canvas takes any other assignment's column, and any empty cell, for a change.
  const line = (cells: string[], mark = cells[gradeColumn]): string[] => [
    ...Array.from({ length: aboutStudent }, (_, index) => cells[index] ?? ""),
    mark,
  ];
  return {
    idColumns: [
      ...ID_COLUMNS,
      { heading: "SIS Login ID", kind: "email" },
      { heading: "Student", kind: "name" },
    ],
    rows,
    excusedMark: "EX",
    upload(marks) {
      const above = [header, ...(maxima ? [maxima] : [])].map((cells) => line(cells));
      return toCsv([...above, ...[...marks].map(([row, mark]) => line(row.cells, mark))], table.delimiter);
    },
  };
}

export const canvasGradebook: GradebookFormat = {
  description: "a Canvas export (with the columns Student, ID and Section)",
  maximumIn: 'row "Points Possible"',
  isHeader: (cells) =>
    ["student", "lastname"].includes(cells[0]) && cells.includes("id") && cells.includes("section"),
  read,
};
