import { GradeError } from "../../../../core/errors.ts";
import { listOf } from "../../../../core/words.ts";
import type { Identity } from "../../identity.ts";
import { type Table, toCsv } from "../../spreadsheet.ts";
import type { Gradebook, GradebookFormat, GradebookRow, IdColumn } from "../platform.ts";

const ID_COLUMNS: IdColumn[] = [
  { heading: "ID", kind: "canvas-user" },
  { heading: "SIS User ID", kind: "student-number" },
  { heading: "SIS Login ID", kind: "login" },
];
const TEST_STUDENT = /^student, test$/i;

function assignmentColumn(
  file: string,
  headings: string[],
  first: number,
  wanted: string | undefined,
): number {
  const titleOf = (heading: string): string => heading.replace(/\s*\(\d+\)$/, "");
  const all = headings.flatMap((heading, index) =>
    index >= first && !/(?:current|final|override) (?:score|points|grade)|^$/i.test(heading) ? [index] : [],
  );
  const withIds = all.filter((index) => titleOf(headings[index]) !== headings[index]);
  const columns = withIds.length > 0 && wanted === undefined ? withIds : all;
  const chosen = columns.filter(
    (index) =>
      wanted === undefined ||
      [headings[index], titleOf(headings[index])].some(
        (title) => title.toLowerCase() === wanted.trim().toLowerCase(),
      ),
  );
  if (chosen.length === 1) return chosen[0];
  if (columns.length === 0)
    throw new GradeError(
      `${file} has no assignment column. Create the assignment in Canvas, then export again.`,
    );
  throw new GradeError(
    `Say which column of ${file} to fill in, with --column ${listOf(
      columns.map((index) => `"${headings[index]}"`),
      "or",
    )}.`,
  );
}

function read(table: Table, file: string, wanted: string | undefined): Gradebook {
  const [header, ...body] = table.rows.slice(table.header);
  const headings = header.map((cell) => cell.trim());
  const column = (name: string): number =>
    headings.findIndex((heading) => heading.toLowerCase() === name.toLowerCase());
  const aboutStudent = column("Section") + 1;
  const gradeColumn = assignmentColumn(file, headings, aboutStudent, wanted);
  const maxima = body.find((cells) => /points\spossible/i.test(cells[0] ?? ""));
  const rows = body.flatMap((cells): GradebookRow[] => {
    const name = cells.slice(0, column("ID")).join(", ").trim();
    const identities = ID_COLUMNS.map(({ heading, kind }): Identity => {
      return { kind, name, id: cells[column(heading)]?.trim().replace(/^(\d+)[.,]0$/, "$1") ?? "" };
    }).filter(({ id }) => id);
    if (cells === maxima || identities.length === 0 || TEST_STUDENT.test(name)) return [];
    const ids = Object.fromEntries(identities.map(({ kind, id }) => [kind, id]));
    return [
      {
        student: identities[0],
        ids: { ...ids, name, email: ids.login?.includes("@") ? ids.login : undefined },
        cells,
        maximum: maxima?.[gradeColumn] ?? "",
        closed: /^ex$/i.test(cells[gradeColumn]?.trim() ?? "") ? "excused" : undefined,
      },
    ];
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
    upload: (marks) =>
      toCsv(
        [
          line(header),
          ...(maxima ? [line(maxima)] : []),
          ...[...marks].map(([row, mark]) => line(row.cells, mark)),
        ],
        table.delimiter,
      ),
  };
}

export const canvasGradebook: GradebookFormat = {
  description: "a Canvas export (with the columns Student, ID and Section)",
  maximumIn: 'row "Points Possible"',
  isHeader: (cells) =>
    ["student", "lastname"].includes(cells[0]) && cells.includes("id") && cells.includes("section"),
  read,
};
