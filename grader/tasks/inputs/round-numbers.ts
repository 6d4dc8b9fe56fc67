import type { Random } from "fast-check";
import { clamp, toFigures } from "../../core/numbers.ts";
import { figuresOf } from "../values/compare.ts";

export interface Range {
  min: number;
  max: number;
  integer?: boolean;
  scale?: "linear" | "log";
}

const easyNumbers = [0, 1, 2, 3, -1, 0.5, 4, 5, 10, -2, 0.1, 0.2, 0.9, -0.5, 20, 50, 100, 0.01, 1000];

export const isInRange = (x: number, range: Range): boolean =>
  x === clamp(x, range.min, range.max) && (!range.integer || Number.isInteger(x));

export function nearestInRange(x: number, { min, max, integer }: Range): number {
  const nearest = integer ? clamp(Math.round(x), Math.ceil(min), Math.floor(max)) : clamp(x, min, max);
  // Adding 0 turns -0 into 0.
  return 0 + nearest;
}

/** Spread evenly over the range, or over its decades, with about four significant figures. */
export function drawNumber(random: Random, range: Range): number {
  const margin = range.integer ? 0.5 : 0;
  const [min, max] = [range.min - margin, range.max + margin];
  // A log scale that starts at a count of 0 is shifted by one.
  const shift = min > 0 ? 0 : 1;
  const u = random.nextDouble();
  const x =
    range.scale === "log"
      ? (min + shift) * ((max + shift) / (min + shift)) ** u - shift
      : min + u * (max - min);
  if (range.integer || min >= max) return nearestInRange(x, range);
  const figuresShared = Math.max(0, Math.floor(Math.log10(Math.abs(x) / (max - min))));
  return nearestInRange(toFigures(x, Math.min(15, 4 + figuresShared)), range);
}

/** How hard a number is to work with by hand. Shrinking always lowers it, and so ends. */
function awkwardness(x: number, { integer }: Range): number {
  if (integer) return Math.abs(x) + (x < 0 ? 0.5 : 0);
  const rank = easyNumbers.indexOf(x);
  return rank >= 0 ? rank : 100 * figuresOf(x) + Math.abs(Math.log10(Math.abs(x)));
}

/** The numbers of the range that are easier than x, easiest first. */
export function easierNumbers(x: number, range: Range): number[] {
  const nearby = range.integer
    ? [0.1, 0.5, 0.75, 0.9].map((share) => Math.trunc(x * share)).concat(x - Math.sign(x))
    : [1, 2, 3].flatMap((figures) => {
        const step = 10 ** (Math.floor(Math.log10(Math.abs(x) || 1)) + 1 - figures);
        return [Math.floor, Math.ceil].map((round) => toFigures(round(x / step) * step, figures));
      });
  return [...new Set([...easyNumbers, range.min, range.max, ...nearby])]
    .filter((other) => isInRange(other, range) && awkwardness(other, range) < awkwardness(x, range))
    .sort((a, b) => awkwardness(a, range) - awkwardness(b, range));
}
