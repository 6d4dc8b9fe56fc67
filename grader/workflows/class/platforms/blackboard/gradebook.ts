import { GradeError } from "../../../../core/errors.ts";
import { survives, type Table, toCsv } from "../../spreadsheet.ts";
import { assignmentsIn, chooseAssignment, columnHeaded, fullName } from "../columns.ts";
import type { ColumnChoice, Gradebook, GradebookFormat, GradebookRow } from "../platform.ts";

/** Such as `Sheet 2 [Total Pts: 15 Score] |409578`. A calculated column has "up to" before its maximum. */
const ASSIGNMENT = /^(?<title>.*?)\s*\[[^:[\]]*:\s*(?<maximum>\d[\d.,]*)\s*(?<display>[^\]]*)\]\s*\|\s*\d+$/;
const ABOUT_STUDENT = ["Last Name", "First Name", "Username", "Student ID"];
/** These follow the one assignment that they belong to, and are uploaded together or not at all. */
const TEXTS = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];

function read(table: Table, file: string, { column }: ColumnChoice): Gradebook {
  const [header, ...body] = table.rows.slice(table.header);
  const assignments = assignmentsIn(header, ASSIGNMENT);
  const { index, title, parts } = chooseAssignment(assignments, column, { file, platform: "Blackboard" });
  const { maximum, display } = parts;
  if (!/^(?:score|points?)?$/i.test(display.trim()))
    throw new GradeError(
      `In ${file}, "${title}" is shown as ${display}. Have Blackboard show it as Score, then download again.`,
    );
  const indicesOf = (names: string[]): number[] =>
    names.map((name) => columnHeaded(header, name)).filter((at) => at >= 0);
  const [feedback, format] = TEXTS.slice(2).map((name) => columnHeaded(header, name));
  const texts = feedback >= 0 && Math.min(...indicesOf(TEXTS)) === index + 1 ? indicesOf(TEXTS) : [];
  const rows = body.flatMap((cells): GradebookRow | [] => {
    const [last, first, login, number] = ABOUT_STUDENT.map(
      (name) => cells[columnHeaded(header, name)]?.trim() ?? "",
    );
    if (!login || login.endsWith("_previewuser")) return [];
    const name = fullName(last, first) || login;
    const isKept = texts.every((at) => survives(cells[at] ?? "", table));
    return {
      student: { kind: "login", id: login, name },
      ids: { login, "student-number": number, name, email: login.includes("@") ? login : undefined },
      cells,
      maximum,
      comment: texts.length > 0 ? { text: cells[feedback] ?? "", survives: isKept } : undefined,
    };
  });
  return {
    idColumns: [
      { heading: "Username", kind: "login" },
      { heading: "Student ID", kind: "student-number" },
      { heading: "Username", kind: "email" },
      { heading: "Name", kind: "name" },
    ],
    rows,
    upload(marks, summaries) {
      const kept = [...indicesOf(ABOUT_STUDENT), index, ...(summaries ? texts : [])];
      const lines = [...marks].map(([row, mark]) => {
        const summary = summaries?.get(row);
        const changed = { [index]: mark, ...(summary && { [feedback]: summary, [format]: "SMART_TEXT" }) };
        return kept.map((at) => changed[at] ?? row.cells[at] ?? "");
      });
      return toCsv([kept.map((at) => header[at]), ...lines], ",", { quoted: true, quoted_empty: true });
    },
    onSecondUpload:
      "Blackboard replaces whatever marks and comments were entered since this export. If there are any, give --gradebook a new one.",
  };
}

export const blackboardGradebook: GradebookFormat = {
  description: "a Blackboard download (with Username, and a heading that ends in |NUMBER)",
  maximumIn: "assignment's heading",
  isHeader: (cells) => cells.includes("username") && cells.some((cell) => /\|\s*\d+$/.test(cell)),
  read,
};
