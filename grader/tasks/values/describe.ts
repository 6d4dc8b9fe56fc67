/** Shapes and tolerances, in the words that starters, `grade show` and pages share. */

import type { ScalarShape, Shape, TableShape } from "../../../schemas/shape.ts";
import type { Tolerance } from "../../../schemas/tasks/common.ts";
import type { Parameter } from "../../core/program.ts";
import { listOf } from "../../core/words.ts";
import { REAL } from "./compare.ts";

function formatBound(bound: number | string): string {
  const isExtreme = typeof bound === "number" && bound !== 0 && Math.abs(Math.log10(Math.abs(bound))) >= 5;
  return isExtreme ? bound.toExponential().replace("+", "") : String(bound);
}

export function rangeOf({ min, max }: Pick<ScalarShape, "min" | "max"> = {}): string {
  if (min === undefined) return max === undefined ? "" : ` up to ${formatBound(max)}`;
  return max === undefined
    ? ` from ${formatBound(min)} up`
    : ` from ${formatBound(min)} to ${formatBound(max)}`;
}

const nounOf = (shape?: ScalarShape): string => (shape?.type === "integer" ? "whole number" : "number");

/** The names of a vector's entries: the usual one first, then any others. */
export const entryNames = (shape: Shape): string[][] =>
  (shape.type === "vector" && shape.entries?.map((names) => [names].flat())) || [];

function tableInWords({ rows, columns }: TableShape): string {
  const each = Object.entries(columns).map(([name, column]) =>
    column.type === "label"
      ? `${name}, ${listOf(
          column.of.map((label) => `"${label}"`),
          "or",
        )}`
      : `${name}, ${shapeInWords(column)}`,
  );
  return `a data frame, or in JavaScript an array of row objects, with ${rows} rows and these columns: ${each.join("; ")}`;
}

function shapeInWords(shape: Shape | Parameter): string {
  if (shape.type === "table") return tableInWords(shape);
  if (shape.type === "function") return "a function";
  if (shape.type === "record") return `${listOf(Object.keys(shape.fields))}, by name or in that order`;
  if (shape.type !== "vector" && shape.type !== "matrix") return `a ${nounOf(shape)}${rangeOf(shape)}`;
  const order = shape.type === "vector" && shape.sorted ? " in rising order" : "";
  const elements = `${nounOf(shape.of)}s${rangeOf(shape.of)}${order}`;
  if (shape.type === "vector") {
    const names = entryNames(shape).map(([name]) => name);
    if (names.length > 0) return `a list of ${names.length} ${elements}, for ${listOf(names)}`;
    if (typeof shape.length === "number") return `a list of ${shape.length} ${elements}`;
    return `a list of ${elements}${shape.length ? `, of length ${shape.length}` : ""}`;
  }
  const sides = [shape.rows && `${shape.rows} rows`, shape.columns && `${shape.columns} columns`];
  const size = listOf(sides.filter((side) => typeof side === "string"));
  return `a matrix of ${elements}${size && `, with ${size}`}`;
}

const meaningOf = (shape: Shape | Parameter): string =>
  shape.about ? `${shape.about.replace(/\.$/, "")} (${shapeInWords(shape)})` : shapeInWords(shape);

export const entryLines = (shapes: Record<string, Shape | Parameter>): string[] =>
  Object.entries(shapes).map(([name, shape]) => `${name}: ${meaningOf(shape)}`);

/** A record's fields get lines of their own unless they are all plain numbers. */
export function resultLines(verb: string, shape: Shape = REAL): string[] {
  const fields = shape.type === "record" ? shape.fields : {};
  const arePlain = Object.values(fields).every(({ type, about }) => type === "real" && !about);
  return [`${verb} ${meaningOf(shape)}.`, ...(arePlain ? [] : entryLines(fields))];
}

export function toleranceLine({ absolute, relative }: Tolerance): string {
  const terms = [absolute && formatBound(absolute), relative && `${formatBound(relative)} * |true value|`];
  const allowance = terms.filter(Boolean).join(" + ");
  return allowance ? `Tolerance: ${allowance}.` : "It must be exact.";
}

/** A line for each field that has a tolerance of its own. */
export const fieldToleranceLines = (shape: Shape = REAL): string[] =>
  Object.entries(shape.type === "record" ? shape.fields : {}).flatMap(([field, { tolerance }]) =>
    tolerance
      ? [`For ${field} alone: ${toleranceLine(tolerance).replace(/^\w/, (first) => first.toLowerCase())}`]
      : [],
  );
