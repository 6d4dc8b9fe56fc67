/** Dates and times as people and platforms write them. */
import { DateTime, FixedOffsetZone, IANAZone, type Zone } from "luxon";
import { remember } from "../../core/memo.ts";

export interface WrittenTime {
  /** Such as 2031-03-14. */
  day: string;
  /** Such as 17:00:00. */
  time?: string;
  zone?: Zone;
}

const TIME = /(?:T|\s)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?:\s?([ap])\.?\s?m\b\.?)?/i;
const IN_FIGURES = ["yyyy-M-d", "yyyy/M/d", "d.M.yyyy", "d/M/yyyy", "M/d/yyyy", "d-M-yyyy", "M-d-yyyy"];
const IN_WORDS = ["d MMMM yyyy", "d MMM yyyy", "MMMM d yyyy", "MMM d yyyy"];
const LOCALES = ["en-US", "de", "fr", "es"];
const WEEKDAY = /^\p{L}+\.? (?=.*\p{L})/u;

/** Undefined unless there is exactly one reading: 01/02/2031 has two. */
function dayOf(text: string): string | undefined {
  const hasWords = /\p{L}/u.test(text);
  const plain = hasWords
    ? text
        .replace(/(?<=\d)(?:\.|st|nd|rd|th)|[,-]| de | at$/g, " ")
        .replace(/ +/g, " ")
        .trim()
        .replace(WEEKDAY, "")
    : text.replace(/[, ]/g, "");
  const readings = (hasWords ? LOCALES : LOCALES.slice(0, 1)).flatMap((locale) =>
    (hasWords ? IN_WORDS : IN_FIGURES).flatMap(
      (format) => DateTime.fromFormat(plain, format, { locale, zone: "UTC" }).toISODate() ?? [],
    ),
  );
  return new Set(readings).size === 1 ? readings[0] : undefined;
}

/** An abbreviation is refused: BST is both British Summer Time and Bangladesh's. */
function zoneOf(text: string): Zone | undefined {
  if (text.includes("/")) return IANAZone.isValidZone(text) ? IANAZone.create(text) : undefined;
  const offset = text.replace(/^(?:UTC|GMT|Z)/i, "").replace(/^([+-]\d\d)(\d\d)$/, "$1:$2");
  return FixedOffsetZone.parseSpecifier(`UTC${offset}`) ?? undefined;
}

const days = new Map<string, string | undefined>();

/** A date, perhaps with a time, and then perhaps a zone. Undefined if it is unreadable or ambiguous. */
export function readTime(written: string): WrittenTime | undefined {
  const text = written.normalize("NFKC").trim().replace(/^'/, "");
  const found = TIME.exec(text);
  const date = text.slice(0, found?.index);
  const day = remember(days, date, () => dayOf(date));
  if (!day) return undefined;
  if (!found) return { day };
  const [whole, hour, minute, second = "00", half] = found;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, "0")}:${minute}:${second}`;
  const rest = text.slice(found.index + whole.length).trim();
  const zone = rest ? zoneOf(rest) : undefined;
  const isSound = DateTime.fromISO(`${day}T${time}`, { zone: "UTC" }).isValid && (zone || !rest);
  return isSound ? { day, time, zone } : undefined;
}
