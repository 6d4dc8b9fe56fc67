import type { Numeric } from "../../schemas/shape.ts";
/** How a language spells plain data. */
export interface Notation {
  number(value: number): string;
  string(value: string): string;
  boolean(value: boolean): string;
  list(items: string[]): string;
  record(fields: [key: string, value: string][]): string;
}

export function write(value: unknown, notation: Notation): string {
  if (typeof value === "number") return notation.number(value);
  if (typeof value === "string") return notation.string(value);
  if (typeof value === "boolean") return notation.boolean(value);
  if (Array.isArray(value)) return notation.list(value.map((item) => write(item, notation)));
  const fields = Object.entries(value as object).filter(([, item]) => item !== undefined);
  return notation.record(fields.map(([key, item]) => [key, write(item, notation)]));
}

/** JSON that loses no double: NaN is null, and an infinity is a number that overflows. */
const EXACT_JSON: Notation = {
  number(value) {
    if (Number.isFinite(value)) return Object.is(value, -0) ? "-0.0" : String(value);
    return Number.isNaN(value) ? "null" : `${Math.sign(value)}e999`;
  },
  string: (value) => JSON.stringify(value),
  boolean: String,
  list: (items) => `[${items.join(",")}]`,
  record: (fields) => `{${fields.map(([key, item]) => `"${key}":${item}`).join(",")}}`,
};

function isOrdinary(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  return (
    typeof value !== "object" ||
    (Array.isArray(value) ? value : Object.values(value as object)).every(isOrdinary)
  );
}

/** Most data has no number that JSON would lose, and Node writes that several times faster. */
export const writeJson = (value: unknown): string =>
  isOrdinary(value) ? JSON.stringify(value) : write(value, EXACT_JSON);

export function bracketed(value: Numeric, number: (x: number) => string): string {
  return Array.isArray(value)
    ? `[${value.map((part) => bracketed(part, number)).join(", ")}]`
    : number(value);
}
