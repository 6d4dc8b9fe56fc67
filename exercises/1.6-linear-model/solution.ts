import { numberRows, once } from "bayes-grader/authoring";
import {
  diagonalMatrix,
  equalTailedInterval,
  fitLinearModel,
  type Interval,
  jointDeltaChiSquared,
  type LinearData,
  type LogTarget,
  type Matrix,
  type MultivariateNormal,
  polynomialDesign,
  probabilityWithinSigmas,
  randomWalkMetropolis,
  tabulate,
  tabulateJoint,
  updateLinearModel,
  type Vector,
} from "bayes-grader/reference";
import text from "./LinearModel.txt";

export const PRIOR_PRECISION = diagonalMatrix([0.01, 0.01]);

export const line = once((): LinearData => {
  const rows = numberRows(text, ["x", "y"]);
  return {
    design: polynomialDesign(
      rows.map(([x]) => x),
      1,
    ),
    y: rows.map(([, y]) => y),
    noiseSd: rows.map(() => 0.1),
  };
});
export const posterior = once((): MultivariateNormal => updateLinearModel(line(), PRIOR_PRECISION).posterior);
export const named = ([intercept, slope]: Vector): { intercept: number; slope: number } => ({
  intercept,
  slope,
});

export function linear_likelihood_form(
  design: Matrix,
  y: Vector,
  noiseSd: Vector,
): { theta0: Vector; fisher: Matrix; log_peak: number } {
  const { estimate, fisher, logMaxLikelihood } = fitLinearModel({ design, y, noiseSd });
  return { theta0: estimate, fisher, log_peak: logMaxLikelihood };
}

export function linear_posterior(
  design: Matrix,
  y: Vector,
  noiseSd: Vector,
  priorPrecision: Matrix,
): { mean: Vector; covariance: Matrix } {
  const { mean, covariance } = updateLinearModel({ design, y, noiseSd }, priorPrecision).posterior;
  return { mean, covariance };
}

export function linear_log_evidence(
  design: Matrix,
  y: Vector,
  noiseSd: Vector,
  priorPrecision: Matrix,
): number {
  return updateLinearModel({ design, y, noiseSd }, priorPrecision).logEvidence;
}

export const line_posterior_mean = (): Record<string, number> => named(posterior().mean);

export function line_posterior_spread(): Record<string, number> {
  const [intercept_sd, slope_sd] = [0, 1].map((i) => posterior().marginal(i).sd);
  return { intercept_sd, slope_sd, correlation: posterior().covariance[0][1] / (intercept_sd * slope_sd) };
}

export const line_log_evidence = (): number => updateLinearModel(line(), PRIOR_PRECISION).logEvidence;
export const line_contour_levels = (): number[] =>
  [1, 2, 3].map((sigmas) => jointDeltaChiSquared(probabilityWithinSigmas(sigmas), 2));

export function metropolis(
  logTarget: LogTarget<Vector>,
  x0: Vector,
  steps: number,
  stepSize: number,
): Vector[] {
  return randomWalkMetropolis(Math.random, logTarget, x0, steps, stepSize);
}

export function tablesOf(distribution: MultivariateNormal): Record<string, object> {
  const marginals = [distribution.marginal(0), distribution.marginal(1)] as const;
  const joint = tabulateJoint((...theta) => distribution.pdf(theta), marginals, 81);
  return {
    theta1: tabulate(marginals[0]),
    theta2: tabulate(marginals[1]),
    joint: { columns: ["theta1", "theta2"], ...joint },
  };
}

export const line_draws = (): object => tablesOf(posterior());

export const line_slope_interval = (): Interval => equalTailedInterval(posterior().marginal(1), 0.95);
export const line_intercept_interval = (): Interval => equalTailedInterval(posterior().marginal(0), 0.95);
export const line_mcmc_agreement = "b";
