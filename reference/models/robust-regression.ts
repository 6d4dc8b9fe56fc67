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

/** A product is moved into its logarithm at this size, before it can overflow. */
const LARGE = 1e200;

/** Σ ln(1 + square × factor), which needs one logarithm, not one a point. */
function logProduct(squares: Float64Array, factor: number): number {
  let product = 1;
  let logs = 0;
  for (let i = 0; i < squares.length; i++) {
    product *= 1 + squares[i] * factor;
    if (product < LARGE) continue;
    logs += Math.log(product);
    product = 1;
  }
  return logs + Math.log(product);
}

/**
 * Gives a function from a line's squared residuals to −ln of the likelihood's kernel, for each σ and within that for
 * each ν. Each call overwrites the last one's result.
 */
function misfitsOver(scales: number[], nus: number[]): (squares: Float64Array) => Float64Array {
  const misfits = new Float64Array(4 * Math.ceil((scales.length * nus.length) / 4));
  if (nus[0] === Infinity)
    return (squares) => {
      const total = sum(squares);
      for (let s = 0; s < scales.length; s++) misfits[s] = total / (2 * scales[s] ** 2);
      return misfits;
    };
  const [factors, powers] = [misfits.slice(), misfits.slice()];
  factors.set(scales.flatMap((sigma) => nus.map((nu) => 1 / (nu * sigma ** 2))));
  powers.set(scales.flatMap(() => nus.map((nu) => (nu + 1) / 2)));
  return (squares) => {
    // Four products at a time, as each multiplication of one must wait for the one before.
    for (let k = 0; k < misfits.length; k += 4) {
      let a = 1;
      let b = 1;
      let c = 1;
      let d = 1;
      for (let i = 0; i < squares.length; i++) {
        const square = squares[i];
        a *= 1 + square * factors[k];
        b *= 1 + square * factors[k + 1];
        c *= 1 + square * factors[k + 2];
        d *= 1 + square * factors[k + 3];
      }
      misfits[k] = a;
      misfits[k + 1] = b;
      misfits[k + 2] = c;
      misfits[k + 3] = d;
    }
    for (let k = 0; k < misfits.length; k++)
      misfits[k] = powers[k] * (misfits[k] < LARGE ? Math.log(misfits[k]) : logProduct(squares, factors[k]));
    return misfits;
  };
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
  const logFactors = scales.points.flatMap((sigma) =>
    nus.points.map(
      (nu) =>
        logScalePrior(sigma) +
        (isFree ? degreesOfFreedom(nu) : 0) -
        x.length * (Math.log(sigma) + logNormaliser(nu)),
    ),
  );
  return { scales, nus, logFactors: Float64Array.from(logFactors) };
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
  const misfitsOf = misfitsOver(scales.points, nus.points);
  const squares = new Float64Array(model.y.length);
  const logDensities = new Float64Array(logFactors.length);
  /** In the order of `logFactors`. Each call overwrites the last one's result. */
  const logDensitiesOn = ([intercept, slope]: number[]): Float64Array => {
    for (let i = 0; i < squares.length; i++) squares[i] = (model.y[i] - intercept - slope * model.x[i]) ** 2;
    const logPrior =
      normalLogPdf(intercept, 0, model.coefficientSd) + normalLogPdf(slope, 0, model.coefficientSd);
    const misfits = misfitsOf(squares);
    for (let k = 0; k < logDensities.length; k++) logDensities[k] = logPrior + logFactors[k] - misfits[k];
    return logDensities;
  };
  const logPeak = maximum([...logDensitiesOn(fit.coefficients)]);

  const withScale = along.points.map(() => new Float64Array(scales.points.length));
  const ofNu = new Float64Array(nus.points.length);
  const [scaleWidths, nuWidths] = [scales, nus].map(({ widths }) => Float64Array.from(widths));
  /** Adds a line's densities to the sums, and gives its own mass. */
  function addLine(
    logs: Float64Array,
    ofScale: Float64Array,
    widthAlong: number,
    widthAcross: number,
  ): number {
    let mass = 0;
    for (let s = 0, k = 0; s < scaleWidths.length; s++) {
      for (let d = 0; d < nuWidths.length; d++, k++) {
        const density = Math.exp(logs[k] - logPeak) * widthAcross;
        const massPerNu = density * widthAlong * scaleWidths[s];
        ofScale[s] += density * nuWidths[d];
        ofNu[d] += massPerNu;
        mass += massPerNu * nuWidths[d];
      }
    }
    return mass;
  }
  const lines = along.points.flatMap((u, i) =>
    across.points.map((v, j) => {
      const line = lineAt(u, v);
      return { line, mass: addLine(logDensitiesOn(line), withScale[i], along.widths[i], across.widths[j]) };
    }),
  );
  const joint = withScale.map((row) => Array.from(row));
  const x = along.points.map((u) => lineAt(u, 0)[outer]);
  const ofScale = scales.points.map((_, s) =>
    dot(
      joint.map((row) => row[s]),
      along.widths,
    ),
  );
  return {
    lines,
    coefficient: { x, density: joint.map((row) => dot(row, scales.widths)) },
    scale: { x: scales.points, density: ofScale },
    degreesOfFreedom: { x: nus.points, density: Array.from(ofNu) },
    joint: { x, y: scales.points, density: joint },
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
