/** A distribution of a few parameters with one clear peak, by quadrature in the frame of its normal approximation. */
import { requireSameLength, requireThat } from "../domain.ts";
import { dot, linspace, maximum, range, sum } from "../numerics/arrays.ts";
import { cholesky, inverse, matrixTimesVector, type Vector } from "../numerics/linear-algebra.ts";
import { findPeak, type Peak, type Surface } from "../numerics/peak.ts";
import { type Interval, isInsideBox } from "./continuous.ts";
import { fromTable, sinhSpace, type TabulatedDistribution } from "./tabulated.ts";

export interface PeakedDistribution {
  readonly mode: Vector;
  readonly marginals: readonly TabulatedDistribution[];
  /** The joint density of parameters i and j, up to a factor, with the rest integrated out. */
  readonly pairDensity: (i: number, j: number) => (x: number, y: number) => number;
}

/** How far marginals reach, in standard deviations of the normal approximation. Skewed tails need the room. */
const REACH = 16;
const TABLE_POINTS = 121;
/** A marginal must fall below this share of its peak at both ends. */
const NEGLIGIBLE = 1e-6;

/** The trapezoid rule in t, for z = 3 sinh(t / 3): fine near the peak, and reaching 16 sd with 25 nodes a side. */
function lattice(dimensions: number): { z: Vector; weight: number }[] {
  if (dimensions === 0) return [{ z: [], weight: 1 }];
  return lattice(dimensions - 1).flatMap(({ z, weight }) =>
    linspace(-2.4, 2.4, 25).map((t) => ({ z: [...z, 3 * Math.sinh(t)], weight: weight * Math.cosh(t) })),
  );
}

/** The density of the `kept` parameters, up to a factor. The lattice follows the others' conditional mean. */
function integrateOut(logDensity: Surface, { location, curvature }: Peak, kept: Vector): Surface {
  const order = [...kept, ...range(location.length).filter((i) => !kept.includes(i))];
  const covariance = inverse(curvature);
  const factor = cholesky(order.map((i) => order.map((j) => (covariance[i][j] + covariance[j][i]) / 2)));
  const whitening = inverse(factor.slice(0, kept.length).map((row) => row.slice(0, kept.length)));
  const rows = location.map((_, i) => factor[order.indexOf(i)]);
  const nodes = lattice(location.length - kept.length).map(({ z, weight }) => ({
    offset: rows.map((row) => dot(row.slice(kept.length), z)),
    weight,
  }));
  const top = logDensity(location);
  return (values) => {
    const z = matrixTimesVector(
      whitening,
      kept.map((i, k) => values[k] - location[i]),
    );
    const centre = rows.map((row, i) => location[i] + dot(row.slice(0, kept.length), z));
    return sum(
      nodes.map(
        ({ offset, weight }) => weight * Math.exp(logDensity(centre.map((x, i) => x + offset[i])) - top),
      ),
    );
  };
}

/**
 * The distribution with p(θ) ∝ exp(logDensity(θ)) on a box, for two or three parameters, to about six digits.
 * The density must be smooth and roughly normal, however correlated, with a peak that `findPeak` reaches from
 * `start`. The box must cut off next to nothing: a marginal that is still high at either end is refused.
 */
export function fromPeakedLogDensity(
  logDensity: Surface,
  start: Vector,
  box: readonly Interval[],
): PeakedDistribution {
  requireSameLength("start and box", start, box);
  requireThat([2, 3].includes(start.length), `there must be two or three parameters, not ${start.length}`);
  const peak = findPeak(logDensity, start);
  const covariance = inverse(peak.curvature);
  requireThat(isInsideBox(peak.location, box), "the peak must lie inside the box");

  const marginals = peak.location.map((mode, i) => {
    const densityAt = integrateOut(logDensity, peak, [i]);
    const sd = Math.sqrt(covariance[i][i]);
    const [lower, upper] = [
      Math.max(box[i].lower, mode - REACH * sd),
      Math.min(box[i].upper, mode + REACH * sd),
    ];
    const x = sinhSpace(lower, upper, TABLE_POINTS, mode, 2 * sd);
    const density = x.map((value) => densityAt([value]));
    requireThat(
      Math.max(density[0], density[TABLE_POINTS - 1]) < NEGLIGIBLE * maximum(density),
      `the density of parameter ${i} must die away between ${lower} and ${upper}`,
    );
    return fromTable({ x, density });
  });
  return {
    mode: peak.location,
    marginals,
    pairDensity: (i, j) => {
      const densityAt = integrateOut(logDensity, peak, [i, j]);
      return (x, y) => densityAt([x, y]);
    },
  };
}
