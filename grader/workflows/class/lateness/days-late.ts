/** How late an attempt is, as far as that is known. */
import { DateTime } from "luxon";
import type { Attempt, Enrolment, Span } from "../state.ts";
import type { LatePolicy } from "./policy.ts";

const SECONDS_A_DAY = 86_400;

/** More time for one student. */
export type Extension = { days: number } | { until: DateTime };

const begun = (days: number): number => Math.max(0, Math.ceil(days - 1e-9));

function extendedDue(due: DateTime, extension: Extension): DateTime {
  return "until" in extension ? extension.until.setZone(due.zone) : due.plus(extension);
}

function daysOf(attempt: Attempt, { due }: LatePolicy, extension?: Extension): Span {
  const { handedIn, late, lateBy, isExtended } = attempt;
  if (due && handedIn && (extension || !isExtended)) {
    const deadline = extension ? extendedDue(due, extension) : due;
    const days = begun(DateTime.fromISO(handedIn, { zone: due.zone }).diff(deadline, "days").days);
    return [days, days];
  }
  if (late === false) return [0, 0];
  const [least, most] = lateBy ?? [late ? 1 : 0, Number.POSITIVE_INFINITY];
  const granted = !extension
    ? 0
    : "days" in extension
      ? extension.days
      : extension.until.diff(due as DateTime).as("days");
  // The platform's own extension, from which it counts, may be the same one.
  return [begun(least / SECONDS_A_DAY - granted), begun(most / SECONDS_A_DAY - (isExtended ? 0 : granted))];
}

/**
 * The days begun after the deadline: the fewest and the most that fit what is known. The longest extension counts,
 * and the same files sent again are no later than they were at first.
 */
export function daysLate(
  attempt: Attempt,
  student: Enrolment,
  policy: LatePolicy,
  extensions: Extension[],
): Span {
  const copies = [student.attempt ?? attempt, ...student.otherAttempts].filter(
    ({ contents, isDraft }) => contents !== undefined && contents === attempt.contents && !isDraft,
  );
  const spans = [attempt, ...copies].flatMap((copy) =>
    (extensions.length > 0 ? extensions : [undefined]).map((extension) => daysOf(copy, policy, extension)),
  );
  return [Math.min(...spans.map(([least]) => least)), Math.min(...spans.map(([, most]) => most))];
}
