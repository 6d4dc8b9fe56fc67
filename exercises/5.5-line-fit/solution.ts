import { once, readRows } from "bayes-grader/authoring";
import {
  type DensityTable,
  type Distribution,
  fitScatteredLine,
  type Interval,
  type LinePoints,
  type LogTarget,
  leastSquaresLine,
  type Matrix,
  type MultivariateNormal,
  type PeakedDistribution,
  scatteredLineLogLikelihood,
  scatteredLinePosterior,
  stretchAcceptance,
  stretchFactor,
  stretchMove,
  stretchProposal,
  tabulate,
  tabulateJoint,
  type Vector,
} from "bayes-grader/reference";
import { jointDraws } from "../lib/joint-draws.ts";
import text from "./emcee_line.csv";

export const PRIOR_BOX: Interval[] = [
  { lower: -5, upper: 0.5 },
  { lower: 0, upper: 10 },
  { lower: -10, upper: 1 },
];

export const points = once((): LinePoints => {
  const columns = ["x", "y", "yerr"];
  const rows = readRows(text, columns);
  const [x, y, yerr] = columns.map((column) => rows.map((row) => row.number(column)));
  return { x, y, yerr };
});
export const bestFit = once((): Vector => fitScatteredLine(points()));
export const posterior = once((): PeakedDistribution => scatteredLinePosterior(points(), PRIOR_BOX));

export const named = <Entry>([m, b, log_f]: readonly Entry[]): Record<string, Entry> => ({ m, b, log_f });

export function withErrors(fit: MultivariateNormal): Record<string, number> {
  return { m: fit.mean[0], b: fit.mean[1], m_sd: fit.marginal(0).sd, b_sd: fit.marginal(1).sd };
}

export const trusting_line_fit = (): Record<string, number> => withErrors(leastSquaresLine(points()));

export function scatter_log_likelihood(theta: Vector, x: Vector, y: Vector, yerr: Vector): number {
  return scatteredLineLogLikelihood({ x, y, yerr })(theta);
}

export const scatter_best_fit = (): Record<string, number> => named(bestFit());
export const scatter_peak_log_likelihood = (): number => scatteredLineLogLikelihood(points())(bestFit());

export function scatter_log_prior(theta: Vector): number {
  return PRIOR_BOX.every(({ lower, upper }, i) => lower < theta[i] && theta[i] < upper) ? 0 : -Infinity;
}

export function scatter_log_posterior(theta: Vector, x: Vector, y: Vector, yerr: Vector): number {
  return scatter_log_prior(theta) + scatter_log_likelihood(theta, x, y, yerr);
}

export const stretch_factor_density = "sqrt(a) / (2 * (a - 1) * sqrt(z))";

export function stretch_proposed_point(walker: Vector, partner: Vector, u: number, a: number): Vector {
  return stretchProposal(walker, partner, stretchFactor(u, a));
}

export function stretch_accept_probability(z: number, d: number, current: number, proposed: number): number {
  return stretchAcceptance(z, d, proposed - current);
}

export function stretch_ensemble(logTarget: LogTarget<Vector>, x0: Matrix, steps: number): Matrix[] {
  return stretchMove(Math.random, logTarget, x0, steps);
}

export const marginalTables = ({ marginals }: PeakedDistribution): Record<string, DensityTable> =>
  named(marginals.map((marginal) => tabulate(marginal)));

export function scatter_draws(): object {
  const { marginals, pairDensity } = posterior();
  const joint = tabulateJoint(pairDensity(0, 1), [marginals[0], marginals[1]]);
  const logLikelihood = scatteredLineLogLikelihood(points());
  const draws = jointDraws((theta) => scatter_log_prior(theta) + logLikelihood(theta), bestFit());
  return { ...marginalTables(posterior()), joint: { columns: ["m", "b"], ...joint, draws } };
}

export const percentiles = ({ quantile }: Distribution): number[] =>
  [0.16, 0.5, 0.84].map((p) => quantile(p));

export const scatter_slope_percentiles = (): number[] => percentiles(posterior().marginals[0]);
export const scatter_intercept_percentiles = (): number[] => percentiles(posterior().marginals[1]);
export const scatter_log_f_percentiles = (): number[] => percentiles(posterior().marginals[2]);
export const scatter_versus_least_squares = "d";
