import { isRecord } from "../../core/json.ts";
import { toFigures } from "../../core/numbers.ts";
import { shorten } from "../../core/words.ts";

const MOST_SHOWN = 24;

export const formatNumber = (x: number, figures = 6): string =>
  String(Number.isInteger(x) && Math.abs(x) < 1e15 ? x : toFigures(x, figures));

/** A value or a set of arguments on one line, such as `shape = 5, data = [3, 10]`. Long lists are cut short. */
export function formatValue(value: unknown, figures = 6): string {
  if (typeof value === "number") return formatNumber(value, figures);
  if (Array.isArray(value)) {
    const shown = value.slice(0, MOST_SHOWN).map((part) => formatValue(part, figures));
    if (value.length > MOST_SHOWN) shown.push(`... ${value.length - MOST_SHOWN} more`);
    return `[${shown.join(", ")}]`;
  }
  if (!isRecord(value)) return String(value);
  return Object.entries(value)
    .map(
      ([field, part]) =>
        `${field} = ${isRecord(part) ? `{${formatValue(part, figures)}}` : formatValue(part, figures)}`,
    )
    .join(", ");
}

/** Two values, with as many figures as it takes to show that they differ. */
export function formatApart(first: unknown, second: unknown): [string, string] {
  const figures = [6, 9, 12].find((count) => formatValue(first, count) !== formatValue(second, count)) ?? 6;
  return [formatValue(first, figures), formatValue(second, figures)];
}

const MOST_KEPT = 200;

/** A copy that is fit for a result: of bounded size, and with the numbers that JSON lacks as text. */
export function forResult(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "string") return shorten(value, MOST_KEPT);
  if (Array.isArray(value)) return value.slice(0, MOST_KEPT).map(forResult);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).slice(0, MOST_KEPT);
  return Object.fromEntries(entries.map(([field, part]) => [shorten(field, MOST_KEPT), forResult(part)]));
}
