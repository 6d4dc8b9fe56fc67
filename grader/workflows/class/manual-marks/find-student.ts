import { foldId, foldName, indexBy, nameSpellings } from "../identity.ts";
import type { BatchState, Enrolment } from "../state.ts";

/** Gives the students that a cell can mean: by exact id, else by id as a spreadsheet leaves it, else by email or name. */
export function studentFinder({ students, formerStudents }: BatchState): (cell: string) => Enrolment[] {
  const formerly = indexBy(formerStudents, ({ became = "" }) => [became]);
  const withFormer = (student: Enrolment): Enrolment[] => [student, ...formerly(student.id)];
  const exact = indexBy(students, (student) => withFormer(student).map(({ id }) => id));
  const byId = indexBy(students, (student) =>
    withFormer(student).flatMap(({ id, identity }) => [foldId(id), foldId(identity.email ?? "")]),
  );
  const byName = indexBy(students, (student) => withFormer(student).map(({ name }) => foldName(name)));
  const retired = new Set(formerStudents.map(({ id }) => id));
  return (cell) => {
    const id = cell.trim();
    if (exact(id).length > 0 || retired.has(id)) return exact(id);
    if (byId(foldId(id)).length > 0) return byId(foldId(id));
    // Without its letters a name is a number, and 1.2 is not student 12.
    return /\p{L}/u.test(id) ? [...new Set(nameSpellings(id).flatMap(byName))] : [];
  };
}
