/** What was wanted and what came, for the message about an answer that does not fit its shape. */
import type { Shape } from "../../../schemas/shape.ts";
import type { Raw } from "../../core/program.ts";
import { countOf } from "../../core/words.ts";
import { PLUS_MINUS, quoted } from "./typed-text.ts";

export function describeShape(shape: Shape): string {
  if (shape.type === "record") return `{${Object.keys(shape.fields).join(", ")}}`;
  if (shape.type === "vector") {
    return `a list of ${typeof shape.length === "number" ? countOf(shape.length, "number") : "numbers"}`;
  }
  if (shape.type !== "matrix") return "a number";
  const known = typeof shape.rows === "number" && typeof shape.columns === "number";
  return known ? `a ${shape.rows} by ${shape.columns} matrix` : "a matrix";
}

export function describeRaw(raw: Raw): string {
  if (raw === null) return "nothing";
  if (typeof raw === "boolean") return `the truth value ${raw}`;
  if (typeof raw === "number") return "a single number";
  if (typeof raw === "string") return /^<[^<>\p{Cc}]{1,60}>$/u.test(raw) ? raw : `the text ${quoted(raw)}`;
  if (!Array.isArray(raw)) return describeNames(Object.keys(raw));
  if (raw.length === 0) return "an empty list";
  return `a list of ${countOf(raw.length, raw.every(Array.isArray) ? "list" : "value")}`;
}

export function describeNames(names: string[]): string {
  if (names.length === 0) return "an empty collection";
  return `values named ${names.slice(0, 6).map(quoted).join(", ")}${names.length > 6 ? " and more" : ""}`;
}

export function adviceOn(text: Raw): string {
  if (typeof text !== "string" || !/\d/.test(text) || text.startsWith("<")) return "";
  if (PLUS_MINUS.test(text)) return " Write out each number that is asked for, without ±.";
  return " Write a number such as 0.25, 1/4, 25% or 2.5e-1, without words or units.";
}
