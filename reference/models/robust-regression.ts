/** A straight line with normal or Student-t noise of unknown scale, whose posterior is summed on a grid. */
import { normalLogPdf } from "../distributions/normal.ts";
import { type DensityTable, type JointDensityTable, sinhSpace } from "../distributions/tabulated.ts";
import { requireCount, requireFinite, requirePositive, requireSameLength } from "../domain.ts";
import { dot, linspace, maximum, mean, range, sum, sumOfSquares } from "../numerics/arrays.ts";
import { maximise } from "../numerics/optimise.ts";
import { logBeta } from "../numerics/special/gamma.ts";

/** yᵢ = intercept + slope xᵢ + σ εᵢ, for at least 10 points that are not all on one line. */
export interface RegressionModel {
  readonly x: readonly number[];
  readonly y: readonly number[];
  /** Both coefficients have the prior N(0, coefficientSd²), which must be wide beside the likelihood. */
  readonly coefficientSd: number;
  /** The log prior density of σ, up to a constant. */
  readonly logScalePrior: (sigma: number) => number;
  /** ε is Student-t with these degrees of freedom ν, or with this log prior density for them. Else it is N(0, 1). */
  readonly degreesOfFreedom?: number | ((nu: number) => number);
}

/** Marginal densities, each up to a factor. */
export interface RegressionPosterior {
  readonly intercept: DensityTable;
  readonly slope: DensityTable;
  readonly scale: DensityTable;
  /** From 0.2 to 300, or of one point unless ν has a prior. */
  readonly degreesOfFreedom: DensityTable;
  readonly slopeAndScale: JointDensityTable;
  /** Of the intercept and the slope. */
  readonly correlation: number;
}

/** The points along one axis, and the width that each stands for. */
interface Axis {
  readonly points: number[];
  readonly widths: number[];
}

/** How many points each axis has. */
interface Points {
  readonly outer: number;
  readonly scale: number;
  readonly nu: number;
}

/** Enough for an axis that is only summed over. One that is tabulated needs more, to be interpolated. */
const FOR_SUMS: Points = { outer: 25, scale: 33, nu: 17 };
/** With more data than this, σ and ν are so narrow that their axes need more points. */
const DATA_RESOLVED = 26;

/** In standard errors of the least-squares fit. The spacing is even within `EVEN` of the centre. */
const REACH = 16;
const EVEN = 2.5;

function standardAxis(count: number): Axis {
  const points = sinhSpace(-REACH, REACH, count, 0, EVEN);
  return { points, widths: points.map((u) => Math.hypot(EVEN, u)) };
}

function logAxis(lower: number, upper: number, count: number): Axis {
  const points = linspace(Math.log(lower), Math.log(upper), count).map(Math.exp);
  return { points, widths: points };
}

/** The least-squares line, with errors from the σ that is most probable under normal noise and its prior. */
function leastSquares({ x, y, logScalePrior }: RegressionModel) {
  const [xbar, spread] = [mean(x), sumOfSquares(x)];
  requirePositive("the spread of x", spread);
  const slope =
    dot(
      x.map((value) => value - xbar),
      y,
    ) / spread;
  const intercept = mean(y) - slope * xbar;
  const scatter = sum(y.map((value, i) => (value - intercept - slope * x[i]) ** 2));
  requirePositive("the scatter about the line", scatter);
  const logDensity = (t: number): number =>
    logScalePrior(Math.exp(t)) - (x.length - 3) * t - scatter / 2 / Math.exp(2 * t);
  const guess = Math.log(scatter / x.length) / 2;
  const sd = Math.exp(maximise(logDensity, guess - 10, guess + 10));
  const rootMeanSquare = Math.sqrt(sumOfSquares(x, 0) / x.length);
  const slopeError = sd / Math.sqrt(spread);
  return {
    sd,
    coefficients: [intercept, slope],
    errors: [slopeError * rootMeanSquare, slopeError],
    correlation: -xbar / rootMeanSquare,
  };
}

/** −ln of the likelihood's kernel. The Student-t's product needs one logarithm, not one a point. */
function misfit(squares: readonly number[], sigma: number, nu: number): number {
  if (nu === Infinity) return sum(squares) / (2 * sigma ** 2);
  const factor = 1 / (nu * sigma ** 2);
  let product = 1;
  let logs = 0;
  for (let i = 0; i < squares.length; i++) {
    product *= 1 + squares[i] * factor;
    if (product < 1e200) continue;
    logs += Math.log(product);
    product = 1;
  }
  return ((nu + 1) / 2) * (logs + Math.log(product));
}

