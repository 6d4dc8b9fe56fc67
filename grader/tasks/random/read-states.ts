import { range } from "../../../reference/numerics/arrays.ts";
import { normaliseName } from "../../core/names.ts";
import type { Raw } from "../../core/program.ts";
import type { Point } from "./target.ts";

/** What one draw or state holds. A state is read as one flat list, walker after walker. */
export interface StateShape {
  walkers: number;
  coordinates: string[];
}

export type StatesReading = { states: Point[]; problem?: undefined } | { problem: string };

/** Columns by the coordinates' names if all are there, else in their own order. */
function columnsOf(record: Record<string, Raw>, coordinates: string[]): Raw[] {
  const byName = new Map(Object.entries(record).map(([key, column]) => [normaliseName(key), column]));
  const named = coordinates.map((name) => byName.get(normaliseName(name)));
  return named.every((column) => column !== undefined) ? named : Object.values(record);
}

const NO_SIZES: number[] = [];

/** Appends the numbers to `values` and gives their dimensions but those of 1, or undefined if not a block. */
function flatten(raw: Raw, coordinates: string[], values: number[]): number[] | undefined {
  if (typeof raw === "string") return undefined;
  if (raw === null || typeof raw !== "object") {
    values.push(raw === null ? Number.NaN : Number(raw));
    return [];
  }
  const items = Array.isArray(raw) ? raw : columnsOf(raw, coordinates);
  let inner: number[] | undefined;
  for (const item of items) {
    if (typeof item === "number") values.push(item);
    const sizes = typeof item === "number" ? NO_SIZES : flatten(item, coordinates, values);
    if (!sizes || (inner && sizes !== inner && !sameSizes(sizes, inner))) return undefined;
    inner = sizes;
  }
  return items.length === 1 ? inner : [items.length, ...(inner ?? [])];
}

const sameSizes = (a: number[], b: number[]): boolean =>
  a.length === b.length && a.every((x, i) => x === b[i]);
const product = (sizes: number[]): number => sizes.reduce((a, b) => a * b, 1);

function describe(sizes: number[]): string {
  if (sizes.length === 0) return "a single number";
  return sizes.length === 1 ? `a list of ${sizes[0]} numbers` : `an array of ${sizes.join(" by ")} numbers`;
}

/**
 * Reads draws or states in any usual layout: a list of them, a matrix with one in each row or column,
 * a data frame, or a list of records. The caller checks how many there are.
 */
export function readStates(raw: Raw, { walkers, coordinates }: StateShape): StatesReading {
  // Collecting nothing gives NULL in R.
  if (raw === null) return { states: [] };
  const wanted = [walkers, coordinates.length].filter((size) => size > 1);
  const advice = `Return just one list, in which each entry is ${describe(wanted)}.`;
  const values: number[] = [];
  const sizes = flatten(raw, coordinates, values);
  if (!sizes)
    return { problem: `It returned a mixture of things, or something other than numbers. ${advice}` };
  if (values.length === 0) return { states: [] };
  if (sameSizes(sizes, wanted)) return { states: [values] };

  const timeAxis = sizes.findIndex((_, axis) => sameSizes(sizes.toSpliced(axis, 1), wanted));
  if (timeAxis < 0) return { problem: `It returned ${describe(sizes)}. ${advice}` };
  const [length, run] = [sizes[timeAxis], product(sizes.slice(timeAxis + 1))];
  const offsets = range(product(wanted)).map((i) => Math.floor(i / run) * length * run + (i % run));
  const states: Point[] = [];
  for (let t = 0; t < length; t++) {
    states.push(
      timeAxis === 0
        ? values.slice(t * run, (t + 1) * run)
        : offsets.map((offset) => values[offset + t * run]),
    );
  }
  return { states };
}
