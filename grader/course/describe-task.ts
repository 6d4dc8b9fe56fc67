/** What a task asks for, beyond its prompt, in the words that starters, `grade show` and pages share. */
import type { Task } from "../../schemas/exercise.ts";
import type { ScalarShape, Shape } from "../../schemas/shape.ts";
import type { ValueTask } from "../../schemas/tasks/answers.ts";
import type { Tolerance } from "../../schemas/tasks/common.ts";
import type { FunctionTask } from "../../schemas/tasks/function.ts";
import type { RandomTask } from "../../schemas/tasks/random.ts";
import { DEFAULT_MIN_ESS } from "../kinds/draws/assess.ts";
import { startParameter } from "../kinds/random/setting.ts";
import { DEFAULT_FIGURES, FUNCTION_TOLERANCE, REAL } from "../values/compare.ts";
import { listOf } from "../values/format.ts";

export interface TaskDescription {
  /** The name, with its parameters if it is a function. */
  signature: string;
  /** Plain text. Neither the prompt nor a choice's options are among these lines. */
  details: string[];
}

export type Parameter = RandomTask["parameters"][string];

function formatBound(bound: number | string): string {
  const isExtreme = typeof bound === "number" && bound !== 0 && Math.abs(Math.log10(Math.abs(bound))) >= 5;
  return isExtreme ? bound.toExponential().replace("+", "") : String(bound);
}

function rangeOf({ min, max }: Pick<ScalarShape, "min" | "max"> = {}): string {
  if (min === undefined) return max === undefined ? "" : ` up to ${formatBound(max)}`;
  return max === undefined
    ? ` from ${formatBound(min)} up`
    : ` from ${formatBound(min)} to ${formatBound(max)}`;
}

const nounOf = (shape?: ScalarShape): string => (shape?.type === "integer" ? "whole number" : "number");

function shapeInWords(shape: Shape | Parameter): string {
  if (shape.type === "function") return "a function";
  if (shape.type === "record") return `${listOf(Object.keys(shape.fields))}, by name or in that order`;
  if (shape.type !== "vector" && shape.type !== "matrix") return `a ${nounOf(shape)}${rangeOf(shape)}`;
  const elements = `${nounOf(shape.of)}s${rangeOf(shape.of)}`;
  if (shape.type === "vector") {
    if (typeof shape.length === "number") return `a list of ${shape.length} ${elements}`;
    return `a list of ${elements}${shape.length ? `, of length ${shape.length}` : ""}`;
  }
  const sides = [shape.rows && `${shape.rows} rows`, shape.columns && `${shape.columns} columns`];
  const size = listOf(sides.filter((side) => typeof side === "string"));
  return `a matrix of ${elements}${size && `, with ${size}`}`;
}

const meaningOf = (shape: Shape | Parameter): string =>
  shape.about ? `${shape.about.replace(/\.$/, "")} (${shapeInWords(shape)})` : shapeInWords(shape);

const entryLines = (shapes: Record<string, Shape | Parameter>): string[] =>
  Object.entries(shapes).map(([name, shape]) => `${name}: ${meaningOf(shape)}`);

/** A record's fields get lines of their own unless they are all plain numbers. */
function resultLines(verb: string, shape: Shape = REAL): string[] {
  const fields = shape.type === "record" ? shape.fields : {};
  const arePlain = Object.values(fields).every(({ type, about }) => type === "real" && !about);
  return [`${verb} ${meaningOf(shape)}.`, ...(arePlain ? [] : entryLines(fields))];
}

function toleranceLine({ absolute, relative }: Tolerance): string {
  const terms = [absolute && formatBound(absolute), relative && `${formatBound(relative)} * |true value|`];
  const allowance = terms.filter(Boolean).join(" + ");
  return allowance ? `Tolerance: ${allowance}.` : "It must be exact.";
}

function holdsOnlyCounts(shape: Shape): boolean {
  if (shape.type === "record") return Object.values(shape.fields).every(holdsOnlyCounts);
  return ("of" in shape ? shape.of?.type : shape.type) === "integer";
}

function valueLines({ returns = REAL, tolerance, figures = DEFAULT_FIGURES }: ValueTask): string[] {
  const [first, ...fields] = resultLines("Give", returns);
  if (tolerance) return [first, ...fields, toleranceLine(tolerance)];
  if (holdsOnlyCounts(returns)) return [first, ...fields];
  return [first.replace(/\.$/, `, to at least ${figures} significant figures.`), ...fields];
}

const functionLines = ({ parameters, sizes = {}, returns, tolerance }: FunctionTask): string[] => [
  ...entryLines(parameters),
  ...Object.entries(sizes).map(([name, size]) => `Here ${name} is a length${rangeOf(size)}.`),
  ...resultLines("Returns", returns),
  toleranceLine(tolerance ?? FUNCTION_TOLERANCE),
];

/** Unless the task says otherwise, a chain's states have the shape of its start. */
function randomResultLines(task: RandomTask): string[] {
  if (task.kind === "chain" && !task.returns) {
    const start = startParameter(task);
    if (task.parameters[start].type !== "real")
      return [`Returns a list of states, each shaped like ${start}.`];
  }
  return resultLines("Returns", task.returns ?? { type: "vector" });
}

function randomLines(task: RandomTask): string[] {
  const { parameters, coordinates = [] } = task;
  return [
    ...entryLines(parameters),
    ...randomResultLines(task),
    ...(coordinates.length > 1 ? [`The coordinates, in order: ${coordinates.join(", ")}.`] : []),
  ];
}

function detailsOf(task: Task): string[] {
  switch (task.kind) {
    case "value":
      return valueLines(task);
    case "choice":
      return [`Give one of ${listOf(Object.keys(task.options), "or")}.`];
    case "formula": {
      const factor = task.up_to_constant_in;
      return [
        `Give a formula in ${listOf(Object.keys(task.symbols))}, as text.`,
        ...entryLines(task.symbols),
        ...(factor
          ? [`Any positive factor that does not depend on ${listOf(factor, "or")} is allowed.`]
          : []),
      ];
    }
    case "function":
      return functionLines(task);
    case "sampler":
    case "chain":
      return randomLines(task);
    case "draws":
      return [
        "Give the path of a CSV file of posterior draws, or a list of paths. Its columns:",
        ...Object.entries(task.columns).map(([name, meaning]) => `${name}: ${meaning}`),
        `Each column needs an effective sample size of ${task.min_ess ?? DEFAULT_MIN_ESS}.`,
      ];
    case "text":
      return ["Answer in words. Your instructor marks this."];
  }
}

export const describeTask = (task: Task): TaskDescription => ({
  signature: "parameters" in task ? `${task.name}(${Object.keys(task.parameters).join(", ")})` : task.name,
  details: detailsOf(task),
});