/** The axes of σ and ν, and for each of their pairs the log of all that does not depend on the line. */
function noiseGrid(
  { x, logScalePrior, degreesOfFreedom = Infinity }: RegressionModel,
  sd: number,
  points: Points,
) {
  const isFree = typeof degreesOfFreedom === "function";
  const finer = Math.max(1, Math.sqrt(x.length / DATA_RESOLVED));
  const scales = logAxis(sd / 5, 5 * sd, Math.ceil(finer * points.scale));
  const nus = isFree
    ? logAxis(0.2, 300, Math.ceil(finer * points.nu))
    : { points: [degreesOfFreedom], widths: [1] };
  const logNormaliser = (nu: number): number =>
    nu === Infinity ? 0 : Math.log(nu) / 2 + logBeta(nu / 2, 1 / 2);
  const logFactors = scales.points.map((sigma) =>
    nus.points.map(
      (nu) =>
        logScalePrior(sigma) +
        (isFree ? degreesOfFreedom(nu) : 0) -
        x.length * (Math.log(sigma) + logNormaliser(nu)),
    ),
  );
  return { scales, nus, logFactors };
}

/**
 * Sums the posterior with coefficient `outer` along one axis, and the other along an axis that is sheared to
 * follow their correlation. Every axis is even in a smooth map of its parameter, where plain sums converge fast.
 */
function sweep(model: RegressionModel, outer: 0 | 1, points: Points) {
  const fit = leastSquares(model);
  const { scales, nus, logFactors } = noiseGrid(model, fit.sd, points);
  const [along, across] = [standardAxis(points.outer), standardAxis(FOR_SUMS.outer)];
  const lineAt = (u: number, v: number): number[] => {
    const sheared = fit.correlation * u + Math.sqrt(1 - fit.correlation ** 2) * v;
    return fit.coefficients.map((best, k) => best + fit.errors[k] * (k === outer ? u : sheared));
  };
  const logDensityOn = ([intercept, slope]: number[]) => {
    const squares = model.y.map((y, i) => (y - intercept - slope * model.x[i]) ** 2);
    const logPrior =
      normalLogPdf(intercept, 0, model.coefficientSd) + normalLogPdf(slope, 0, model.coefficientSd);
    return (s: number, d: number): number =>
      logPrior + logFactors[s][d] - misfit(squares, scales.points[s], nus.points[d]);
  };
  const atBest = logDensityOn(fit.coefficients);
  const logPeak = maximum(logFactors.flatMap((row, s) => row.map((_, d) => atBest(s, d))));

  const withScale = along.points.map(() => scales.points.map(() => 0));
  const ofNu = nus.points.map(() => 0);
  const lines = along.points.flatMap((u, i) =>
    across.points.map((v, j) => {
      const line = lineAt(u, v);
      const logDensity = logDensityOn(line);
      let mass = 0;
      for (let s = 0; s < scales.points.length; s++) {
        for (let d = 0; d < nus.points.length; d++) {
          const density = Math.exp(logDensity(s, d) - logPeak) * across.widths[j];
          withScale[i][s] += density * nus.widths[d];
          ofNu[d] += density * along.widths[i] * scales.widths[s];
          mass += density * along.widths[i] * scales.widths[s] * nus.widths[d];
        }
      }
      return { line, mass };
    }),
  );
  const x = along.points.map((u) => lineAt(u, 0)[outer]);
  const ofScale = scales.points.map((_, s) =>
    dot(
      withScale.map((row) => row[s]),
      along.widths,
    ),
  );
  return {
    lines,
    coefficient: { x, density: withScale.map((row) => dot(row, scales.widths)) },
    scale: { x: scales.points, density: ofScale },
    degreesOfFreedom: { x: nus.points, density: ofNu },
    joint: { x, y: scales.points, density: withScale },
  };
}

function correlationOf(lines: readonly { line: number[]; mass: number }[]): number {
  const masses = lines.map(({ mass }) => mass);
  const [u, v] = range(2).map((k) => {
    const values = lines.map(({ line }) => line[k]);
    const centre = dot(values, masses) / sum(masses);
    return values.map((value, i) => (value - centre) * Math.sqrt(masses[i]));
  });
  return dot(u, v) / Math.sqrt(dot(u, u) * dot(v, v));
}

/**
 * The posterior on a grid of `points` ≥ 21 for each tabulated parameter, or more for σ and ν if the data are many.
 * The default gives about six figures.
 */
export function regressionPosterior(model: RegressionModel, points = 121): RegressionPosterior {
  requireSameLength("x and y", model.x, model.y);
  requireCount("the number of data", model.x.length, 10);
  requireFinite("the data", [...model.x, ...model.y]);
  requirePositive("coefficientSd", model.coefficientSd);
  if (typeof model.degreesOfFreedom === "number") requirePositive("degreesOfFreedom", model.degreesOfFreedom);
  requireCount("points", points, 21);
  const bySlope = sweep(model, 1, { ...FOR_SUMS, outer: points, scale: points });
  return {
    intercept: sweep(model, 0, { ...FOR_SUMS, outer: points }).coefficient,
    slope: bySlope.coefficient,
    scale: bySlope.scale,
    degreesOfFreedom: sweep(model, 1, { ...FOR_SUMS, nu: 2 * points }).degreesOfFreedom,
    slopeAndScale: bySlope.joint,
    correlation: correlationOf(bySlope.lines),
  };
}
