import type { Layer } from "../../../schemas/figure.ts";
import { toFigures } from "../../core/numbers.ts";

export type Role = Layer["role"];

/** Six figures are finer than any screen, and keep results small. */
export const forPlot = (x: number): number => toFigures(x, 6);

/** A line, bars or points through the pairs (x, y) that are finite. */
export function series(
  type: "line" | "bars" | "points",
  role: Role,
  label: string,
  x: number[],
  y: number[],
): Layer {
  const kept = [...x.keys()].filter((at) => Number.isFinite(x[at]) && Number.isFinite(y[at]));
  return { type, role, label, x: kept.map((at) => forPlot(x[at])), y: kept.map((at) => forPlot(y[at])) };
}

/** The graph of f between two values of x. */
export function curve(
  role: Role,
  label: string,
  f: (x: number) => number,
  from: number,
  to: number,
  points = 160,
): Layer {
  const x = Array.from({ length: points }, (_, index) => from + ((to - from) * index) / (points - 1));
  const y = x.map((value) => f(value));
  return series("line", role, label, x, y);
}

/** A student's interval or single value on the x axis: one layer, or none if they gave no answer. */
export function studentMark(
  label: string,
  answer: number | { lower: number; upper: number } | undefined,
): Layer[] {
  if (answer === undefined) return [];
  const [from, to] = typeof answer === "number" ? [answer, answer] : [answer.lower, answer.upper];
  return Number.isFinite(from + to) ? [{ type: "interval", role: "student", label, from, to }] : [];
}

/** The density of the draws between two values of x. Draws outside count towards the total. */
export function histogram(
  role: Role,
  label: string,
  draws: ArrayLike<number>,
  from: number,
  to: number,
  bins = 40,
): Layer {
  const width = (to - from) / bins;
  const heights = new Array<number>(bins).fill(0);
  for (let index = 0; index < draws.length; index++) {
    const bin = Math.floor((draws[index] - from) / width);
    if (bin >= 0 && bin < bins) heights[bin] += 1 / (draws.length * width);
  }
  const centres = heights.map((_, bin) => from + (bin + 0.5) * width);
  return series("bars", role, label, centres, heights);
}
