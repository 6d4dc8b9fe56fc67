/** A quadrature grid that finds, and fits itself to, a density of two parameters. */
import type { Interval } from "../distributions/continuous.ts";
import { requireThat } from "../domain.ts";
import { linspace, maximum, range, sum } from "./arrays.ts";
import { gaussLegendre } from "./gauss-legendre.ts";
import type { Matrix, Vector } from "./linear-algebra.ts";
import { logSumExp } from "./special/logarithms.ts";

export type PlanarFunction = (x: number, y: number) => number;
/** The ranges of x and of y. */
export type Rectangle = readonly [Interval, Interval];

/** A point of the grid, with the probability that it stands for. */
export interface GridPoint {
  readonly x: number;
  readonly y: number;
  readonly weight: number;
}

export interface PlanarGrid {
  /** The part of the support that is integrated. Outside it the density is below 1e-10 of its peak. */
  readonly bulk: Rectangle;
  /** Gauss-Legendre points a side. */
  readonly resolution: number;
  /** Those of negligible weight are left out. */
  readonly points: readonly GridPoint[];
  /** ln ∬ exp(logDensity): the log evidence, when the density was prior times likelihood. */
  readonly logNormaliser: number;
  /** E[f(x, y)], for a smooth f. */
  readonly expectation: (f: PlanarFunction) => number;
  readonly mean: Vector;
  readonly covariance: Matrix;
  readonly correlation: number;
}

const SCAN_POINTS = 25;
const MAX_SCANS = 200;
/** ln 1e10, the fall from the peak beyond which the density is dropped. */
const BULK_DEPTH = 23;
const NEGLIGIBLE_WEIGHT = 1e-16;
/** Points a side. Each grid has twice the points of the last. */
const RESOLUTIONS = [48, 68, 96, 136, 192, 272, 384];
/** Two grids agree on the integral to this. Errors fall geometrically, so the finer is much better. */
const AGREEMENT = 1e-6;
const TOO_THIN = "the density is too thin or too rough for a grid: try other parameters";

/** `count` evenly spaced values of x, and of y. */
export function axesAcross(rectangle: Rectangle, count: number): number[][] {
  return rectangle.map(({ lower, upper }) => linspace(lower, upper, count));
}

const width = ({ lower, upper }: Interval): number => upper - lower;

/**
 * From one cell before the first high point of an axis to one after the last, given the greatest height at each.
 * An end that is high moves out a little; one that holds the peak is still on the way up, and moves a long way.
 */
function span(axis: Vector, profile: Vector, limits: Interval): Interval {
  const peak = maximum(profile);
  const high = profile.map((height) => height > peak - BULK_DEPTH);
  const last = axis.length - 1;
  const reach = (end: number): number => (axis[last] - axis[0]) * (profile[end] === peak ? 2 : 1 / 8);
  return {
    lower: axis[high.indexOf(true) - 1] ?? Math.max(limits.lower, axis[0] - reach(0)),
    upper: axis[high.lastIndexOf(true) + 1] ?? Math.min(limits.upper, axis[last] + reach(last)),
  };
}

/** Scans a coarse grid and moves to the cells around its high points, until the rectangle settles. */
function findBulk(logDensity: PlanarFunction, support: Rectangle): Rectangle {
  let scanned = support;
  for (let scan = 0; scan < MAX_SCANS; scan++) {
    const [xs, ys] = axesAcross(scanned, SCAN_POINTS);
    const heights = xs.map((x) => ys.map((y) => logDensity(x, y)));
    const overX = heights.map(maximum);
    const overY = ys.map((_, j) => maximum(heights.map((column) => column[j])));
    requireThat(Number.isFinite(maximum(overX)), "the density must be bounded, and positive somewhere");
    const bulk: Rectangle = [span(xs, overX, support[0]), span(ys, overY, support[1])];
    const settled = scanned.every(
      (side, i) =>
        bulk[i].lower >= side.lower && bulk[i].upper <= side.upper && width(bulk[i]) > width(side) / 2,
    );
    if (settled) return bulk;
    scanned = bulk;
  }
  throw new RangeError(TOO_THIN);
}

function layGrid(logDensity: PlanarFunction, bulk: Rectangle, resolution: number): PlanarGrid {
  const [across, up] = bulk.map(({ lower, upper }) => gaussLegendre(resolution, lower, upper));
  const cells = across.nodes.flatMap((x, i) =>
    up.nodes.map((y, j) => ({ x, y, height: logDensity(x, y), area: across.weights[i] * up.weights[j] })),
  );
  const logNormaliser = logSumExp(cells.map(({ height, area }) => height + Math.log(area)));
  const points = cells
    .map(({ x, y, height, area }) => ({ x, y, weight: area * Math.exp(height - logNormaliser) }))
    .filter(({ weight }) => weight > NEGLIGIBLE_WEIGHT);
  const expectation = (f: PlanarFunction): number => sum(points.map(({ x, y, weight }) => weight * f(x, y)));
  const mean = [expectation((x) => x), expectation((_, y) => y)];
  const covariance = range(2).map((i) =>
    range(2).map((j) => expectation((...point) => (point[i] - mean[i]) * (point[j] - mean[j]))),
  );
  const correlation = covariance[0][1] / Math.sqrt(covariance[0][0] * covariance[1][1]);
  return { bulk, resolution, points, logNormaliser, expectation, mean, covariance, correlation };
}

/** The grid for a density ∝ exp(logDensity) with one peak, on a finite rectangle. */
export function planarGrid(logDensity: PlanarFunction, support: Rectangle): PlanarGrid {
  requireThat(
    support.every((side) => width(side) > 0),
    "each side's lower end must be below its upper end",
  );
  const bulk = findBulk(logDensity, support);
  let coarser = Number.NaN;
  for (const resolution of RESOLUTIONS) {
    const grid = layGrid(logDensity, bulk, resolution);
    if (Math.abs(grid.logNormaliser - coarser) < AGREEMENT) return grid;
    coarser = grid.logNormaliser;
  }
  throw new RangeError(TOO_THIN);
}
