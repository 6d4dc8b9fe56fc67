import { requireFinite, requireNonNegative, requireNumber, requireThat } from "../domain.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The step from `best` to the zero of the secant, or of the inverse quadratic where three points differ. */
function interpolatedStep(best: Point, previous: Point, opposite: Point): number {
  const slope = (previous.x - best.x) / (previous.y - best.y);
  if (previous.x === opposite.x) return -best.y * slope;
  const curvature = ((opposite.x - previous.x) / (opposite.y - previous.y) - slope) / (opposite.y - best.y);
  return -best.y * (slope - previous.y * curvature);
}

/**
 * An x between two finite limits with f(x) = 0, by Brent's method: interpolate while that shrinks the steps
 * fast enough, else bisect. f must change sign between the limits, and may be infinite.
 * The root is found to the last digits of a double, or to the absolute `tolerance` if that is wider.
 */
export function findRoot(f: (x: number) => number, lower: number, upper: number, tolerance = 0): number {
  requireFinite("the limits", [lower, upper]);
  requireNonNegative("tolerance", tolerance);
  const at = (x: number): Point => {
    const y = f(x);
    requireNumber("the function's value", y);
    return { x, y };
  };
  let best = at(upper);
  let opposite = at(lower);
  requireThat(
    Math.sign(best.y) * Math.sign(opposite.y) <= 0,
    `the function must change sign between ${lower} and ${upper}`,
  );
  let previous = opposite;
  let [lastStep, stepBefore] = [upper - lower, upper - lower];

  for (;;) {
    if (Math.abs(opposite.y) < Math.abs(best.y)) [previous, best, opposite] = [best, opposite, best];
    const resolution = 2 * Number.EPSILON * Math.abs(best.x) + tolerance / 2 + Number.MIN_VALUE;
    const half = (opposite.x - best.x) / 2;
    if (best.y === 0 || Math.abs(half) <= resolution) return best.x;

    const step = interpolatedStep(best, previous, opposite);
    const staysInside = step / half > 0 && step / half < 1.5;
    const converging = Math.abs(stepBefore) > resolution && Math.abs(step) < Math.abs(stepBefore) / 2;
    [stepBefore, lastStep] = staysInside && converging ? [lastStep, step] : [half, half];

    previous = best;
    best = at(best.x + Math.sign(half) * Math.max(Math.abs(lastStep), resolution));
    if (Math.sign(best.y) === Math.sign(opposite.y)) opposite = previous;
  }
}
