/** The constants of Roberto Trotta's toy supernova analysis, and its three nested sets of data. */
import {
  baoLogLikelihood,
  type CosmicLogLikelihood,
  cmbLogLikelihood,
  jointLogLikelihood,
  type Supernovae,
  supernovaLogLikelihood,
} from "./likelihoods.ts";

export const TOY_SURVEY = {
  h: 0.72,
  absoluteMagnitude: -19.3,
  /** The error of each magnitude. */
  sigma: 0.4,
  /** Ωm and ΩΛ are uniform from 0 to this. */
  priorTop: 2,
  /** Ωm + 1.41 ΩΛ = 1.30 ± 0.04. */
  cmb: { slope: 1.41, value: 1.3, sd: 0.04 },
  /** D_A(0.3) = 893 ± 27 Mpc. */
  bao: { z: 0.3, value: 893, sd: 27 },
} as const;

export interface ToySurvey {
  readonly supernovae: Supernovae;
  /** Supernovae alone; with the CMB; with the CMB and BAO. */
  readonly sn: CosmicLogLikelihood;
  readonly snCmb: CosmicLogLikelihood;
  readonly snCmbBao: CosmicLogLikelihood;
}

/** The survey whose supernovae are these rows of redshift and apparent magnitude. */
export function toySurvey(rows: readonly (readonly number[])[]): ToySurvey {
  const { h, absoluteMagnitude, sigma, cmb, bao } = TOY_SURVEY;
  const supernovae = {
    redshifts: rows.map((row) => row[0]),
    magnitudes: rows.map((row) => row[1]),
    absoluteMagnitude,
    h,
  };
  const sn = supernovaLogLikelihood(supernovae, sigma);
  const snCmb = jointLogLikelihood(sn, cmbLogLikelihood(cmb.slope, cmb));
  return { supernovae, sn, snCmb, snCmbBao: jointLogLikelihood(snCmb, baoLogLikelihood(bao.z, bao, h)) };
}
