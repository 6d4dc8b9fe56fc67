/** What lateness does to a student's standing. */
import { countOf } from "../../../core/words.ts";
import { formatMark } from "../../../reports/feedback.ts";
import type { CheckedMark } from "../manual-marks/basis.ts";
import type { ManualMark } from "../manual-marks/manual-mark.ts";
import type { Flag } from "../standings/flags.ts";
import type { Attempt, Span } from "../state.ts";

export interface Lateness {
  days: Span;
  /** The share of the maximum that each day costs. */
  rate?: number;
}

export interface LatePenalty {
  points: number;
  flags: Flag[];
  /** For the student. */
  lines: string[];
}

export const isLateMark = (mark: ManualMark): boolean => mark.type === "shift" && mark.isLate === true;

export const pointsFor = (days: number, rate: number, maxScore: number): number =>
  rate === 0 ? 0 : Math.min(1, days * rate) * maxScore;

function doubtAbout({ layout, late, status, handedIn }: Attempt, [least, most]: Span): string {
  if (Number.isFinite(most)) return `${layout} says "${status}", which may be ${least} or ${most} days begun`;
  if (handedIn) return "Give --due, or say how late it is";
  return late ? `${layout} flags it as late, but not by how much` : "Nothing says when it was handed in";
}

/** A person's `late` row or total takes the place of the rule. */
export function latePenalty(
  attempt: Attempt | undefined,
  lateness: Lateness | undefined,
  marks: CheckedMark[],
  maxScore: number,
): LatePenalty {
  const only = (...flags: Flag[]): LatePenalty => ({ points: 0, flags, lines: [] });
  if (!attempt || attempt.isEmpty) return only();
  const { days = [attempt.late ? 1 : 0, Number.POSITIVE_INFINITY], rate } = lateness ?? {};
  const [least, most] = days;
  const byDays = `${countOf(least, "day")} late`;
  const detail =
    least === most
      ? `${byDays}, counting days begun.`
      : (attempt.status ?? `${attempt.layout} flags it as late.`);
  const late = least > 0 ? [{ name: "late", detail }] : [];
  if (!rate || most === 0) return only(...late);

  const unpenalised = {
    detail: `${detail} No penalty is taken from a total that a person set.`,
    warns: true,
  };
  if (marks.some(({ type }) => type === "total"))
    return only(...late.map((flag) => ({ ...flag, ...unpenalised })));
  const byHand = marks.filter(isLateMark);
  if (byHand.some(({ drift }) => !drift)) return only(...late);
  const points = pointsFor(least, rate, maxScore);
  if (byHand.length === 0 && points === pointsFor(most, rate, maxScore))
    return { points, flags: late, lines: [`Penalty of ${formatMark(points)} for being ${byDays}.`] };
  const doubt =
    byHand.length > 0
      ? `The penalty in ${byHand[0].origin} was for other work. Edit its comment to confirm it.`
      : `${doubtAbout(attempt, days)}. Give the penalty as a "late" row in adjustments.csv, or accept it with none.`;
  return only(...late, { name: "lateness-unknown", detail: doubt, holds: true });
}
