import { requirePositive, requireThat } from "../domain.ts";
import type { Matrix, Vector } from "../numerics/linear-algebra.ts";
import type { Random } from "../random.ts";
import { runChain } from "./chain.ts";
import type { LogTarget } from "./metropolis-hastings.ts";

/** The u-quantile of the stretch factor, whose density is proportional to 1 / √z on [1 / a, a]. */
export function stretchFactor(u: number, a = 2): number {
  return ((a - 1) * u + 1) ** 2 / a;
}

/** The point c + z (x − c), on the line from the partner c through the walker x. */
export function stretchProposal(walker: Vector, partner: Vector, z: number): number[] {
  const point = walker.slice();
  for (let i = 0; i < point.length; i++) point[i] = partner[i] + z * (walker[i] - partner[i]);
  return point;
}

/** min(1, z^(d−1) π(y) / π(x)), from ln π(y) − ln π(x), for a stretch z > 0 in d dimensions. */
export function stretchAcceptance(z: number, dimensions: number, logTargetRatio: number): number {
  requirePositive("z", z);
  return Math.min(1, Math.exp((dimensions - 1) * Math.log(z) + logTargetRatio));
}

/**
 * The ensemble sampler of Goodman and Weare (2010). A state has one row for each walker. A step moves each
 * walker x in turn to y = c + z (x − c), for another walker c, with probability min(1, z^(d−1) π(y) / π(x)).
 */
export function stretchMove(
  random: Random,
  logTarget: LogTarget<Vector>,
  start: Matrix,
  steps: number,
  a = 2,
): Matrix[] {
  requireThat(a > 1 && a < Infinity, `a must be finite and above 1, not ${a}`);
  requireThat(start.length > 1, `start must have at least 2 walkers, not ${start.length}`);
  const heights = start.map((walker) => logTarget(walker));
  return runChain(start, steps, (previous) => {
    const walkers = [...previous];
    for (let k = 0; k < previous.length; k++) {
      const walker = previous[k];
      const partner = walkers[(k + 1 + Math.floor(random() * (walkers.length - 1))) % walkers.length];
      const z = stretchFactor(random(), a);
      const candidate = stretchProposal(walker, partner, z);
      const height = logTarget(candidate);
      if (random() < stretchAcceptance(z, walker.length, height - heights[k])) {
        walkers[k] = candidate;
        heights[k] = height;
      }
    }
    return walkers;
  });
}
