import { requireFinite, requireThat } from "../domain.ts";
import { type Matrix, solve, type Vector } from "./linear-algebra.ts";

export type Surface = (x: Vector) => number;

export interface Peak {
  readonly location: Vector;
  /** Minus the matrix of second derivatives there: the precision of a log density's normal approximation. */
  readonly curvature: Matrix;
}

const DIFFERENCE_STEP = 1e-5;
const MOST_STEPS = 500;
/** Damping this heavy shortens a step until rounding hides its gain. */
const HEAVIEST_DAMPING = 1e12;

const derivative =
  (f: Surface, i: number): Surface =>
  (x) =>
    (f(x.with(i, x[i] + DIFFERENCE_STEP)) - f(x.with(i, x[i] - DIFFERENCE_STEP))) / (2 * DIFFERENCE_STEP);

function curvatureAt(f: Surface, x: Vector): Matrix {
  return x.map((_, i) => x.map((_, j) => -derivative(derivative(f, Math.min(i, j)), Math.max(i, j))(x)));
}

/**
 * The local maximum of a smooth f that is reached by climbing from `start`, by Newton's method with Levenberg's
 * damping. Derivatives are central differences, so the peak should be between about 0.001 and 10 wide in each
 * coordinate. Expect about seven digits.
 */
export function findPeak(f: Surface, start: Vector): Peak {
  requireFinite("the height at the start", f(start));
  let location = start;
  let damping = 1;
  for (let step = 0; step < MOST_STEPS && damping < HEAVIEST_DAMPING; step++) {
    const shift = solve(
      curvatureAt(f, location).map((row, i) => row.with(i, row[i] + damping)),
      location.map((_, i) => derivative(f, i)(location)),
    );
    const next = location.map((x, i) => x + shift[i]);
    if (f(next) > f(location)) [location, damping] = [next, damping / 3];
    else damping *= 10;
  }
  const curvature = curvatureAt(f, location);
  requireThat(
    damping >= HEAVIEST_DAMPING && curvature.every((row, i) => row[i] > 0),
    "no peak was found: the function keeps rising or levels off",
  );
  return { location, curvature };
}
