import { numberRows, once } from "bayes-grader/authoring";
import {
  angularDiameterDistance,
  baoLogLikelihood,
  countBelow,
  cumulativeSum,
  type DensityTable,
  type Distribution,
  densityPosterior,
  distanceModulus,
  equalTailedInterval,
  gammaVariate,
  jointLogLikelihood,
  normalise,
  type PlanarDistribution,
  probabilityWithinSigmas,
  range,
  seededRandom,
  supernovaLogLikelihood,
  supernovaMisfit,
  TOY_SURVEY,
  tabulate,
  toySurvey,
  unknownSigmaPosterior,
} from "bayes-grader/reference";
import text from "./SNe_simulated.dat";

type Fields = Record<string, number>;

const { h, absoluteMagnitude, priorTop } = TOY_SURVEY;

/** A posterior with what tasks and figures share, each worked out at most once. */
export const analysisOf = (posterior: () => PlanarDistribution) => {
  const joint = once(posterior);
  return {
    joint,
    omegaM: once(() => joint().marginal(0)),
    omegaLambda: once(() => joint().marginal(1)),
    table: once(() => joint().table()),
  };
};
export type Analysis = ReturnType<typeof analysisOf>;

/** A variant's statement names the first and the last row to leave out, counting from 1. */
function rowsInUse(): number[][] {
  const [first = 0, last = 0] = (String(given.omission).match(/\d+/g) ?? []).map(Number);
  return numberRows(text, ["z", "m"]).filter((_, index) => index + 1 < first || index + 1 > last);
}

export const survey = once(() => toySurvey(rowsInUse()));
export const sn = analysisOf(() => densityPosterior(survey().sn, priorTop));
export const snCmb = analysisOf(() => densityPosterior(survey().snCmb, priorTop));
export const snCmbBao = analysisOf(() => densityPosterior(survey().snCmbBao, priorTop));
export const freeSigma = once(() => unknownSigmaPosterior(survey().supernovae, priorTop));

export const snFreeSigma = analysisOf(() => freeSigma().densities);

export function limits(marginal: Distribution): Fields {
  const [inner, outer] = [probabilityWithinSigmas(1), 0.95].map((level) =>
    equalTailedInterval(marginal, level),
  );
  return { lower_68: inner.lower, upper_68: inner.upper, lower_95: outer.lower, upper_95: outer.upper };
}

export function moments({ joint }: Analysis): Fields {
  const { mean, covariance } = joint();
  const [omega_m_sd, omega_lambda_sd] = covariance.map((row, i) => Math.sqrt(row[i]));
  return { omega_m_mean: mean[0], omega_m_sd, omega_lambda_mean: mean[1], omega_lambda_sd };
}

export function marginalTables({ omegaM, omegaLambda }: Analysis): Record<string, DensityTable> {
  return { omega_m: tabulate(omegaM()), omega_lambda: tabulate(omegaLambda()) };
}

function posteriorTables(analysis: Analysis, draws?: number[][]): object {
  return {
    ...marginalTables(analysis),
    joint: { columns: ["omega_m", "omega_lambda"], ...analysis.table(), draws },
  };
}

/** The densities come from the cells of their table. Given those, 1 / sigma^2 has a gamma distribution. */
function drawsWithSigma(): number[][] {
  const { x, y, density } = snFreeSigma.table();
  const { supernovae } = survey();
  const [misfit, random] = [supernovaMisfit(supernovae), seededRandom(1)];
  const cumulative = cumulativeSum(
    normalise(
      density
        .slice(1)
        .flatMap((row, i) =>
          row.slice(1).map((value, j) => value + row[j] + density[i][j] + density[i][j + 1]),
        ),
    ),
  );
  const within = (axis: readonly number[], cell: number): number =>
    axis[cell] + random() * (axis[cell + 1] - axis[cell]);
  return range(8000).map(() => {
    const cell = countBelow(cumulative, random());
    const [omegaM, omegaLambda] = [
      within(x, Math.floor(cell / (y.length - 1))),
      within(y, cell % (y.length - 1)),
    ];
    const rate = misfit({ omegaM, omegaLambda }) / 2;
    return [omegaM, omegaLambda, gammaVariate(random, supernovae.redshifts.length / 2, rate) ** -0.5];
  });
}

export function distance_modulus(z: number, omegaM: number, omegaLambda: number): number {
  return distanceModulus(z, { omegaM, omegaLambda, h });
}

export const sn_concordance_chi2 = (): number =>
  supernovaMisfit(survey().supernovae)({ omegaM: 0.3, omegaLambda: 0.7 }) / TOY_SURVEY.sigma ** 2;
export const sn_draws = (): object => posteriorTables(sn);
export const sn_omega_m_limits = (): Fields => limits(sn.omegaM());
export const sn_omega_lambda_limits = (): Fields => limits(sn.omegaLambda());

export function sn_log_likelihood(
  redshifts: number[],
  magnitudes: number[],
  omegaM: number,
  omegaLambda: number,
  sigma: number,
): number {
  return supernovaLogLikelihood(
    { redshifts, magnitudes, absoluteMagnitude, h },
    sigma,
  )({ omegaM, omegaLambda });
}

export const sn_sigma_marginalised = "R^(-N / 2)";
export const sn_sigma_posterior = (): Fields => ({ mean: freeSigma().sigma.mean, sd: freeSigma().sigma.sd });
export const sn_sigma_draws = (): object => ({
  ...posteriorTables(snFreeSigma, drawsWithSigma()),
  sigma: tabulate(freeSigma().sigma),
});

export function sn_sigma_from_thirty(): Fields {
  const { supernovae } = toySurvey(numberRows(text, ["z", "m"]).slice(0, 30));
  const { mean, sd } = unknownSigmaPosterior(supernovae, priorTop).sigma;
  return { mean, sd };
}

export const sn_cmb_draws = (): object => posteriorTables(snCmb);
export const sn_cmb_limits = (): Fields => moments(snCmb);
export const sn_cmb_why_tighter = "c";

export function angular_diameter_distance(z: number, omegaM: number, omegaLambda: number): number {
  return angularDiameterDistance(z, { omegaM, omegaLambda, h });
}

export function bao_matter_only_penalty(): number {
  const { z, value, sd } = TOY_SURVEY.bao;
  return ((angular_diameter_distance(z, 1, 0) - value) / sd) ** 2 / 2;
}

export const sn_cmb_bao_draws = (): object => posteriorTables(snCmbBao);
export const sn_cmb_bao_limits = (): Fields => moments(snCmbBao);

export function sn_sharp_bao_limits(): Fields {
  const sharp = baoLogLikelihood(TOY_SURVEY.bao.z, { value: 880, sd: 4 }, h);
  return moments(analysisOf(() => densityPosterior(jointLogLikelihood(survey().snCmb, sharp), priorTop)));
}

export const bao_effect = "a";
