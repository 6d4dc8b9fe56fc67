import { numberRows, once } from "bayes-grader/authoring";
import {
  baoLogLikelihood,
  curvaturePosterior,
  type Distribution,
  densityPosterior,
  flatnessLogBayesFactor,
  jointLogLikelihood,
  type NumericalDistribution,
  savageDickeyLogBayesFactor,
  TOY_SURVEY,
  toySurvey,
  uniform,
} from "bayes-grader/reference";
import text from "./SNe_simulated.dat";

export type Moments = Pick<Distribution, "mean" | "sd">;

const { priorTop, bao, h } = TOY_SURVEY;
const survey = once(() => toySurvey(numberRows(text, ["z", "m"])));

export const snJoint = once(() => densityPosterior(survey().sn, priorTop));
export const allJoint = once(() => densityPosterior(survey().snCmbBao, priorTop));
export const snCurvature = once(() => curvaturePosterior(snJoint()));
export const allCurvature = once(() => curvaturePosterior(allJoint()));

const moments = ({ mean, sd }: Moments): Moments => ({ mean, sd });
const flatOverCurved = (posterior: NumericalDistribution): number =>
  Math.exp(savageDickeyLogBayesFactor(uniform(-1, 1), posterior, 0));

export const concordance_posterior_density = (): number => Math.exp(snJoint().logPdf(0.3, 0.7));

export const curvature_posterior_sn = (): Moments => moments(snCurvature());
export const curvature_posterior_all = (): Moments => moments(allCurvature());

export function curvature_with_sharp_bao(): Moments {
  const all = jointLogLikelihood(survey().snCmb, baoLogLikelihood(bao.z, { value: 880, sd: 4 }, h));
  return moments(curvaturePosterior(densityPosterior(all, priorTop)));
}

export const implied_curvature_prior = "(2 - abs(k + 1)) / 4";

export const flatness_bayes_factor_sn = (): number => flatOverCurved(snCurvature());
export const flatness_bayes_factor_all = (): number => flatOverCurved(allCurvature());
export const flatness_bayes_factor_by_range = once(() =>
  [0.1, 0.5, 2].map((halfWidth) =>
    Math.exp(flatnessLogBayesFactor(survey().snCmbBao, halfWidth, () => priorTop)),
  ),
);
export const flatness_range_dependence = "d";
