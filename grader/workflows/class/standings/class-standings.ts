import { listOf } from "../../../core/words.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { lastContents, marksInTeam, type TeamWork, teamWorkFinder } from "../arrangements/team-work.ts";
import { indexBy } from "../identity.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { daysLate } from "../lateness/days-late.ts";
import { isLateMark } from "../lateness/penalty.ts";
import { type CheckedMark, driftOf, figuresOf } from "../manual-marks/basis.ts";
import { type ManualMark, taskMarkedBy } from "../manual-marks/manual-mark.ts";
import type { Marked } from "../mark/mark-class.ts";
import type { Enrolment } from "../state.ts";
import { unreadWorkFinder } from "../unread/unread-work.ts";
import { droppedWork } from "./dropped-work.ts";
import type { Flag } from "./flags.ts";
import { EXCUSED, type Standing, standingOf } from "./standing.ts";
import { orderFlags } from "./unordered-attempts.ts";

function* choiceFlags(student: Enrolment, { submitter, disputed }: TeamWork): Generator<Flag> {
  if (submitter !== student) {
    const warns = student.attempt?.isEmpty === false && lastContents(student) !== lastContents(submitter);
    yield {
      name: "team",
      detail: `Marked on the work of ${submitter.id}${warns ? ", and not on their own" : ""}.`,
      warns,
    };
  }
  if (disputed.length > 0) {
    const detail = `${listOf(disputed.map(({ id }) => id))} are in one team, and handed in different work. Accept only the one whose work counts.`;
    yield { name: "team-differs", detail, holds: true };
  }
  if (submitter.setAside)
    yield { name: "earlier-attempt", detail: "It has a better total than their last, late one." };
  if (submitter.doubt) yield { name: "two-attempts", detail: submitter.doubt, holds: true };
}

/** Gives a function that gathers all that is known of a student into their standing. */
export function classStandings(
  imported: ImportedClass,
): (student: Enrolment, marked: Marked) => Promise<Standing> {
  const { store, scheme, state, course, exercises, manualMarks, gradebook, policy, arrangements } = imported;
  const teamWork = teamWorkFinder(imported);
  const used = manualMarks.filter((mark) => !scheme.omittedTexts.includes(taskMarkedBy(mark) ?? ""));
  const marksOf = indexBy(used, ({ studentId }) => [studentId]);
  const written = new Set(exercises.flatMap(({ tasks }) => tasks.filter(isManual).map(({ name }) => name)));
  const findUnread = unreadWorkFinder(course);

  function withDrift(mark: ManualMark, student: Enrolment, { result }: Marked): CheckedMark {
    const [basis, now] = [state.bases[mark.key], figuresOf(mark, result, scheme.maxScore)];
    // A mark that came ahead of the first result for its work stands on that result.
    if (basis.automatic === undefined && basis.work === student.attempt?.digest)
      Object.assign(basis, now, { maximum: basis.maximum ?? now.maximum });
    const isWritten = mark.type === "task" && written.has(mark.task);
    return { ...mark, drift: driftOf(mark, student, [basis, now], isWritten) };
  }

  return async (student, own) => {
    if (arrangements.excused.has(student)) return EXCUSED;
    const work = teamWork(student);
    const { submitter, disputed } = work;
    const { key, attempt } = submitter;
    const marked = submitter === student || own.fault ? own : { result: store.readResult(key) };
    const result = marked.result && { ...marked.result, student: { id: student.id, name: student.name } };
    const team = disputed.length > 0 ? [student] : arrangements.teamOf(student);
    // A penalty for lateness is for the last attempt.
    const marks = marksInTeam(student, submitter, team, marksOf).filter(
      (mark) => !(submitter.setAside && isLateMark(mark)),
    );
    const extensions = arrangements.extensionsOf(student);
    const sharers = gradebook?.rowsOf(student).flatMap((row) => gradebook.studentsOf.get(row) ?? []);
    return standingOf({
      ...marked,
      result,
      attempt,
      lateness: attempt && { rate: policy.rate, days: daysLate(attempt, submitter, policy, extensions) },
      choices: [...choiceFlags(student, work), ...orderFlags(store, submitter, result)],
      scheme,
      marks: marks.map((mark) => withDrift(mark, submitter, marked)),
      unread:
        attempt && result ? await findUnread(store.submissionFolder(key, attempt.digest), result) : new Map(),
      dropped: result ? droppedWork(store, submitter, result) : [],
      rivals: [...new Set(sharers)].filter((other) => other !== student).map((other) => other.id),
    });
  };
}
