/** A small sample of a file's numbers, chosen by their hashes, so that it survives reordering and thinning. */

/** A file thinned to one row in 50 still shares about ten of these with its original. */
const SKETCH_SIZE = 512;
/** With fewer distinct numbers, a file is a summary and not draws. */
const LEAST_NUMBERS = 200;
/** As many as Stan writes. A copy may have been rounded to these. */
const ROUNDED_DIGITS = 6;
const EXACT_DIGITS = 12;
/** Past this share of numbers whose neighbour in the last digit is there too, unrelated files share numbers by chance. */
const MOST_CROWDING = 0.2;
const DECIMAL = /(?<![\w.])-?\d+\.\d+(?:e[+-]?\d+)?/gi;
/** A decimal comma is a point, where semicolons or tabs separate the columns. */
const withPoints = (text: string): string =>
  text.slice(-2000).includes(".") || !/[;\t]/.test(text.slice(-2000)) ? text : text.replaceAll(",", ".");

export interface Sketch {
  /** The least hashes, in order. */
  hashes: number[];
  /** The number that gave each. */
  numbers: number[];
}

/** A number's leading digits and its power of ten, as one whole number. Neighbours differ by 1. */
function cellOf(x: number, digits: number): number {
  const power = Math.floor(Math.log10(Math.abs(x)));
  return Math.sign(x) * (Math.round(Math.abs(x) * 10 ** (digits - 1 - power)) + (power + 400) * 10 ** digits);
}

function hashOf(cell: number): number {
  let hash = Math.imul(cell % 2 ** 32, 0x9e3779b1) ^ Math.imul(Math.floor(cell / 2 ** 32), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  return (hash ^ (hash >>> 13)) >>> 0;
}

function sketchAt(numbers: number[], digits: number): Sketch | undefined {
  const cells = Float64Array.from(numbers, (x) => cellOf(x, digits));
  const distinct = cells.toSorted().filter((cell, at, all) => cell !== all[at - 1]);
  const crowded = distinct.filter((cell, at) => distinct[at + 1] === cell + 1).length;
  if (distinct.length < LEAST_NUMBERS || crowded > MOST_CROWDING * distinct.length) return undefined;
  const hashes = Array.from(distinct.map(hashOf).sort().subarray(0, SKETCH_SIZE));
  const numberOf = new Map<number, number>();
  for (const [at, cell] of cells.entries())
    if (hashOf(cell) <= hashes[hashes.length - 1]) numberOf.set(hashOf(cell), numbers[at]);
  return { hashes, numbers: hashes.map((hash) => numberOf.get(hash) as number) };
}

/** A text's sketches: of its numbers as rounded, and of those that it gives in full. */
export function sketchesOf(text: string): Sketch[] {
  const written = withPoints(text.replace(/^#.*/gm, "")).match(DECIMAL) ?? [];
  const numbersWith = (digits: number): number[] =>
    written
      .filter((one) => one.length > digits)
      .map(Number)
      .filter((x) => Math.abs(x) > 1e-200 && Math.abs(x) < 1e200);
  return [ROUNDED_DIGITS, EXACT_DIGITS].flatMap((digits) => sketchAt(numbersWith(digits), digits) ?? []);
}

const LEAST_SHARED = 8;
const LEAST_CONTAINMENT = 0.8;

/** The numbers that two sketches share, if nearly all of one file lies within the other. */
export function copiedNumbers(first: Sketch, second: Sketch): number[] {
  const shared: number[] = [];
  const mostMisses = (1 - LEAST_CONTAINMENT) * SKETCH_SIZE;
  let [a, b] = [0, 0];
  // Each sketch is complete only up to its own greatest hash, so the walk ends with either.
  while (a < first.hashes.length && b < second.hashes.length) {
    if (Math.min(a, b) - shared.length > mostMisses) return [];
    const order = first.hashes[a] - second.hashes[b];
    if (order === 0) shared.push(first.numbers[a]);
    if (order <= 0) a++;
    if (order >= 0) b++;
  }
  return shared.length >= Math.max(LEAST_SHARED, LEAST_CONTAINMENT * Math.min(a, b)) ? shared : [];
}
