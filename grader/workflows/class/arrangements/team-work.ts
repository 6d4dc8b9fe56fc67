/** Whose files are a team's work, and which manual marks go with them. */
import { compareBy } from "../../../core/compare-by.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { type ManualMark, taskMarkedBy } from "../manual-marks/manual-mark.ts";
import type { Attempt, Enrolment } from "../state.ts";

export interface TeamWork {
  /** The member whose attempt is marked for this student. It is the student, if they have no team. */
  submitter: Enrolment;
  /** The members who handed in different work, while no person has chosen among them. */
  disputed: Enrolment[];
}

type MarksOf = (studentId: string) => ManualMark[];

const lastAttempt = ({ attempt, otherAttempts, setAside }: Enrolment): Attempt | undefined =>
  otherAttempts.find(({ digest }) => digest === setAside) ?? attempt;

export const lastContents = (student: Enrolment): string | undefined =>
  lastAttempt(student)?.contents ?? lastAttempt(student)?.digest;

const mostPunctualFirst = compareBy<Enrolment>(
  (student) => lastAttempt(student)?.late !== false,
  (student) => lastAttempt(student)?.order ?? 0,
);

/** Gives a function that says whose work is marked for a student. */
export function teamWorkFinder({
  arrangements,
  manualMarks,
}: ImportedClass): (student: Enrolment) => TeamWork {
  const accepted = new Set(
    manualMarks.filter(({ type }) => type === "accept").map(({ studentId }) => studentId),
  );
  return (student) => {
    const submitters = arrangements.teamOf(student).filter(({ attempt }) => attempt && !attempt.isEmpty);
    const chosen = submitters.filter(({ id }) => accepted.has(id));
    const choices = (chosen.length > 0 ? chosen : submitters).sort(mostPunctualFirst);
    if (new Set(choices.map(lastContents)).size > 1) return { submitter: student, disputed: choices };
    return { submitter: choices[0] ?? student, disputed: [] };
  };
}

function targetOf(mark: ManualMark): string {
  if (mark.type === "task") return mark.task;
  if (mark.type === "shift") return mark.isLate ? "late" : [mark.amount, mark.isShare].join();
  return mark.type === "comment" && !mark.hold ? [mark.task, mark.comment].join() : mark.key;
}

/**
 * A student's own marks come first. The submitter's go to the whole team, and so does anyone's mark on a task.
 * A total of their own stands alone.
 */
export function marksInTeam(
  student: Enrolment,
  submitter: Enrolment,
  team: Enrolment[],
  marksOf: MarksOf,
): ManualMark[] {
  const own = marksOf(student.id);
  if (team.length === 1 || (student !== submitter && own.some(({ type }) => type === "total"))) return own;
  const all = [
    ...own,
    ...(student === submitter ? [] : marksOf(submitter.id)),
    ...team.flatMap(({ id }) => marksOf(id).filter(taskMarkedBy)),
  ];
  // A row that was repeated for each member is one decision.
  return all.filter((mark, at) => {
    const first = all.findIndex((other) => targetOf(other) === targetOf(mark));
    return first === at || (mark.type === "shift" && all[first].studentId === mark.studentId);
  });
}
