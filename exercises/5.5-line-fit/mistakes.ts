import {
  type DensityTable,
  findPeak,
  fitLinearModel,
  fromPeakedLogDensity,
  leastSquaresLine,
  polynomialDesign,
  type Surface,
  sum,
  type Vector,
} from "bayes-grader/reference";
import {
  bestFit,
  marginalTables,
  named,
  PRIOR_BOX,
  percentiles,
  points,
  posterior,
  scatter_log_f_percentiles,
  scatter_log_likelihood,
  scatter_log_posterior,
  scatter_log_prior,
  scatter_peak_log_likelihood,
  withErrors,
} from "./solution.ts";

export * from "./stretch-mistakes.ts";

type Likelihood = typeof scatter_log_likelihood;
type Prior = typeof scatter_log_prior;
type Fields = Record<string, number>;
type Tables = Record<string, DensityTable>;

const HALF_LOG_TWO_PI = Math.log(2 * Math.PI) / 2;

const fitWithSds = (sd: (quoted: number) => number): Fields =>
  withErrors(leastSquaresLine({ ...points(), yerr: points().yerr.map((quoted) => sd(quoted)) }));

export const points_unweighted = (): Fields => fitWithSds(() => 1);
export const weights_not_squared = (): Fields => fitWithSds(Math.sqrt);
export function errors_rescaled(): Fields {
  const { x, y, yerr } = points();
  const { chiSquared } = fitLinearModel({ design: polynomialDesign(x, 1), y, noiseSd: yerr });
  return fitWithSds((quoted) => quoted * Math.sqrt(chiSquared / (x.length - 2)));
}

/** A log-likelihood whose extra scatter is f times `scale`, and that charges each point `penalty` for its variance. */
const likelihoodWith =
  (
    scale: (line: number, y: number) => number,
    penalty: (variance: number) => number = Math.log,
  ): Likelihood =>
  ([m, b, logF], x, y, yerr) => {
    const f = Math.exp(logF);
    const misfit = x.reduce((total, xi, i) => {
      const line = m * xi + b;
      const variance = yerr[i] ** 2 + (f * scale(line, y[i])) ** 2;
      return total + (y[i] - line) ** 2 / variance + penalty(variance);
    }, 0);
    return -misfit / 2;
  };

export const log_variance_dropped = likelihoodWith(
  (line) => line,
  () => 0,
);
export const scatter_follows_data = likelihoodWith((_, y) => y);
export const scatter_constant = likelihoodWith(() => 1);
export const log_f_not_doubled: Likelihood = (theta, ...data) =>
  scatter_log_likelihood(theta.with(2, theta[2] / 2), ...data);
export const two_pi_kept: Likelihood = (...args) =>
  scatter_log_likelihood(...args) - args[1].length * HALF_LOG_TWO_PI;

function onTheData(likelihood: Likelihood): Surface {
  const { x, y, yerr } = points();
  return (theta) => likelihood(theta, x, y, yerr);
}

const withF = (theta: Vector): Vector => theta.with(2, Math.exp(theta[2]));

export const f_for_log_f = (): Fields => named(withF(bestFit()));
export const fit_follows_data = (): Fields =>
  named(findPeak(onTheData(scatter_follows_data), bestFit()).location);
export const peak_with_two_pi = (): number =>
  scatter_peak_log_likelihood() - points().x.length * HALF_LOG_TWO_PI;
export const peak_negated = (): number => -scatter_peak_log_likelihood();

export const prior_not_logged: Prior = (theta) => Math.exp(scatter_log_prior(theta));
export const bounds_on_f: Prior = (theta) => scatter_log_prior(withF(theta));
export const prior_normalised: Prior = (theta) =>
  scatter_log_prior(theta) - sum(PRIOR_BOX.map(({ lower, upper }) => Math.log(upper - lower)));

export const prior_left_out: Likelihood = scatter_log_likelihood;
export const flat_in_f: Likelihood = (...args) => scatter_log_posterior(...args) + args[0][2];

/** The right posterior, with an increasing function of ln f, whose slope is given, in its third column. */
function savedAs(saved: (logF: number) => number, slope: (logF: number) => number): Tables {
  const tables = marginalTables(posterior());
  const { x, density } = tables.log_f;
  return { ...tables, log_f: { x: x.map(saved), density: density.map((height, i) => height / slope(x[i])) } };
}

export const f_saved = (): Tables => savedAs(Math.exp, Math.exp);
export const log_f_squared_saved = (): Tables =>
  savedAs(
    (logF) => 2 * logF,
    () => 2,
  );
export const draws_constant_scatter = (): Tables =>
  marginalTables(fromPeakedLogDensity(onTheData(scatter_constant), bestFit(), PRIOR_BOX));

export const slope_from_least_squares = (): number[] => percentiles(leastSquaresLine(points()).marginal(0));
export const slope_95_percent = (): number[] =>
  [0.025, 0.5, 0.975].map((p) => posterior().marginals[0].quantile(p));
export const intercept_from_least_squares = (): number[] =>
  percentiles(leastSquaresLine(points()).marginal(1));
export const percentiles_of_f = (): number[] => scatter_log_f_percentiles().map(Math.exp);
