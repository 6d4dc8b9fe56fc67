import {
  diagonalMatrix,
  equalTailedInterval,
  fitLinearModel,
  type Interval,
  inverse,
  jointDeltaChiSquared,
  logDeterminant,
  type MultivariateNormal,
  multivariateNormal,
  normalLogPdf,
  probabilityWithinSigmas,
  sum,
  type Update,
  updateLinearModel,
} from "bayes-grader/reference";
import {
  line,
  line_contour_levels,
  line_posterior_spread,
  linear_likelihood_form,
  linear_log_evidence,
  linear_posterior,
  named,
  PRIOR_PRECISION,
  posterior,
  tablesOf,
} from "./solution.ts";

type Form = typeof linear_likelihood_form;
type Posterior = typeof linear_posterior;
type Evidence = typeof linear_log_evidence;
type Fields = Record<string, number>;

export const fit_unweighted: Form = (design, y) =>
  linear_likelihood_form(
    design,
    y,
    y.map(() => 1),
  );
export const fisher_inverted: Form = (...args) => {
  const form = linear_likelihood_form(...args);
  return { ...form, fisher: inverse(form.fisher) };
};
export const peak_not_normalised: Form = (design, y, noiseSd) => ({
  ...linear_likelihood_form(design, y, noiseSd),
  log_peak: -fitLinearModel({ design, y, noiseSd }).chiSquared / 2,
});

export const precision_read_as_covariance: Posterior = (design, y, noiseSd, precision) =>
  linear_posterior(design, y, noiseSd, inverse(precision));
export const noise_read_as_variance: Posterior = (design, y, noiseSd, precision) =>
  linear_posterior(design, y, noiseSd.map(Math.sqrt), precision);
export const mean_not_shrunk: Posterior = (design, y, noiseSd, precision) => ({
  ...linear_posterior(design, y, noiseSd, precision),
  mean: fitLinearModel({ design, y, noiseSd }).estimate,
});
export const returns_precision: Posterior = (...args) => {
  const { mean, covariance } = linear_posterior(...args);
  return { mean, covariance: inverse(covariance) };
};

export const peak_for_evidence: Evidence = (design, y, noiseSd) =>
  linear_likelihood_form(design, y, noiseSd).log_peak;
export const determinants_omitted: Evidence = (...args) =>
  linear_log_evidence(...args) -
  (logDeterminant(args[3]) + logDeterminant(linear_posterior(...args).covariance)) / 2;
export const noise_constant_omitted: Evidence = (...args) =>
  linear_log_evidence(...args) - sum(args[2].map((sd) => normalLogPdf(0, 0, sd)));

const underTightPrior = (): Update<MultivariateNormal> => updateLinearModel(line(), inverse(PRIOR_PRECISION));

/** Each parameter with the other held at its mean. */
function conditionals(): MultivariateNormal {
  const { mean, covariance } = posterior();
  return multivariateNormal(mean, diagonalMatrix(inverse(covariance).map((row, i) => 1 / row[i])));
}

export const best_fit_for_mean = (): Fields => named(fitLinearModel(line()).estimate);
export const prior_sd_of_a_tenth = (): Fields => named(underTightPrior().posterior.mean);

const spreadWith = (size: (index: number) => number): Fields => ({
  ...line_posterior_spread(),
  intercept_sd: size(0),
  slope_sd: size(1),
});
export const variances_for_sds = (): Fields => spreadWith((i) => posterior().marginal(i).variance);
export const conditional_sds = (): Fields => spreadWith((i) => conditionals().marginal(i).sd);

export const line_peak_for_evidence = (): number => fitLinearModel(line()).logMaxLikelihood;
export const line_precision_as_covariance = (): number => underTightPrior().logEvidence;

export const one_dimensional_levels = [1, 4, 9];
export const drop_in_log_density = (): number[] => line_contour_levels().map((level) => level / 2);

function drawsWithNoise(change: (sd: number) => number): object {
  const data = { ...line(), noiseSd: line().noiseSd.map(change) };
  return tablesOf(updateLinearModel(data, PRIOR_PRECISION).posterior);
}

export const line_noise_as_variance = (): object => drawsWithNoise(Math.sqrt);
export const line_half_omitted = (): object => drawsWithNoise((sd) => sd / Math.SQRT2);
export const line_tight_prior = (): object => tablesOf(underTightPrior().posterior);
export function line_columns_swapped(): object {
  const { theta1, theta2 } = tablesOf(posterior());
  return { theta1: theta2, theta2: theta1 };
}

const withinSigmas = (index: number, sigmas: number): Interval =>
  equalTailedInterval(posterior().marginal(index), probabilityWithinSigmas(sigmas));
const jointExtent = (index: number): Interval =>
  withinSigmas(index, Math.sqrt(jointDeltaChiSquared(0.95, 2)));

export const slope_joint_extent = (): Interval => jointExtent(1);
export const slope_two_sds = (): Interval => withinSigmas(1, 2);
export const intercept_joint_extent = (): Interval => jointExtent(0);
export const intercept_slope_held_fixed = (): Interval =>
  equalTailedInterval(conditionals().marginal(0), 0.95);

export * from "./chain-mistakes.ts";
