import { requireThat } from "../domain.ts";

/** A stretch of the line with at least one finite end. */
export interface Piece {
  readonly lower: number;
  readonly upper: number;
}

/** Cuts a range at the break points inside it. The whole line, given none, is cut at zero. */
export function splitRange(lower: number, upper: number, breakPoints: readonly number[]): Piece[] {
  requireThat(lower <= upper, `the limits must be in order, not ${lower} and ${upper}`);
  const inside = breakPoints.filter((x) => x > lower && x < upper).sort((a, b) => a - b);
  if (inside.length === 0 && lower === -Infinity && upper === Infinity) inside.push(0);
  const cuts = [...new Set([lower, ...inside, upper])];
  return cuts.slice(1).map((cut, i) => ({ lower: cuts[i], upper: cut }));
}

/**
 * The double-exponential change of variable x(t), with |dx/dt| (Takahasi and Mori, 1974).
 * With u = exp(π/2 sinh t), a half-line is its end ± u, and a finite piece is divided in the ratio u : 1.
 * Even steps in t crowd towards the ends, so singularities and narrow peaks there become gentle bumps.
 */
export function doubleExponential({ lower, upper }: Piece, t: number): { x: number; jacobian: number } {
  const u = Math.exp((Math.PI / 2) * Math.sinh(t));
  const slope = (Math.PI / 2) * Math.cosh(t) * u;
  if (upper === Infinity) return { x: lower + u, jacobian: slope };
  if (lower === -Infinity) return { x: upper - u, jacobian: slope };
  const share = (upper - lower) / (1 + u);
  // Measured from the nearer end, where the digits matter.
  return { x: t < 0 ? lower + share * u : upper - share, jacobian: (share * slope) / (1 + u) };
}
