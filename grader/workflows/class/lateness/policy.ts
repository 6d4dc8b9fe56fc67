/** What `--late` and `--due` say. */
import { DateTime } from "luxon";
import { GradeError } from "../../../core/errors.ts";
import { readMark } from "../spreadsheet.ts";
import type { BatchState } from "../state.ts";
import { readTime } from "../times.ts";

export interface LatePolicy {
  /** The share of the maximum that each day begun costs. */
  rate?: number;
  /** In the zone that was stated, which is also that of every time that states none. */
  due?: DateTime;
}

function rateOf(text: string): number {
  const percent = readMark(/^(.*)%\s*(?:\/|per|a)\s*day$/i.exec(text.trim())?.[1] ?? "");
  if (percent >= 0 && percent <= 100) return percent / 100;
  throw new GradeError(`--late takes a share of the maximum, such as 10%/day, or none. It got "${text}".`);
}

function dueOf(text: string): DateTime {
  const { day, time, zone } = readTime(text) ?? {};
  if (time && zone) return DateTime.fromISO(`${day}T${time}`, { zone });
  const example = `${day ?? "2031-03-14"} ${time?.replace(/:00$/, "") ?? "17:00"}`;
  throw new GradeError(
    `--due takes a date, a time and its zone, such as "${example} Europe/London" or "${example} +01:00". It got "${text}".`,
  );
}

export const latePolicyOf = ({ late, due }: Pick<BatchState, "late" | "due">): LatePolicy => ({
  rate: late === undefined ? undefined : rateOf(late),
  due: due === undefined ? undefined : dueOf(due),
});

/** The rule in force, as sentences for the instructor. */
export function describePolicy({ rate, due }: LatePolicy, { students }: BatchState): string[] {
  const attempts = students.flatMap(({ attempt }) => attempt ?? []);
  const lines = rate
    ? [`Late work loses ${Number((100 * rate).toFixed(2))}% of the maximum for each day begun.`]
    : [];
  if (!due) return lines;
  lines.push(`Due ${due.toFormat("yyyy-MM-dd HH:mm")} ${due.zoneName}.`);
  if (attempts.some(({ handedIn }) => handedIn && !handedIn.endsWith("Z")))
    lines.push(`The platform's times state no zone, and are read as ${due.zoneName}.`);
  if (attempts.some(({ handedIn, late }) => !handedIn && late !== undefined))
    lines.push("Where the platform gives no time, its own deadline decides who is late.");
  return lines;
}
