/** Libraries' inverse functions fail silently at extreme arguments, so the forward function checks each answer. */

/** An answer stands if the root lies within this share of it. */
const TOLERANCE = 1e-12;
/** Enough to narrow the ratio of the largest double to the least down to the last digit. */
const BISECTIONS = 64;

/**
 * The x from 0 to `upper` at which `excess` rises through zero: `guess` if that is right, and otherwise found by
 * bisecting ln x. A root too small for a double is 0, and one too large is `upper`.
 */
export function checkedInverse(excess: (x: number) => number, guess: number, upper = Infinity): number {
  const isBelowRoot = (x: number): boolean => x < upper && excess(x) < 0;
  if (guess > 0 && isBelowRoot(guess * (1 - TOLERANCE)) && !isBelowRoot(guess * (1 + TOLERANCE)))
    return guess;
  let [below, above] = [Number.MIN_VALUE, Number.MAX_VALUE];
  if (!isBelowRoot(below)) return 0;
  if (isBelowRoot(above)) return upper;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(below) * Math.sqrt(above);
    if (isBelowRoot(middle)) below = middle;
    else above = middle;
  }
  return Math.min(above, upper);
}

/** cdf(x) − p, worked out on the smaller tail, where it keeps its digits. */
export function cdfExcess(
  tailAt: (x: number, tail: "lower" | "upper") => number,
  p: number,
  complement = 1 - p,
): (x: number) => number {
  return p < complement ? (x) => tailAt(x, "lower") - p : (x) => complement - tailAt(x, "upper");
}
