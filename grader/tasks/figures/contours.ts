import { contours as marchingSquares } from "d3-contour";
import { heightHolding } from "../../../reference/numerics/height-holding.ts";
import type { Layer } from "../../../schemas/figure.ts";
import { forPlot, type Role } from "./layers.ts";

/** A density, up to a constant, on an evenly spaced grid: `density[i][j]` is at `x[i]`, `y[j]`. */
export interface DensityGrid {
  x: readonly number[];
  y: readonly number[];
  density: readonly (readonly number[])[];
}

const sigmaLevels = [
  { label: "1σ", mass: 0.682689 },
  { label: "2σ", mass: 0.9545 },
  { label: "3σ", mass: 0.9973 },
];

/** The joint 1, 2 and 3 sigma contours: the smallest regions that hold 68.3%, 95.4% and 99.7% of the grid's mass. */
export function sigmaContours(role: Role, label: string, { x, y, density }: DensityGrid): Layer {
  const heights = y.flatMap((_, j) => x.map((_, i) => density[i][j]));
  const descending = heights.toSorted((a, b) => b - a);
  const tracer = marchingSquares().size([x.length, y.length]);
  // d3 puts the value of index i at coordinate i + 0.5.
  const along = (axis: readonly number[], coordinate: number): number =>
    forPlot(axis[0] + Math.min(axis.length - 1, Math.max(0, coordinate - 0.5)) * (axis[1] - axis[0]));
  const levels = sigmaLevels.map((level) => ({
    label: level.label,
    rings: tracer
      .contour(heights, heightHolding(descending, level.mass))
      .coordinates.flat()
      .map((ring) => ({ x: ring.map(([i]) => along(x, i)), y: ring.map(([, j]) => along(y, j)) })),
  }));
  return { type: "contours", role, label, levels };
}

/** Draws counted into the cells of a grid, each shared among its four nearest points to steady the contours. */
export function gridOfDraws(
  xDraws: ArrayLike<number>,
  yDraws: ArrayLike<number>,
  x: readonly number[],
  y: readonly number[],
): DensityGrid {
  const density = x.map(() => y.map(() => 0));
  for (let draw = 0; draw < xDraws.length; draw++) {
    const u = (xDraws[draw] - x[0]) / (x[1] - x[0]);
    const v = (yDraws[draw] - y[0]) / (y[1] - y[0]);
    for (const i of [Math.floor(u), Math.floor(u) + 1]) {
      for (const j of [Math.floor(v), Math.floor(v) + 1]) {
        if (density[i]?.[j] !== undefined) density[i][j] += (1 - Math.abs(u - i)) * (1 - Math.abs(v - j));
      }
    }
  }
  return { x, y, density };
}
