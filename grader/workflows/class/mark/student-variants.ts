import type { Holder, Variants } from "../../../course/variants/variant.ts";
import { holderFinder, variantsHeldBy } from "../../variants/find-holders.ts";
import { idsOf, indexBy } from "../identity.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { Enrolment } from "../state.ts";

type VariedClass = Pick<ImportedClass, "course" | "state" | "exercises" | "gradebook" | "arrangements">;

/** Gives a function that finds on the release's roster a student of the batch, or the members of a team. */
export function holdersOfStudents({ course, gradebook }: VariedClass): (student: Enrolment) => Holder[] {
  const find = holderFinder(course.storedVariants?.holders ?? []);
  return (student) => {
    const listed = (gradebook?.rowsOf(student) ?? []).flatMap(({ ids }) =>
      find({ ...ids, group: undefined }),
    );
    return listed.length > 0 ? listed : find(idsOf(student.identity));
  };
}

/** Gives a function that says which variants a student's work may be on. It throws for one who fits none. */
export function studentVariants(imported: VariedClass): (student: Enrolment) => Variants[] {
  const { course, state, exercises, arrangements } = imported;
  const stored = course.storedVariants;
  if (!stored) return () => [{}];
  const holdersOf = holdersOfStudents(imported);
  const handInOf = ({ attempt }: Enrolment): string =>
    attempt?.entries.length
      ? JSON.stringify([attempt.source, attempt.digest, attempt.entries.map(({ name }) => name)])
      : "";
  const whoHandedIn = indexBy(state.students, (student) => [handInOf(student)]);
  const ids = exercises.map(({ id }) => id);
  return (student) =>
    variantsHeldBy(
      stored,
      [student, ...arrangements.teamOf(student), ...whoHandedIn(handInOf(student))].flatMap(holdersOf),
      ids,
    );
}
