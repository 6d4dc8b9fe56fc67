import {
  curvaturePosterior,
  densityPosterior,
  equalTailedInterval,
  flatnessLogBayesFactor,
  impliedCurvaturePriorDensity,
  probabilityWithinSigmas,
  toySurvey,
  unknownSigmaPosterior,
} from "bayes-grader/reference";
import { describe, test } from "vitest";
import { expectClose } from "../laws/index.ts";
import seeded from "../seeded/pins.json";
import published from "./known.json";
import { originalRows } from "./original-data.ts";

const QUADRATURE = 1e-6;

const summarise = (marginal) => ({
  mean: marginal.mean,
  sd: marginal.sd,
  median: marginal.quantile(0.5),
  equal_tailed_68: Object.values(equalTailedInterval(marginal, probabilityWithinSigmas(1))),
  equal_tailed_95: Object.values(equalTailedInterval(marginal, 0.95)),
});
const summariseBoth = (posterior) => ({
  omega_m: summarise(posterior.marginal(0)),
  omega_lambda: summarise(posterior.marginal(1)),
  correlation: posterior.correlation,
});

function declareTests(rows, known) {
  const survey = rows && toySurvey(rows);
  /** −2 ln L, less the constants of the supernovae, the CMB and BAO in turn. */
  const chiSquared = (logLikelihood, [omegaM, omegaLambda], otherSds) =>
    [...rows.map(() => 0.4), ...otherSds].reduce(
      (total, sd) => total - Math.log(2 * Math.PI * sd ** 2),
      -2 * logLikelihood({ omegaM, omegaLambda }),
    );

  test.each([
    ["sn", "sn", []],
    ["sn_cmb", "snCmb", [0.04]],
    ["sn_cmb_bao", "snCmbBao", [0.04, 27]],
  ])("give the known answers of 1.7 and 1.12 for %s", (name, dataSet, otherSds) => {
    const logLikelihood = survey[dataSet];
    const posterior = densityPosterior(logLikelihood, 2);
    const mode = posterior.findMode();
    const fit = { best_fit_omega_m_omega_lambda: mode, chi2_min: chiSquared(logLikelihood, mode, otherSds) };
    expectClose({ ...summariseBoth(posterior), ...fit }, known["1.7"][name], QUADRATURE);

    const omegaK = curvaturePosterior(posterior);
    const flatOver = (halfWidth, matterTop = () => 2) =>
      Math.exp(flatnessLogBayesFactor(logLikelihood, halfWidth, matterTop));
    const flatness = {
      omega_k: summarise(omegaK),
      posterior_density_at_flat: omegaK.pdf(0),
      bayes_factor_flat_over_curved: {
        literal_divide_by_half: omegaK.pdf(0) / 0.5,
        triangular_prior: omegaK.pdf(0) / impliedCurvaturePriorDensity(0, 2),
        reweighted_to_uniform: flatOver(1, (k) => 1 - k),
        independent_uniform_half_width_0_1: flatOver(0.1),
        independent_uniform_half_width_0_5: flatOver(0.5),
        independent_uniform_half_width_1: flatOver(1),
        independent_uniform_half_width_2: flatOver(2),
      },
    };
    expectClose(flatness, known["1.12"][name], QUADRATURE);
  });

  test("give the known answers with sigma unknown", () => {
    const { densities, sigma } = unknownSigmaPosterior(survey.supernovae, 2);
    expectClose(
      { ...summariseBoth(densities), sigma: summarise(sigma) },
      known["1.7"].sn_sigma_unknown,
      QUADRATURE,
    );
  });

  test("give the known answers under a prior that stops at 1", () => {
    expectClose(summariseBoth(densityPosterior(survey.sn, 1)), known["1.7"].sn_prior_0_to_1, QUADRATURE);
  });

  test("have the known χ² in the true cosmology", () => {
    expectClose(chiSquared(survey.sn, [0.3, 0.7], []), known["1.7"].sn_chi2_at_om03_ol07);
  });
}

const original = originalRows("SNe_simulated.dat");

describe.skipIf(!original)("the original supernovae", () => declareTests(original, published));
describe("seeded supernovae, against SciPy", () => declareTests(seeded.data.supernovae, seeded));
