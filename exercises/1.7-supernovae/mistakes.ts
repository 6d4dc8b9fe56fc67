import {
  baoLogLikelihood,
  type CosmicLogLikelihood,
  cmbLogLikelihood,
  comovingDistance,
  curvature,
  densityPosterior,
  fromLogDensity,
  hubbleDistance,
  jointLogLikelihood,
  modulusOfDistance,
  normalLogPdf,
  SPEED_OF_LIGHT,
  supernovaMisfit,
  TOY_SURVEY,
  tabulate,
  transverseDistance,
} from "bayes-grader/reference";
import {
  type Analysis,
  analysisOf,
  angular_diameter_distance,
  bao_matter_only_penalty,
  distance_modulus,
  freeSigma,
  limits,
  marginalTables,
  moments,
  sn,
  sn_concordance_chi2,
  sn_log_likelihood,
  sn_sigma_posterior,
  snCmb,
  snFreeSigma,
  survey,
} from "./solution.ts";

type Distance = typeof distance_modulus;
type Likelihood = typeof sn_log_likelihood;
type Fields = Record<string, number>;

const { h, absoluteMagnitude, sigma, priorTop, cmb, bao } = TOY_SURVEY;

/** The modulus with another rule for turning the integral χ into a transverse distance. */
const modulusWith =
  (transverse: (chi: number, omegaK: number) => number): Distance =>
  (z, omegaM, omegaLambda) => {
    const densities = { omegaM, omegaLambda };
    return modulusOfDistance(
      hubbleDistance(h) * (1 + z) * transverse(comovingDistance(z, densities), curvature(densities)),
    );
  };

export const curvature_ignored = modulusWith((chi) => chi);
export const sin_and_sinh_swapped = modulusWith((chi, omegaK) => transverseDistance(chi, -omegaK));
export const redshift_factor_omitted: Distance = (...args) =>
  distance_modulus(...args) - 5 * Math.log10(1 + args[0]);
export const natural_log: Distance = (...args) => (distance_modulus(...args) - 25) * Math.LN10 + 25;
export const rounded_light_speed: Distance = (...args) =>
  distance_modulus(...args) + 5 * Math.log10(3e5 / SPEED_OF_LIGHT);

export const divided_by_sigma = (): number => sn_concordance_chi2() * sigma;
export const magnitude_for_modulus = (): number =>
  supernovaMisfit({ ...survey().supernovae, absoluteMagnitude: 0 })({ omegaM: 0.3, omegaLambda: 0.7 }) /
  sigma ** 2;

const priorToOne = analysisOf(() => densityPosterior(survey().sn, 1));

export const matter_prior_to_one = (): Fields => limits(priorToOne.omegaM());
export const lambda_prior_to_one = (): Fields => limits(priorToOne.omegaLambda());
export const flatness_assumed = (): Fields =>
  limits(
    fromLogDensity((omegaM) => survey().sn({ omegaM, omegaLambda: 1 - omegaM }), { lower: 0, upper: 1 }),
  );

const withFactorsDropped =
  (dropped: (count: number) => number): Likelihood =>
  (...args) =>
    sn_log_likelihood(...args) - dropped(args[0].length) * normalLogPdf(0, 0, args[4]);

export const sigma_factor_dropped = withFactorsDropped((count) => count);
export const sigma_factor_once = withFactorsDropped((count) => count - 1);
export const absolute_magnitude_sign: Likelihood = (z, m, ...rest) =>
  sn_log_likelihood(
    z,
    m.map((magnitude) => magnitude + 2 * absoluteMagnitude),
    ...rest,
  );

export const flat_sigma_prior = "R^(-(N - 1) / 2)";
export const sigma_left_fixed = "exp(-R / 2)";

export function variance_summarised(): Fields {
  const { expectation } = freeSigma().sigma;
  const mean = expectation((x) => x ** 2);
  return { mean, sd: Math.sqrt(expectation((x) => (x ** 2 - mean) ** 2)) };
}
export function error_of_a_mean(): Fields {
  const { mean } = freeSigma().sigma;
  return { mean, sd: mean / Math.sqrt(survey().supernovae.redshifts.length) };
}
export const sigma_not_fitted: Fields = { mean: sigma, sd: sigma / Math.sqrt(2 * 30) };
export const all_supernovae_used = sn_sigma_posterior;

const analysisWith = (base: "sn" | "snCmb", extra: CosmicLogLikelihood): Analysis =>
  analysisOf(() => densityPosterior(jointLogLikelihood(survey()[base], extra), priorTop));

// 1.41 Ωm + ΩΛ = 1.30 ± 0.04, divided through by 1.41.
const misplaced = analysisWith(
  "sn",
  cmbLogLikelihood(1 / cmb.slope, { value: cmb.value / cmb.slope, sd: cmb.sd / cmb.slope }),
);
const loose = analysisWith("sn", cmbLogLikelihood(cmb.slope, { ...cmb, sd: Math.sqrt(cmb.sd) }));
const stretch = (1 + bao.z) ** 2;
const asLuminosity = analysisWith(
  "snCmb",
  baoLogLikelihood(bao.z, { value: bao.value / stretch, sd: bao.sd / stretch }, h),
);
const withoutCmb = analysisWith("sn", baoLogLikelihood(bao.z, bao, h));

export const cmb_coefficient_misplaced = (): Fields => moments(misplaced);
export const cmb_error_as_variance = (): Fields => moments(loose);
export const bao_as_luminosity_distance = (): Fields => moments(asLuminosity);
export const cmb_left_out = (): Fields => moments(withoutCmb);
export const sharp_bao_left_out = (): Fields => moments(snCmb);

export const one_power_of_redshift: Distance = (...args) =>
  angular_diameter_distance(...args) * (1 + args[0]);
export const returns_luminosity_distance: Distance = (...args) =>
  angular_diameter_distance(...args) * (1 + args[0]) ** 2;

export const bao_chi_squared = (): number => 2 * bao_matter_only_penalty();
export const bao_sigmas = (): number => Math.sqrt(bao_chi_squared());

export const draws_prior_to_one = (): object => marginalTables(priorToOne);
export const draws_densities_swapped = (): object =>
  marginalTables({ ...sn, omegaM: sn.omegaLambda, omegaLambda: sn.omegaM });
export const draws_without_cmb = (): object => marginalTables(sn);
export const draws_coefficient_misplaced = (): object => marginalTables(misplaced);
export const draws_error_as_variance = (): object => marginalTables(loose);
export const draws_bao_as_luminosity = (): object => marginalTables(asLuminosity);
export const draws_cmb_left_out = (): object => marginalTables(withoutCmb);

/** The posterior with an increasing function of σ, whose derivative is `slope`, in its place. */
function savingOfSigma(saved: (sigma: number) => number, slope: (sigma: number) => number): object {
  const { x, density } = tabulate(freeSigma().sigma);
  return {
    ...marginalTables(snFreeSigma),
    sigma: { x: x.map(saved), density: density.map((height, i) => height / slope(x[i])) },
  };
}

export const draws_of_log_sigma = (): object => savingOfSigma(Math.log, (x) => 1 / x);
export const draws_of_variance = (): object =>
  savingOfSigma(
    (x) => x ** 2,
    (x) => 2 * x,
  );
