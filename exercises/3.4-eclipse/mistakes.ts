import {
  ARCSECONDS_PER_PLATE_UNIT,
  bendingInArcseconds,
  inverse,
  matrixProduct,
  matrixTimesVector,
  platePosterior,
  solve,
  transpose,
  undistortedPlatePosterior,
} from "bayes-grader/reference";
import { drawsPosterior, fitPlate, measurements, NOISE_SD, PLATES, summarise } from "./plates.ts";
import {
  eclipse_alpha_from_x,
  eclipse_alpha_from_y,
  eclipse_alpha_unmarginalised,
  eclipse_log_bayes_factor,
  eclipse_scale_correlation,
  plate_log_likelihood,
  plate_posterior,
} from "./solution.ts";

export const constant_dropped: typeof plate_log_likelihood = (theta, x, y, ex, dx, sigma) =>
  plate_log_likelihood(theta, x, y, ex, dx, sigma) + x.length * Math.log(sigma * Math.sqrt(2 * Math.PI));
export const sigma_as_variance_in_log_likelihood: typeof plate_log_likelihood = (
  theta,
  x,
  y,
  ex,
  dx,
  sigma,
) => plate_log_likelihood(theta, x, y, ex, dx, Math.sqrt(sigma));
export const offset_left_out: typeof plate_log_likelihood = (theta, x, y, ex, dx, sigma) =>
  plate_log_likelihood(theta.with(2, 0), x, y, ex, dx, sigma);

export const noise_left_out: typeof plate_posterior = (x, y, ex, dx) => plate_posterior(x, y, ex, dx, 1);
export const sigma_as_variance_in_plate_posterior: typeof plate_posterior = (x, y, ex, dx, sigma) =>
  plate_posterior(x, y, ex, dx, Math.sqrt(sigma));
export const precision_for_covariance: typeof plate_posterior = (x, y, ex, dx, sigma) => {
  const { mean, covariance } = plate_posterior(x, y, ex, dx, sigma);
  return { mean, covariance: inverse(covariance) };
};

export const plate_units_in_from_x = () => summarise(fitPlate("II", "x").marginal(3));
export const conditional_sd = () => ({
  mean: eclipse_alpha_from_x().mean,
  sd: eclipse_alpha_unmarginalised().sd,
});

export const bending_left_out = () => {
  const { x, y, displacement } = measurements("II", "x");
  const design = x.map((xi, i) => [xi, y[i], 1]);
  const columns = transpose(design);
  return solve(matrixProduct(columns, design), matrixTimesVector(columns, displacement));
};

export const wrong_sign = () => -eclipse_scale_correlation();

export const plate_units_in_eclipse_draws = () => drawsPosterior(fitPlate("II", "x"), 1);
export const half_forgotten = () =>
  drawsPosterior(platePosterior([measurements("II", "x")], NOISE_SD / Math.SQRT2), ARCSECONDS_PER_PLATE_UNIT);

export const plate_units_in_alpha_unmarginalised = () =>
  summarise(undistortedPlatePosterior(measurements("II", "x"), NOISE_SD).marginal(0));
export const fixed_at_best_fit = () => ({
  mean: eclipse_alpha_from_x().mean,
  sd: eclipse_alpha_unmarginalised().sd,
});

export const plate_units_in_from_y = () => summarise(fitPlate("II", "y").marginal(3));
export const bending_along_x = () =>
  summarise(
    bendingInArcseconds(
      platePosterior([{ ...measurements("II", "y"), bending: measurements("II", "x").bending }], NOISE_SD),
    ),
  );

export const plate_units_in_from_both = () => summarise(fitPlate("II", "x", "y").marginal(6));
export const averages_the_directions = () => {
  const [x, y] = [eclipse_alpha_from_x(), eclipse_alpha_from_y()];
  return { mean: (x.mean + y.mean) / 2, sd: (x.sd + y.sd) / 2 };
};

export const plate_units_in_by_plate = () => PLATES.map((plate) => fitPlate(plate, "x", "y").mean[6]);
export const x_only = () => PLATES.map((plate) => bendingInArcseconds(fitPlate(plate, "x")).mean);

export const newton_over_einstein = () => -eclipse_log_bayes_factor();
export const not_the_logarithm = () => Math.exp(eclipse_log_bayes_factor());
export const chi_squared_difference = () => 2 * eclipse_log_bayes_factor();
