/** Densities as tables of plain numbers, which is how a `draws` task states its posterior. */
import {
  requireCount,
  requireFinite,
  requireNonNegative,
  requirePositive,
  requireSameLength,
  requireThat,
} from "../domain.ts";
import { countBelow, cumulativeSum, linspace, maximum, range, sum } from "../numerics/arrays.ts";
import { gaussLegendre } from "../numerics/gauss-legendre.ts";
import { polynomialThrough } from "../numerics/interpolation.ts";
import { findRoot } from "../numerics/roots.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

/** A density, up to a factor, at ascending points that need not be evenly spaced. */
export interface DensityTable {
  readonly x: readonly number[];
  readonly density: readonly number[];
}

/** The joint density of two quantities, up to a factor: `density[i][j]` is that at `x[i]`, `y[j]`. */
export interface JointDensityTable {
  readonly x: readonly number[];
  readonly y: readonly number[];
  readonly density: readonly (readonly number[])[];
}

export interface TabulatedDistribution extends ContinuousDistribution {
  /** E[f(X)], for a smooth f. */
  readonly expectation: (f: (x: number) => number) => number;
}

/** `count` points from `lower` to `upper`, evenly spaced within `scale` of the centre and ever wider beyond. */
export function sinhSpace(
  lower: number,
  upper: number,
  count: number,
  centre: number,
  scale: number,
): number[] {
  const stretch = (x: number): number => Math.asinh((x - centre) / scale);
  const points = linspace(stretch(lower), stretch(upper), count).map((t) => centre + scale * Math.sinh(t));
  return [lower, ...points.slice(1, -1), upper];
}

type Marginal = Pick<ContinuousDistribution, "quantile" | "pdf">;

function gridOf({ quantile }: Marginal, points: number, tail: number): number[] {
  return sinhSpace(
    quantile(tail),
    quantile(1 - tail),
    points,
    quantile(0.5),
    quantile(0.75) - quantile(0.25),
  );
}

/** The table of a distribution whose density is bounded. It leaves 1e-10 out of each tail. */
export function tabulate(distribution: Marginal, points = 401): DensityTable {
  const x = gridOf(distribution, points, 1e-10);
  return { x, density: x.map((point) => distribution.pdf(point)) };
}

/** The table of a joint density, given up to a factor, over all but 1e-6 of each tail of its two marginals. */
export function tabulateJoint(
  density: (x: number, y: number) => number,
  marginals: readonly [Marginal, Marginal],
  points = 121,
): JointDensityTable {
  const [x, y] = marginals.map((marginal) => gridOf(marginal, points, 1e-6));
  return { x, y, density: x.map((a) => y.map((b) => density(a, b))) };
}

const one = (): number => 1;

/** How many points of a table each interpolating polynomial passes through. */
const STENCIL = 6;

const stencilStart = ({ length }: readonly number[], cell: number): number =>
  Math.min(Math.max(cell + 1 - STENCIL / 2, 0), length - STENCIL);

/** The table's density within the cell that starts at `x[cell]`, by Lagrange's formula, but never negative. */
function interpolate({ x, density }: DensityTable, cell: number, at: number): number {
  const first = stencilStart(x, cell);
  let value = 0;
  for (let i = first; i < first + STENCIL; i++) {
    let term = density[i];
    for (let j = first; j < first + STENCIL; j++) if (j !== i) term *= (at - x[j]) / (x[i] - x[j]);
    value += term;
  }
  return Math.max(value, 0);
}

const GAUSS = /* @__PURE__ */ gaussLegendre(5, 0, 1);
const NEWTON_STEPS = 6;
/** Newton's method doubles the digits with each step, so the error after one of this share of a cell is a rounding error. */
const LAST_STEP = 1e-8;

/**
 * Gives a quick way to find the point below which a cell holds some mass, by Newton's method from `guess`. It gives
 * undefined where that does not settle inside the cell, or the interpolated density is not positive.
 */
