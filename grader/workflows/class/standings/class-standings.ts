import { isManual } from "../../../tasks/kinds.ts";
import { indexBy } from "../identity.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { driftOf, figuresOf } from "../manual-marks/basis.ts";
import { type ManualMark, taskMarkedBy } from "../manual-marks/manual-mark.ts";
import type { Marked } from "../mark/mark-class.ts";
import type { Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import { unreadWorkFinder } from "../unread/unread-work.ts";
import { droppedWork } from "./dropped-work.ts";
import type { Scheme } from "./scheme.ts";
import { type Standing, type StandingInput, standingOf } from "./standing.ts";

/** Gives a function that gathers all that is known of a student into their standing. */
export function classStandings(
  { state, course, exercises, manualMarks, gradebook }: ImportedClass,
  scheme: Scheme,
  store: Store,
): (student: Enrolment, marked: Marked) => Promise<Standing> {
  const used = manualMarks.filter((mark) => !scheme.omittedTexts.includes(taskMarkedBy(mark) ?? ""));
  const marksOf = indexBy(used, ({ studentId }) => [studentId]);
  const written = new Set(exercises.flatMap(({ tasks }) => tasks.filter(isManual).map(({ name }) => name)));
  const findUnread = unreadWorkFinder(course);

  function withDrift(
    mark: ManualMark,
    student: Enrolment,
    { result }: Marked,
  ): StandingInput["marks"][number] {
    const [basis, now] = [state.bases[mark.key], figuresOf(mark, result, scheme.maxScore)];
    // A mark that came ahead of the first result for its work stands on that result.
    if (basis.automatic === undefined && basis.work === student.attempt?.digest)
      Object.assign(basis, now, { maximum: basis.maximum ?? now.maximum });
    return {
      ...mark,
      drift: driftOf(mark, student, [basis, now], mark.type === "task" && written.has(mark.task)),
    };
  }

  return async (student, marked) => {
    const { id, key, attempt } = student;
    const { result } = marked;
    const sharers = gradebook?.rowsOf(student).flatMap((row) => gradebook.studentsOf.get(row) ?? []);
    return standingOf({
      ...marked,
      attempt,
      scheme,
      marks: marksOf(id).map((mark) => withDrift(mark, student, marked)),
      unread:
        attempt && result ? await findUnread(store.submissionFolder(key, attempt.digest), result) : new Map(),
      dropped: result ? droppedWork(store, student, result) : [],
      rivals: [...new Set(sharers)].filter((other) => other !== student).map((other) => other.id),
    });
  };
}
