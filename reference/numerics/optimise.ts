import { requireFinite, requireThat } from "../domain.ts";

/** 0.618^75 is the precision of a double. */
const GOLDEN_STEPS = 75;

/**
 * The x in a finite range at which f is least, by golden-section search. f must have one minimum there,
 * which may be at an end. Rounding flattens a smooth minimum, so expect about eight digits.
 */
export function minimise(f: (x: number) => number, lower: number, upper: number): number {
  requireFinite("the limits", [lower, upper]);
  requireThat(lower <= upper, `the limits must be in order, not ${lower} and ${upper}`);
  const section = (3 - Math.sqrt(5)) / 2;
  let [near, far] = [lower, upper];
  let best = near + section * (far - near);
  let least = f(best);
  for (let step = 0; step < GOLDEN_STEPS; step++) {
    const x = best + section * (far - best);
    const value = f(x);
    if (value < least) [near, best, least] = [best, x, value];
    else [near, far] = [x, near];
  }
  return [lower, upper].find((end) => f(end) <= least) ?? best;
}

/** The x in a finite range at which f is greatest. See `minimise`. */
export function maximise(f: (x: number) => number, lower: number, upper: number): number {
  return minimise((x) => -f(x), lower, upper);
}

/** Where f is greatest, for an f of several peaks: the best of the `candidates`, refined between its neighbours. */
export function maximiseAmong(f: (x: number) => number, candidates: readonly number[]): number {
  const points = [...new Set(candidates)].sort((a, b) => a - b);
  const values = points.map((x) => f(x));
  const best = values.reduce((i, value, j) => (value > values[i] ? j : i), 0);
  const refined = maximise(f, points[best - 1] ?? points[best], points[best + 1] ?? points[best]);
  return f(refined) > values[best] ? refined : points[best];
}
