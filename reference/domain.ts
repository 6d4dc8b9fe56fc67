/** Argument checks. Every refusal in the library is a RangeError that names the argument and its domain. */

/** One number, or a list of which every entry is checked. */
type Numbers = number | ArrayLike<number>;

/** Refuses with `message` unless `condition` holds. Write conditions so that NaN fails them. */
export function requireThat(condition: boolean, message: string): asserts condition {
  if (!condition) throw new RangeError(message);
}

function requireEach(name: string, values: Numbers, domain: string, holds: (x: number) => boolean): void {
  const list = (Array.isArray(values) || ArrayBuffer.isView(values) ? values : [values]) as ArrayLike<number>;
  for (let i = 0; i < list.length; i++) {
    if (!holds(list[i])) throw new RangeError(`${name} must be ${domain}, not ${list[i]}`);
  }
}

/** −∞ ≤ x ≤ ∞: anything but NaN. */
export function requireNumber(name: string, values: Numbers): void {
  requireEach(name, values, "a number", (x) => x >= -Infinity);
}

/** −∞ < x < ∞. */
export function requireFinite(name: string, values: Numbers): void {
  requireEach(name, values, "finite", Number.isFinite);
}

/** 0 < x < ∞. */
export function requirePositive(name: string, values: Numbers): void {
  requireEach(name, values, "positive and finite", (x) => x > 0 && x < Infinity);
}

/** 0 ≤ x < ∞. */
export function requireNonNegative(name: string, values: Numbers): void {
  requireEach(name, values, "non-negative and finite", (x) => x >= 0 && x < Infinity);
}

/** 0 ≤ x ≤ 1. */
export function requireProbability(name: string, values: Numbers): void {
  requireEach(name, values, "between 0 and 1", (x) => x >= 0 && x <= 1);
}

/** 0 < x < 1, as the level of an interval is. */
export function requireOpenProbability(name: string, values: Numbers): void {
  requireEach(name, values, "strictly between 0 and 1", (x) => x > 0 && x < 1);
}

/** A whole number of at least `minimum`. */
export function requireCount(name: string, values: Numbers, minimum = 0): void {
  requireEach(name, values, `a whole number from ${minimum} up`, (x) => Number.isInteger(x) && x >= minimum);
}

/** Probabilities that add up to 1, but for rounding. */
export function requireSimplex(name: string, values: readonly number[]): void {
  requireProbability(name, values);
  const total = values.reduce((a, b) => a + b, 0);
  requireThat(Math.abs(total - 1) < 1e-9, `${name} must add up to 1, not ${total}`);
}

/** Two lists with one entry for each other's. `names` reads like "prior and likelihoods". */
export function requireSameLength(names: string, a: readonly unknown[], b: readonly unknown[]): void {
  if (a.length !== b.length) {
    throw new RangeError(`${names} must have the same length, not ${a.length} and ${b.length}`);
  }
}

/** Whole numbers with 0 ≤ successes ≤ trials. */
export function requireSuccessesInTrials(successes: number, trials: number): void {
  requireCount("successes", successes);
  requireCount("trials", trials, successes);
}
