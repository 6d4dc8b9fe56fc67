import {
  autocovariance,
  fromTable,
  gamma,
  mean,
  normal,
  precisionGivenMean,
  type RegressionModel,
  type RegressionPosterior,
  regressionPosterior,
  sampleVariance,
  sum,
  sumOfSquares,
  tabulate,
  tabulatePower,
  transpose,
} from "bayes-grader/reference";
import {
  type Columns,
  centred,
  jumps,
  lineLikelihood,
  linePrior,
  marginals,
  nuPrior,
  onInversePower,
  precisionPrior,
  raw,
  robust,
  withJoint,
  years,
} from "./model.ts";
import {
  chain_autocorrelation,
  gelman_rubin,
  long_jump_model,
  type long_jump_robust_model,
  long_jump_slope,
} from "./solution.ts";

/** A mistake need only be recognised, so a coarser grid than the solution's will do. */
const POINTS = 81;

const fits = new Map<RegressionModel, RegressionPosterior>();

/** Many mistakes start from the same fit. */
function fitOf(model: RegressionModel): RegressionPosterior {
  const fit = fits.get(model) ?? regressionPosterior(model, POINTS);
  fits.set(model, fit);
  return fit;
}

const fitting = (model: RegressionModel) => () => withJoint(fitOf(model));

/** The right fit, with factor × σ^power in the column sigma. */
const saving =
  (model: RegressionModel, power: number, factor = 1) =>
  (): Columns => {
    const right = marginals(fitOf(model));
    const { x, density } = tabulatePower(fromTable(right.sigma), power);
    return { ...right, sigma: { x: x.map((value) => factor * value), density } };
  };

export const years_centred = fitting(centred);
export const raw_variance_saved = saving(raw, 2);
export const raw_precision_saved = saving(raw, -2);
export const raw_prior_on_inverse_sd = fitting({ ...raw, logScalePrior: onInversePower(1) });

export function slope_in_metres() {
  const right = long_jump_slope();
  return { mean: right.mean / 1000, sd: right.sd / 1000 };
}

export function error_of_the_mean() {
  const right = long_jump_slope();
  return { ...right, sd: right.sd / Math.sqrt(1000) };
}

type Autocorrelation = typeof chain_autocorrelation;

export const mean_not_removed: Autocorrelation = (chain, lag) =>
  sum(chain.slice(lag).map((x, t) => x * chain[t])) / sumOfSquares(chain, 0);
export const autocovariance_returned: Autocorrelation = (chain, lag) => autocovariance(chain)[lag];
export const wrapped_around: Autocorrelation = (chain, lag) =>
  chain_autocorrelation(chain, lag) + (lag > 0 ? chain_autocorrelation(chain, chain.length - lag) : 0);
export const averaged_over_pairs: Autocorrelation = (chain, lag) =>
  (chain_autocorrelation(chain, lag) * chain.length) / (chain.length - lag);

export const lags_counted_once = "n * (1 - r)";
export const time_multiplied = "n * (1 + r) / (1 - r)";
export const lag_zero_counted_again = "n * (1 - r) / (3 - r)";

type Statistic = typeof gelman_rubin;

/** The statistic with its term B / (n W) multiplied by a factor of the numbers of chains and draws. */
const withBetweenTimes =
  (factor: (m: number, n: number) => number): Statistic =>
  (chains) => {
    const n = chains[0].length;
    const between = sampleVariance(chains.map(mean)) / mean(chains.map(sampleVariance));
    return Math.sqrt((n - 1) / n + factor(chains.length, n) * between);
  };

export const root_left_out: Statistic = (chains) => gelman_rubin(chains) ** 2;
export const between_not_scaled = withBetweenTimes((_, n) => 1 / n);
export const population_variances = withBetweenTimes((m, n) => ((m - 1) / m) * (n / (n - 1)));
export const chains_as_columns: Statistic = (chains) => gelman_rubin(transpose(chains));

export const years_not_centred = fitting(raw);
export const centred_on_1950 = fitting({ ...raw, x: years.map((year) => year - 1950) });
export const years_standardised = fitting({
  ...raw,
  x: centred.x.map((x) => x / Math.sqrt(sampleVariance(years))),
});
export const variance_saved = saving(centred, 2);
export const precision_saved = saving(centred, -2);
export const prior_on_inverse_sd = fitting({ ...centred, logScalePrior: onInversePower(1) });
export const gamma_scale_for_rate = fitting({ ...centred, logScalePrior: onInversePower(2, gamma(0.1, 10)) });
export const jacobian_left_out = fitting({
  ...centred,
  logScalePrior: (sigma) => precisionPrior.logPdf(sigma ** -2),
});

/** Such a prior outweighs the data a million to a few hundred, so the line is as good as fixed at zero. */
export const prior_precision_as_sd = (): Columns => ({
  beta0: tabulate(normal(0, 0.001)),
  beta1: tabulate(normal(0, 0.001)),
  sigma: tabulatePower(precisionGivenMean(precisionPrior, jumps, 0), -1 / 2),
});

export const errors_still_normal = fitting(centred);
export const sd_saved_for_scale = saving(robust, 1, Math.sqrt(3));
export const robust_prior_on_inverse_sd = fitting({ ...robust, logScalePrior: onInversePower(1) });
export const robust_years_not_centred = fitting({ ...robust, x: years });

export const nu_not_in_likelihood = () => ({ ...fitting(centred)(), nu: tabulate(nuPrior) });
export const nu_and_priors_left_out = () => ({
  ...fitting({ ...centred, logScalePrior: (sigma) => -Math.log(sigma) })(),
  nu: tabulate(nuPrior),
});
export const nu_held_at_three = () => ({ ...fitting(robust)(), nu: tabulate(nuPrior) });

type Model = typeof long_jump_model;
type RobustModel = typeof long_jump_robust_model;

const withPriors =
  (sd: number, precision = precisionPrior, degrees = nuPrior) =>
  (_N: number, x: number[], y: number[], beta0: number, beta1: number, tau: number, nu?: number): number =>
    linePrior(beta0, beta1, tau, sd, precision) +
    (nu === undefined ? 0 : degrees.logPdf(nu)) +
    lineLikelihood(x, y, beta0, beta1, tau, nu);

export const model_precision_as_sd = withPriors(0.001);
export const model_variance_as_sd = withPriors(1000);
export const model_scale_for_rate = withPriors(raw.coefficientSd, gamma(0.1, 10), gamma(2, 10));
export const model_without_priors: RobustModel = (_N, ...rest) => lineLikelihood(...rest);
export const model_tau_as_sd: Model = (_N, x, y, beta0, beta1, tau) =>
  linePrior(beta0, beta1, tau) + lineLikelihood(x, y, beta0, beta1, tau ** -2);
export const model_centres_x: Model = (N, x, ...rest) =>
  long_jump_model(
    N,
    x.map((time) => time - mean(x)),
    ...rest,
  );

export const robust_model_precision_as_sd = model_precision_as_sd;
export const robust_model_scale_for_rate = model_scale_for_rate;
export const robust_model_without_priors = model_without_priors;
export const robust_model_without_nu_prior: RobustModel = (_N, x, y, beta0, beta1, tau, nu) =>
  linePrior(beta0, beta1, tau) + lineLikelihood(x, y, beta0, beta1, tau, nu);
export const robust_model_still_normal: RobustModel = (N, x, y, beta0, beta1, tau, nu) =>
  long_jump_model(N, x, y, beta0, beta1, tau) + nuPrior.logPdf(nu);
