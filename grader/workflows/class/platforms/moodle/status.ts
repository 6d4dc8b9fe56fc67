/** A worksheet's status, such as "Submitted for grading - 3 days 2 hours late - Graded". */
import type { Span } from "../../state.ts";
import { readTime } from "../../times.ts";
import type { Status } from "../platform.ts";

const SUBMITTED = /^(?:submitted|zur bewertung|remis|enviado)/i;
/** Languages agree on the brackets of "Draft (not submitted)". */
const DRAFT = /^draft|\(.+\)$/i;
const EARLY = /\b(?:early|früher|avance|antes)\b/i;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const UNITS: [RegExp, number][] = [
  [/^(?:day|tag|jour|día)/i, DAY],
  [/^(?:hour|stunde|heure|hora|h$)/i, HOUR],
  [/^min/i, MINUTE],
  [/^(?:se[ckg]|s$)/i, 1],
];

/** Moodle gives the two largest units and drops the rest, so "2 days" is anything under 49 hours. */
function secondsIn(words: string): Span | undefined {
  const parts = [...words.matchAll(/(\d+)\s*(\p{L}*)/gu)].map(([, count, unit]) => ({
    count: Number(count),
    seconds: UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN,
  }));
  const least = parts.reduce((sum, { count, seconds }) => sum + count * seconds, 0);
  if (!(least > 0)) return undefined;
  const step = least >= DAY ? HOUR : least >= HOUR ? MINUTE : 1;
  return [least, least + step - 1];
}

/** `modified` is when the submission last changed. Undefined if nothing was handed in, or the language is unknown. */
export function statusOf(words: string, modified: string): Status | undefined {
  const parts = words.normalize().split(/\s[-–]\s/);
  const isDraft = !SUBMITTED.test(words);
  if (isDraft && !DRAFT.test(parts[0].trim())) return undefined;
  // Only an extension has a date, and only lateness has any other number.
  const hasDate = (part: string): boolean => /\d{4}/.test(part);
  const late = parts.find(
    (part) => /\blate\b/i.test(part) || (/\d/.test(part) && !hasDate(part) && !EARLY.test(part)),
  );
  const { day, time } = readTime(modified) ?? {};
  return {
    words,
    isDraft,
    late: late !== undefined,
    lateBy: late === undefined ? undefined : secondsIn(late),
    handedIn: time && `${day}T${time}`,
    isExtended: parts.some((part) => hasDate(part) || /extension/i.test(part)) || undefined,
  };
}
