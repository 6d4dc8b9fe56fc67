import { impliedCurvaturePriorDensity, type PlanarDistribution, TOY_SURVEY } from "bayes-grader/reference";
import {
  allCurvature,
  allJoint,
  concordance_posterior_density,
  curvature_posterior_all,
  flatness_bayes_factor_all,
  flatness_bayes_factor_by_range,
  type Moments,
  snCurvature,
  snJoint,
} from "./solution.ts";

const { priorTop } = TOY_SURVEY;

export const relative_to_peak = (): number =>
  concordance_posterior_density() / Math.exp(snJoint().logPdf(...snJoint().findMode()));
export const prior_density_left_in = (): number => concordance_posterior_density() / priorTop ** 2;

const asIfIndependent = ({ mean, covariance }: PlanarDistribution): Moments => ({
  mean: 1 - mean[0] - mean[1],
  sd: Math.sqrt(covariance[0][0] + covariance[1][1]),
});
const reversed = ({ mean, sd }: Moments): Moments => ({ mean: -mean, sd });

export const correlation_ignored = (): Moments => asIfIndependent(snJoint());
export const all_correlation_ignored = (): Moments => asIfIndependent(allJoint());
export const curvature_sign_reversed = (): Moments => reversed(snCurvature());
export const all_sign_reversed = (): Moments => reversed(allCurvature());
export const sharp_bao_left_out = curvature_posterior_all;

export const implied_prior_flat = "1 / 4";
export const implied_prior_centred_on_flat = "(2 - abs(k)) / 4";
export const implied_prior_not_normalised = "2 - abs(k + 1)";

export const uniform_density_of_one = (): number => snCurvature().pdf(0);
export const all_density_of_one = (): number => allCurvature().pdf(0);
export const implied_prior_used = (): number =>
  snCurvature().pdf(0) / impliedCurvaturePriorDensity(0, priorTop);
export const all_implied_prior_used = (): number =>
  allCurvature().pdf(0) / impliedCurvaturePriorDensity(0, priorTop);
export const curved_over_flat = (): number => 1 / flatness_bayes_factor_all();

export const half_width_for_width = (): number[] =>
  flatness_bayes_factor_by_range().map((factor) => factor / 2);
export const by_range_inverted = (): number[] => flatness_bayes_factor_by_range().map((factor) => 1 / factor);
