/** A distribution of two parameters, from its unnormalised density, by quadrature on a grid. */
import { requireFinite, requireThat } from "../domain.ts";
import { dot } from "../numerics/arrays.ts";
import { gaussLegendre } from "../numerics/gauss-legendre.ts";
import { maximiseAmong } from "../numerics/optimise.ts";
import {
  axesAcross,
  type GridPoint,
  type PlanarFunction,
  type PlanarGrid,
  planarGrid,
  type Rectangle,
} from "../numerics/planar-grid.ts";
import { isInsideBox } from "./continuous.ts";
import { fromCostlyDensity } from "./from-costly-density.ts";
import type { NumericalDistribution } from "./from-log-density.ts";

export type { GridPoint, PlanarFunction, Rectangle };

export interface PlanarDistribution extends Omit<PlanarGrid, "resolution"> {
  readonly logPdf: PlanarFunction;
  /** The distribution of x (index 0) or of y (index 1). */
  readonly marginal: (index: number) => NumericalDistribution;
  /** The distribution of a x + b y + offset, for a and b not both zero. */
  readonly combination: (a: number, b: number, offset?: number) => NumericalDistribution;
  /** Searches for the most probable point, to about seven digits. */
  readonly findMode: () => [number, number];
  /** The density at `count` evenly spaced points a side (default 81) across the bulk: `density[i][j]` is at x[i], y[j]. */
  readonly table: (count?: number) => { x: number[]; y: number[]; density: number[][] };
}

/** The distribution of a u + b v + offset for b ≠ 0, whose density is an integral along a line through the rectangle. */
function project(
  pdf: PlanarFunction,
  [us, vs]: Rectangle,
  [a, b, offset]: readonly number[],
  resolution: number,
): NumericalDistribution {
  const { nodes, weights } = gaussLegendre(resolution, 0, 1);
  const density = (t: number): number => {
    const crossings =
      a === 0 ? [us.lower, us.upper] : [vs.lower, vs.upper].map((v) => (t - offset - b * v) / a);
    const from = Math.max(us.lower, Math.min(...crossings));
    const length = Math.min(us.upper, Math.max(...crossings)) - from;
    const heights = nodes.map((node) => from + length * node).map((u) => pdf(u, (t - offset - a * u) / b));
    return (length * dot(weights, heights)) / Math.abs(b);
  };
  const corners = [us.lower, us.upper].flatMap((u) =>
    [vs.lower, vs.upper].map((v) => a * u + b * v + offset),
  );
  return fromCostlyDensity(density, { lower: Math.min(...corners), upper: Math.max(...corners) }, corners);
}

const MODE_CANDIDATES = 9;

function findMode(logPdf: PlanarFunction, bulk: Rectangle): [number, number] {
  const [xs, ys] = axesAcross(bulk, MODE_CANDIDATES);
  const bestY = (x: number): number => maximiseAmong((y) => logPdf(x, y), ys);
  const x = maximiseAmong((at) => logPdf(at, bestY(at)), xs);
  return [x, bestY(x)];
}

/**
 * The distribution with p(x, y) ∝ exp(logDensity(x, y)) on a finite rectangle, to six digits or more. The density
 * must be smooth where it matters, with one peak, and may be −∞ elsewhere. It is evaluated some 8,000 times, and
 * half as often again for each marginal; more for a correlation beyond 0.95, and a much thinner ridge is refused.
 */
export function fromPlanarLogDensity(logDensity: PlanarFunction, support: Rectangle): PlanarDistribution {
  const { resolution, ...grid } = planarGrid(logDensity, support);
  const { bulk, logNormaliser } = grid;
  const logPdf: PlanarFunction = (x, y) => {
    requireFinite("x and y", [x, y]);
    return isInsideBox([x, y], support) ? logDensity(x, y) - logNormaliser : -Infinity;
  };
  const pdf: PlanarFunction = (x, y) => Math.exp(logPdf(x, y));
  const combination = (a: number, b: number, offset = 0): NumericalDistribution => {
    requireThat(a !== 0 || b !== 0, "a combination must involve x or y");
    return b === 0
      ? project((y, x) => pdf(x, y), [bulk[1], bulk[0]], [b, a, offset], resolution)
      : project(pdf, bulk, [a, b, offset], resolution);
  };
  return {
    ...grid,
    logPdf,
    combination,
    marginal: (index) => combination(Number(index === 0), Number(index === 1)),
    findMode: () => findMode(logPdf, bulk),
    table: (count = 81) => {
      const [x, y] = axesAcross(bulk, count);
      return { x, y, density: x.map((u) => y.map((v) => pdf(u, v))) };
    },
  };
}
