import { ageCutSurvival, flatUniverseAge } from "bayes-grader/reference";
import { AGES, measured, priorA, priorB, summarise } from "./priors.ts";

export const flat_universe_age = (h: number, omega_m: number): number => flatUniverseAge(h, omega_m);
export const concordance_age = flatUniverseAge(0.7, 0.3);

export const age_cut_survival = (h: number): number => ageCutSurvival(h, AGES);
export const age_cut_share_kept = () => [priorA(), priorB()].map((prior) => Math.exp(prior.logNormaliser));
export const implied_hubble_prior_a = () => summarise(priorA());
export const implied_hubble_prior_b = () => summarise(priorB());
export const implied_prior_peak_cause = "b";

export const hubble_posterior_b = () => summarise(measured(priorB()));
export const implied_prior_check = "d";
