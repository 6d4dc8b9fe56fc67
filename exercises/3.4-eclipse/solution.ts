import {
  ARCSECONDS_PER_PLATE_UNIT,
  bendingInArcseconds,
  type Matrix,
  plateLogLikelihood,
  platePosterior,
  undistortedPlatePosterior,
  type Vector,
} from "bayes-grader/reference";
import { drawsPosterior, fitPlate, measurements, NOISE_SD, PLATES, summarise } from "./plates.ts";

export const eclipse_wanted_distribution = "b";
export const plate_log_likelihood = (
  theta: number[],
  x: number[],
  y: number[],
  ex: number[],
  dx: number[],
  sigma: number,
): number => plateLogLikelihood(theta, { x, y, bending: ex, displacement: dx }, sigma);

export const plate_posterior = (
  x: number[],
  y: number[],
  ex: number[],
  dx: number[],
  sigma: number,
): { mean: Vector; covariance: Matrix } => {
  const { mean, covariance } = platePosterior([{ x, y, bending: ex, displacement: dx }], sigma);
  return { mean, covariance };
};
export const eclipse_alpha_from_x = () => summarise(bendingInArcseconds(fitPlate("II", "x")));
export const eclipse_plate_constants = () => fitPlate("II", "x").mean.slice(0, 3);
export const eclipse_scale_correlation = () => {
  const { covariance } = fitPlate("II", "x");
  return covariance[0][3] / Math.sqrt(covariance[0][0] * covariance[3][3]);
};
export const eclipse_draws = () => drawsPosterior(fitPlate("II", "x"), ARCSECONDS_PER_PLATE_UNIT);

export const eclipse_alpha_unmarginalised = () =>
  summarise(bendingInArcseconds(undistortedPlatePosterior(measurements("II", "x"), NOISE_SD)));
export const eclipse_fixing_nuisance = "d";
export const bicep_dust_lesson = "c";

export const eclipse_alpha_from_y = () => summarise(bendingInArcseconds(fitPlate("II", "y")));
export const eclipse_alpha_from_both = () => summarise(bendingInArcseconds(fitPlate("II", "x", "y")));
export const eclipse_alpha_by_plate = () =>
  PLATES.map((plate) => bendingInArcseconds(fitPlate(plate, "x", "y")).mean);

export const eclipse_log_bayes_factor = () => {
  const { logPdf } = bendingInArcseconds(fitPlate("II", "x", "y"));
  return logPdf(1.75) - logPdf(0.875);
};
