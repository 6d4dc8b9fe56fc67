import { requireCount, requirePositive, requireThat } from "../domain.ts";
import type { Random } from "../random.ts";

/** n independent draws by inversion: F⁻¹(U) has the distribution function F when U is uniform. */
export function sampleByInversion(random: Random, quantile: (p: number) => number, n: number): number[] {
  requireCount("n", n);
  return Array.from({ length: n }, () => quantile(random()));
}

export interface RejectionScheme<Draw> {
  /** A draw from the proposal density g. */
  readonly propose: (random: Random) => Draw;
  /** f(x) / g(x), where the target density f need not be normalised. */
  readonly ratio: (x: Draw) => number;
  /** An upper bound M of the ratio. The closer it is, the fewer proposals are wasted. */
  readonly bound: number;
}

/** n independent draws by rejection: a proposal x is kept with probability f(x) / (M g(x)). */
export function sampleByRejection<Draw>(random: Random, scheme: RejectionScheme<Draw>, n: number): Draw[] {
  requireCount("n", n);
  requirePositive("bound", scheme.bound);
  const draws: Draw[] = [];
  while (draws.length < n) {
    const proposal = scheme.propose(random);
    const chance = scheme.ratio(proposal) / scheme.bound;
    // A low bound would silently flatten the peak. The slack is for a bound that is the peak, rounded.
    requireThat(chance <= 1 + 1e-9, "bound must be at least the ratio at every proposal");
    if (random() < chance) draws.push(proposal);
  }
  return draws;
}
