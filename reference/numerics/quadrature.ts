import { requirePositive, requireThat } from "../domain.ts";
import { maximum, sum } from "./arrays.ts";
import { gaussLegendre, type QuadratureRule } from "./gauss-legendre.ts";
import { doubleExponential, type Piece, splitRange } from "./substitution.ts";

export interface IntegrationOptions {
  /** Where the integrand has a narrow peak, a jump or a singularity. Points outside the range are ignored. */
  readonly breakPoints?: readonly number[];
  /** The error to aim for, relative to the size of the integrand's parts. Default 1e-11. */
  readonly tolerance?: number;
}

type Integrand = (x: number) => number;

/** A stretch of t, with the rule's estimates of its halves and their disagreement with that of the whole. */
interface Panel {
  readonly f: Integrand;
  readonly from: number;
  readonly to: number;
  readonly left: number;
  readonly right: number;
  readonly error: number;
}

/** In t. They reach to 1e-137 of a finite end, and out to 1e50, where x⁶ is still finite. */
const FIRST_CUTS = [-6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
const RULE_POINTS = 10;
const MAX_BISECTIONS = 500;

function applyRule({ nodes, weights }: QuadratureRule, f: Integrand, from: number, to: number): number {
  return (to - from) * nodes.reduce((total, node, i) => total + weights[i] * f(from + (to - from) * node), 0);
}

/** f(x(t)) |dx/dt|. A point that rounds on to an end is left out, since f may be infinite there. */
function substitute(f: Integrand, piece: Piece): Integrand {
  return (t) => {
    const { x, jacobian } = doubleExponential(piece, t);
    if (x === piece.lower || x === piece.upper) return 0;
    const value = f(x);
    if (!Number.isFinite(value))
      throw new RangeError(`the integrand must be finite, but is ${value} at ${x}`);
    return value * jacobian;
  };
}

/**
 * ∫ f(x) dx from `lower` ≤ `upper`, either of which may be infinite. It is never evaluated at an end.
 *
 * Each piece between break points gets a double-exponential substitution; then the Gauss-Legendre panel with
 * the largest error is halved until the errors add up to less than the tolerance. Name any narrow peak as a
 * break point, or it can fall between the nodes. Doubles resolve a singularity fully only at zero:
 * (1 − x)^(−1/2) comes out to 1e-8. An integral that does not reach half the digits asked for is refused.
 */
export function integrate(
  f: Integrand,
  lower: number,
  upper: number,
  { breakPoints = [], tolerance = 1e-11 }: IntegrationOptions = {},
): number {
  requirePositive("tolerance", tolerance);
  const rule = gaussLegendre(RULE_POINTS, 0, 1);
  const panel = (g: Integrand, from: number, to: number, whole = applyRule(rule, g, from, to)): Panel => {
    const left = applyRule(rule, g, from, (from + to) / 2);
    const right = applyRule(rule, g, (from + to) / 2, to);
    return { f: g, from, to, left, right, error: Math.abs(left + right - whole) };
  };
  const pieces = splitRange(lower, upper, breakPoints).map((piece) => substitute(f, piece));
  const panels = pieces.flatMap((g) => FIRST_CUTS.slice(1).map((to, i) => panel(g, FIRST_CUTS[i], to)));
  const size = (): number => sum(panels.map((p) => Math.abs(p.left) + Math.abs(p.right)));
  const error = (): number => sum(panels.map((p) => p.error));

  for (let bisections = 0; bisections < MAX_BISECTIONS && error() > tolerance * size(); bisections++) {
    const errors = panels.map((p) => p.error);
    const [worst] = panels.splice(errors.indexOf(maximum(errors)), 1);
    const middle = (worst.from + worst.to) / 2;
    panels.push(
      panel(worst.f, worst.from, middle, worst.left),
      panel(worst.f, middle, worst.to, worst.right),
    );
  }
  // Where the substituted integrand has not died away at the outermost cuts, the integral diverges.
  const remainder = sum(pieces.map((g) => Math.abs(g(FIRST_CUTS[0])) + Math.abs(g(maximum(FIRST_CUTS)))));
  requireThat(
    error() + remainder <= Math.sqrt(tolerance) * size(),
    "the integral did not converge: if it is finite, give it break points",
  );
  return sum(panels.map((p) => p.left + p.right));
}