function cellInverse(
  { x, density }: DensityTable,
  cell: number,
): (mass: number, guess: number) => number | undefined {
  const first = stencilStart(x, cell);
  const height = polynomialThrough(x.slice(first, first + STENCIL), density.slice(first, first + STENCIL));
  const { nodes, weights } = GAUSS;
  const [from, to] = [x[cell], x[cell + 1]];
  return (mass, guess) => {
    for (let steps = 0, at = guess; steps < NEWTON_STEPS; steps++) {
      let meanHeight = 0;
      for (let k = 0; k < nodes.length; k++) {
        const value = height(from + (at - from) * nodes[k]);
        if (value <= 0) return undefined;
        meanHeight += weights[k] * value;
      }
      const step = (mass - (at - from) * meanHeight) / height(at);
      at += step;
      if (!(at >= from && at <= to)) return undefined;
      if (Math.abs(step) < LAST_STEP * (to - from)) return at;
    }
    return undefined;
  };
}

/**
 * The distribution that a table of at least six points describes, with no mass beyond its ends.
 * For a smooth density the error falls as the sixth power of the spacing: about 1e-7 at a tenth of an sd.
 * `mode` is the highest point of the table.
 */
export function fromTable(table: DensityTable): TabulatedDistribution {
  const { x, density } = table;
  requireSameLength("x and the density", x, density);
  requireCount("the number of points", x.length, STENCIL);
  requireFinite("x", x);
  requireThat(
    x.every((point, i) => i === 0 || point > x[i - 1]),
    "x must be ascending",
  );
  requireNonNegative("the density", density);

  const { nodes, weights } = GAUSS;
  const integral = (cell: number, to: number, f: (at: number) => number = one): number => {
    const width = to - x[cell];
    let total = 0;
    for (let k = 0; k < nodes.length; k++) {
      const at = x[cell] + width * nodes[k];
      total += weights[k] * (f(at) * interpolate(table, cell, at));
    }
    return width * total;
  };
  const cells = range(x.length - 1);
  const massBelow = [0, ...cumulativeSum(cells.map((cell) => integral(cell, x[cell + 1])))];
  const total = massBelow[cells.length];
  requireThat(total > 0, "the density must be positive somewhere");

  const cellOf = (at: number): number => Math.max(countBelow(x, at) - 1, 0);
  const cdfWithin = (cell: number, at: number): number => massBelow[cell] + integral(cell, at);
  const cdf = (at: number): number => Math.min(cdfWithin(cellOf(at), at) / total, 1);
  const expectation = (f: (at: number) => number): number =>
    sum(cells.map((cell) => integral(cell, x[cell + 1], f))) / total;
  const mean = expectation((at) => at);
  const inverses: ReturnType<typeof cellInverse>[] = [];
  const distribution = continuousDistribution({
    support: { lower: x[0], upper: x[cells.length] },
    mean,
    variance: expectation((at) => (at - mean) ** 2),
    mode: x[density.indexOf(maximum(density))],
    logPdf: (at) => Math.log(interpolate(table, cellOf(at), at) / total),
    cdf,
    survival: (at) => 1 - cdf(at),
    quantile: (p) => {
      const cell = countBelow(massBelow, p * total) - 1;
      const mass = p * total - massBelow[cell];
      const guess = x[cell] + ((x[cell + 1] - x[cell]) * mass) / (massBelow[cell + 1] - massBelow[cell]);
      inverses[cell] ??= cellInverse(table, cell);
      return (
        inverses[cell](mass, guess) ?? findRoot((at) => cdfWithin(cell, at) - p * total, x[cell], x[cell + 1])
      );
    },
  });
  return { ...distribution, expectation };
}

/** The trapezoid rule's weights for ascending points: half the way to each neighbour. */
export function trapezoidWeights(x: readonly number[]): number[] {
  return x.map((point, i) => ((x[i + 1] ?? point) - (x[i - 1] ?? point)) / 2);
}

/** The table of X^power, for a positive X and a power other than zero: the variance from the sd, say. */
export function tabulatePower({ quantile, pdf }: Marginal, power: number): DensityTable {
  requirePositive("X", quantile(1e-10));
  requireThat(Math.abs(power) > 0, `the power must not be ${power}`);
  return tabulate({
    quantile: (p) => quantile(power > 0 ? p : 1 - p) ** power,
    pdf: (y) => (pdf(y ** (1 / power)) * y ** (1 / power - 1)) / Math.abs(power),
  });
}
