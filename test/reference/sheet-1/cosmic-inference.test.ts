import {
  angularDiameterDistance,
  baoLogLikelihood,
  cmbLogLikelihood,
  curvaturePosterior,
  densityPosterior,
  distanceModulus,
  flatnessLogBayesFactor,
  impliedCurvaturePriorDensity,
  integrate,
  linspace,
  normal,
  normalLogPdf,
  sum,
  supernovaLogLikelihood,
  supernovaMisfit,
  toySurvey,
  unknownSigmaPosterior,
} from "bayes-grader/reference";
import { describe, expect, test } from "vitest";
import { expectClose, expectCloseLogs, expectRefusal } from "../laws/index.ts";
import known from "./known.json";

const truth = { omegaM: 0.3, omegaLambda: 0.7, h: 0.72 };
const rows = linspace(0.05, 1.2, 30).map((z, i) => [
  z,
  distanceModulus(z, truth) - 19.3 + 0.3 * Math.sin(7 * i),
]);
const survey = toySurvey(rows);
const { supernovae } = survey;

describe("the likelihoods", () => {
  test("are products of normal densities", () => {
    const at = { omegaM: 0.5, omegaLambda: 0.2, h: 0.72 };
    const sn = sum(rows.map(([z, m]) => normalLogPdf(m + 19.3, distanceModulus(z, at), 0.4)));
    const cmb = normalLogPdf(1.3, 0.5 + 1.41 * 0.2, 0.04);
    const bao = normalLogPdf(893, angularDiameterDistance(0.3, at), 27);
    expectClose([survey.sn(at), survey.snCmb(at), survey.snCmbBao(at)], [sn, sn + cmb, sn + cmb + bao], 1e-7);
  });

  test("are zero where a distance does not exist", () => {
    const bouncing = { omegaM: 0, omegaLambda: 2 };
    expect(survey.sn(bouncing)).toBe(-Infinity);
    expect(baoLogLikelihood(1, { value: 900, sd: 30 }, 0.7)(bouncing)).toBe(-Infinity);
  });

  test("refuse malformed data", () => {
    expectRefusal(() => toySurvey([]), "the number of supernovae must be");
    expectRefusal(() => toySurvey([[0.5]]), "magnitudes must be finite");
    expectRefusal(() => supernovaMisfit({ ...supernovae, magnitudes: [1] }), "redshifts and magnitudes must");
    expectRefusal(() => supernovaLogLikelihood(supernovae, 0), "sigma must be positive");
    expectRefusal(() => cmbLogLikelihood(Number.NaN, { value: 1, sd: 1 }), "slope must be finite");
    expectRefusal(() => densityPosterior(survey.sn, 0), "priorTop must be positive");
    expectRefusal(
      () => unknownSigmaPosterior(toySurvey(rows.slice(1)).supernovae, 2),
      "supernovae must be a whole number from 30",
    );
  });
});

test("with sigma unknown, the posterior is the known-sigma evidence weighted by 1 / sigma", () => {
  const { densities, sigma } = unknownSigmaPosterior(supernovae, 2);
  const logWeight = (at) =>
    densityPosterior(supernovaLogLikelihood(supernovae, at), 2).logNormaliser - Math.log(at);
  expectCloseLogs(sigma.logPdf(0.3) - sigma.logPdf(0.2), logWeight(0.3) - logWeight(0.2), 1e-5);
  expectCloseLogs(sigma.logNormaliser, 0, 1e-6);
  const overSigma = (omegaM, omegaLambda) =>
    Math.log(
      integrate(
        (at) => Math.exp(supernovaLogLikelihood(supernovae, at)({ omegaM, omegaLambda })) / at,
        0.05,
        3,
      ),
    );
  expectCloseLogs(
    densities.logPdf(0.6, 0.9) - densities.logPdf(0.3, 0.7),
    overSigma(0.6, 0.9) - overSigma(0.3, 0.7),
  );
});

describe("curvature", () => {
  const noData = () => 0;

  test("has the known triangular prior", () => {
    const {
      implied_prior_density_at_flat: atFlat,
      implied_prior_peak_density: peak,
      implied_prior_support: ends,
    } = known["1.12"];
    expect([0, -1, ...ends, 5].map((k) => impliedCurvaturePriorDensity(k, 2))).toEqual([
      atFlat,
      peak,
      0,
      0,
      0,
    ]);
  });

  test("keeps that prior, with an evidence of 1, when there are no data", () => {
    const prior = densityPosterior(noData, 3);
    expectCloseLogs(prior.logNormaliser, 0);
    const { pdf } = curvaturePosterior(prior);
    for (const k of [-4.5, -2, 0, 0.7]) expectClose(pdf(k), impliedCurvaturePriorDensity(k, 3));
  });

  test("has the closed-form Bayes factor when it alone is measured", () => {
    const { logPdf, cdf } = normal(0.1, 0.2);
    const measured = ({ omegaM, omegaLambda }) => logPdf(1 - omegaM - omegaLambda);
    expectCloseLogs(
      flatnessLogBayesFactor(measured, 0.4, (k) => 1 - k),
      logPdf(0) - Math.log((cdf(0.4) - cdf(-0.4)) / 0.8),
    );
  });

  test("has a Savage-Dickey ratio equal to the ratio of evidences", () => {
    // The CMB keeps the posterior inside both priors, which differ there only by the factor that they differ by at zero.
    const densityAtFlat = curvaturePosterior(densityPosterior(survey.snCmb, 2)).pdf(0);
    expectCloseLogs(
      flatnessLogBayesFactor(survey.snCmb, 1, () => 2),
      Math.log(densityAtFlat / 0.5),
      1e-4,
    );
  });

  test("refuses an empty prior", () => {
    expectRefusal(() => flatnessLogBayesFactor(noData, 0, () => 2), "halfWidth must be positive");
    expectRefusal(() => impliedCurvaturePriorDensity(0, 0), "priorTop must be positive");
    expectRefusal(() => impliedCurvaturePriorDensity(Number.NaN, 2), "omegaK must be finite");
  });
});
