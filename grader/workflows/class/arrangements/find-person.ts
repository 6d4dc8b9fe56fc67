import { GradeError } from "../../../core/errors.ts";
import { foldId, foldName, indexBy, nameSpellings } from "../identity.ts";
import type { GradebookPlaces } from "../import/enrol.ts";
import { studentFinder } from "../manual-marks/find-student.ts";
import type { GradebookRow } from "../platforms/platform.ts";
import type { BatchState, Enrolment } from "../state.ts";
import type { TableRow } from "./small-table.ts";

export interface Person {
  student: Enrolment;
  /** Their own row, where the platform hands in a whole team's work as one student's. */
  row?: GradebookRow;
}

/** Gives whom a row names, by anything in marks.csv or the gradebook. Without a gradebook, they may be unknown. */
export function personFinder(
  state: BatchState,
  gradebook?: GradebookPlaces,
): (row: TableRow<never>) => Person | undefined {
  const inClass = studentFinder(state);
  const rowsWith = indexBy(
    [...(gradebook?.studentsOf.keys() ?? [])],
    ({ ids: { name = "", group: _group, ...ids } }) => [
      ...Object.values(ids).map((id = "") => foldId(id)),
      ...nameSpellings(name),
    ],
  );
  return ({ cells: { student: who }, origin }) => {
    const rows = [
      ...new Set([...rowsWith(foldId(who)), ...(/\p{L}/u.test(who) ? rowsWith(foldName(who)) : [])]),
    ];
    const [student, other] = new Set([
      ...inClass(who),
      ...rows.flatMap((row) => gradebook?.studentsOf.get(row) ?? []),
    ]);
    if (other || rows.length > 1)
      throw new GradeError(
        `In ${origin}, "${who}" fits several students. Use an email, login or id that only one has.`,
      );
    if (student) return { student, row: (gradebook?.rowsOf(student).length ?? 0) > 1 ? rows[0] : undefined };
    if (!gradebook && who) return undefined;
    throw new GradeError(
      `In ${origin}, there is no student "${who}". Use an id, login, email or name from the gradebook.`,
    );
  };
}
