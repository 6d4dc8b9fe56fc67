/**
 * Draws that a program holds. A driver's `adapter_draws` reduces each library's object to lists and records of
 * arrays. Replies are too small for long runs, so it writes the numbers to a file and leaves `{ array__: [offset,
 * ...shape] }` in each array's place. Typed answers and JavaScript give nested lists.
 */
import { isRecord } from "../../../core/json.ts";
import type { Adapter, Raw, Subject } from "../../../core/program.ts";
import { usefulStems } from "./columns.ts";
import { DrawsFailed, MAX_BYTES, MAX_FILES, MAX_MEGABYTES, UnreadableDraws } from "./unreadable.ts";

/** Numbers in any number of dimensions, with the last index running fastest. */
export class Grid {
  constructor(
    readonly shape: number[],
    readonly values: ArrayLike<number>,
    /** The numbers stand for text, such as the names of chains. */
    readonly isText = false,
  ) {}
}

export type Held = Grid | Held[] | { [name: string]: Held } | string | null;

export const sizeOf = (shape: number[]): number => shape.reduce((size, extent) => size * extent, 1);

/** Past this many numbers, a driver leaves out the variables that the task has no use for. */
const LARGE = 1_000_000;
const MAX_DEPTH = 8;

/** Lists of numbers, and lists of such lists of one shape, become grids. */
function gathered(items: Held[]): Held {
  const [first] = items;
  const isAlike = (item: Held): item is Grid =>
    item instanceof Grid && first instanceof Grid && `${item.shape}` === `${first.shape}`;
  if (!(first instanceof Grid) || !items.every(isAlike)) return items;
  const size = first.values.length;
  const values = new Float64Array(items.length * size);
  for (const [i, item] of items.entries()) values.set(item.values, i * size);
  return new Grid([items.length, ...first.shape], values);
}

/** Typed answers give their numbers as text. */
const isNumeric = (raw: unknown): boolean =>
  typeof raw === "string" ? raw.trim() !== "" && !Number.isNaN(Number(raw)) : typeof raw !== "object";

const TOO_MANY = `The draws pass the limit of ${MAX_MEGABYTES} MB. Thin the chains.`;

type Unpack = (place: Raw, isText: boolean) => Grid;

/** Gives the arrays of a driver's file, which together may not be larger than it. */
function unpacker(bytes: Uint8Array): Unpack {
  let left = bytes.length;
  return (place, isText) => {
    const [offset, ...shape] = [place].flat().map(Number);
    const length = 8 * sizeOf(shape);
    left -= length;
    const isSound =
      shape.length <= MAX_DEPTH && [offset, ...shape].every((n) => Number.isInteger(n) && n >= 0);
    if (!isSound || left < 0 || offset + length > bytes.length) throw new UnreadableDraws(TOO_MANY);
    // The copy is aligned, as doubles must be.
    return new Grid(
      shape,
      new Float64Array(new Uint8Array(bytes.subarray(offset, offset + length)).buffer),
      isText,
    );
  };
}

/** A list of records, one for each draw, as a record of columns. Labels that are text become numbers. */
function asColumns(rows: Record<string, Raw>[]): Held {
  if (8 * rows.length * Object.keys(rows[0]).length > MAX_BYTES) throw new UnreadableDraws(TOO_MANY);
  const column = (name: string): Held => {
    const cells = rows.map((row) => row[name] ?? Number.NaN);
    if (Array.isArray(cells[0])) return gathered(cells.map((cell) => toHeld(cell, undefined, MAX_DEPTH - 2)));
    if (cells.every(isNumeric)) return new Grid([cells.length], cells.map(Number));
    const codes = new Map([...new Set(cells)].map((cell, code) => [cell, code]));
    return new Grid(
      [cells.length],
      cells.map((cell) => codes.get(cell) ?? 0),
      true,
    );
  };
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, column(name)]));
}

export function toHeld(raw: Raw | undefined, unpack: Unpack = unpacker(new Uint8Array()), depth = 0): Held {
  if (raw === null || raw === undefined || depth > MAX_DEPTH) return null;
  if (typeof raw !== "object") return isNumeric(raw) ? new Grid([], [Number(raw)]) : String(raw);
  // A course's own TypeScript runs in this process, and may give a typed array.
  if (raw instanceof Float64Array) return new Grid([raw.length], raw);
  if (Array.isArray(raw)) {
    if (raw.some(isNumeric) && raw.every((item) => item === null || isNumeric(item))) {
      return new Grid(
        [raw.length],
        raw.map((item) => Number(item ?? Number.NaN)),
      );
    }
    const isRow = (item: Raw): boolean => isRecord(item) && !("array__" in item);
    const areDraws = raw.length > MAX_FILES || (isRecord(raw[0]) && Object.values(raw[0]).every(isNumeric));
    if (areDraws && raw.every(isRow)) return asColumns(raw as Record<string, Raw>[]);
    return gathered(raw.map((item) => toHeld(item, unpack, depth + 1)));
  }
  const place = raw.array__ ?? raw.labels__;
  if (place) return unpack(place, "labels__" in raw);
  return Object.fromEntries(
    Object.entries(raw).map(([name, item]) => [name, toHeld(item, unpack, depth + 1)]),
  );
}

export const isNamed = (held: Held | undefined): held is Record<string, Held> =>
  isRecord(held) && !(held instanceof Grid);

/** With each grid as one flat list. */
export function toRaw(held: Held): Raw {
  if (held instanceof Grid) return Array.from(held.values);
  if (Array.isArray(held)) return held.map(toRaw);
  return isNamed(held)
    ? Object.fromEntries(Object.entries(held).map(([name, item]) => [name, toRaw(item)]))
    : held;
}

/** The value of a name. With an `extension`, that is the path of a file, and the driver opens it. */
export async function readHeld(subject: Subject, names: string[], extension?: string): Promise<Held> {
  const adapter: Adapter = {
    name: "draws",
    options: {
      ...(extension && { extension }),
      file: `.${subject.name}.draws`,
      stems: usefulStems(names),
      large: LARGE,
      chains: MAX_FILES,
      bytes: MAX_BYTES,
    },
  };
  const reply = await subject.read(adapter);
  if (reply.failure) throw new DrawsFailed(reply.failure);
  const { value } = reply;
  if (!isRecord(value) || !("packed__" in value)) return toHeld(value);
  const file = await subject.readFile(String(value.file), MAX_BYTES);
  if (file.problem !== undefined) throw new UnreadableDraws(file.problem);
  return toHeld(value.packed__ as Raw, unpacker(file.bytes));
}
