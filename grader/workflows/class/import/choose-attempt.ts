/** Which of a student's attempts counts. */
import type { GradebookRow } from "../platforms/platform.ts";
import type { Attempt, Enrolment } from "../state.ts";

export const attemptsOf = ({ attempt, otherAttempts }: Enrolment): Attempt[] =>
  otherAttempts.concat(attempt ?? []);

function isOutdated(arrival: Attempt, student: Enrolment): boolean {
  const { attempt: present } = student;
  if (!present) return false;
  if (arrival.isEmpty && arrival.problems.length === 0 && !present.isEmpty) return true;
  // A hand-in with no files is no later work.
  const known = attemptsOf(student).filter(({ isEmpty }) => !isEmpty);
  /** How far it is ahead of all the attempts from its own platform, if that is known. */
  const leadIn = (measure: "order" | "downloadedAt"): number => {
    const values = known.flatMap((one) => (one.layout === arrival.layout ? (one[measure] ?? []) : []));
    return values.length > 0 && arrival[measure] !== undefined ? arrival[measure] - Math.max(...values) : 0;
  };
  if (leadIn("order") !== 0) return leadIn("order") < 0;
  return known.some(({ digest }) => digest === arrival.digest) || leadIn("downloadedAt") < 0;
}

/** The same bytes sent again are as punctual as they were at first. */
function lateness(attempt: Attempt, said: boolean | undefined, student: Enrolment): boolean | undefined {
  const wasOnTime = attemptsOf(student).some(
    ({ digest, contents, late }) =>
      late === false && (digest === attempt.digest || contents === attempt.contents),
  );
  return wasOnTime ? false : said;
}

const earliest = (...records: Pick<Attempt, "handedIn">[]): string | undefined =>
  records.flatMap(({ handedIn }) => handedIn ?? []).sort()[0];

/** One record of an attempt that has been met twice: the platform's latest word on it. */
function joined(known: Attempt, arrival: Attempt): Attempt {
  const isOlder = (measure: "order" | "downloadedAt"): boolean =>
    (arrival[measure] ?? 0) < (known[measure] ?? 0);
  const [older, newer] = isOlder("order") || isOlder("downloadedAt") ? [arrival, known] : [known, arrival];
  return { ...older, ...newer, late: newer.late ?? older.late, handedIn: earliest(older, newer) };
}

/** Records an attempt, and says whether it is now the one that counts. With `replace` it is, whatever came before. */
export function addAttempt(student: Enrolment, arrival: Attempt, replace = false): boolean {
  const counts = replace || student.attempt?.digest === arrival.digest || !isOutdated(arrival, student);
  const known = attemptsOf(student);
  const same = known.find(({ digest }) => digest === arrival.digest);
  const record = same ? joined(same, arrival) : arrival;
  const all = [...known.filter((one) => one !== same), record];
  record.late = arrival.late === false ? false : lateness(record, record.late, student);
  if (replace) record.isChosen = true;
  if (counts) student.attempt = record;
  student.otherAttempts = all.filter((one) => one !== student.attempt);
  if (student.attempt) student.attempt.late = lateness(student.attempt, student.attempt.late, student);
  return counts;
}

/** Takes in what the gradebook says of the attempt. An export that was here before cannot vouch for a newer attempt. */
export function addStatus(student: Enrolment, rows: GradebookRow[], isNewExport: boolean): void {
  const { attempt } = student;
  const status = rows.find((row) => row.status)?.status;
  if (!attempt || !status) return;
  if (isNewExport && !status.isDraft) {
    // A later export may speak of later work, so it makes these files no later than they were.
    attempt.handedIn = earliest(attempt, status);
    if (status.lateBy && !(attempt.lateBy && attempt.lateBy[0] <= status.lateBy[0]))
      attempt.lateBy = status.lateBy;
    attempt.isExtended = status.isExtended;
  }
  attempt.isDraft = status.isDraft;
  attempt.status = status.words;
  if (status.late) attempt.late = lateness(attempt, true, student);
  else if (isNewExport && !status.isDraft) attempt.late = false;
}
