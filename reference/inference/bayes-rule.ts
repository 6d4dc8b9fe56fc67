import { requireNonNegative, requireSameLength, requireThat } from "../domain.ts";
import { normalise, normaliseLogs } from "../numerics/arrays.ts";
import { logSumExp } from "../numerics/special/logarithms.ts";

/** What a prior becomes on seeing data. */
export interface Update<Posterior> {
  readonly posterior: Posterior;
  /** ln p(data) = ln ∫ p(data | θ) p(θ) dθ, with every constant of the likelihood kept. */
  readonly logEvidence: number;
}

/**
 * Bayes' rule for finitely many hypotheses, in logs: P(Hᵢ | data) = P(Hᵢ) Lᵢ / Σ P(Hⱼ) Lⱼ.
 * The prior may be any non-negative weights. Data that every hypothesis rules out are refused.
 */
export function updateHypotheses(
  prior: readonly number[],
  logLikelihoods: readonly number[],
): Update<number[]> {
  requireSameLength("prior and likelihoods", prior, logLikelihoods);
  const logJoint = normalise(prior).map((p, i) => Math.log(p) + logLikelihoods[i]);
  const logEvidence = logSumExp(logJoint);
  requireThat(
    logEvidence > -Infinity,
    "the data are impossible under every hypothesis: there is no posterior",
  );
  return { posterior: normaliseLogs(logJoint), logEvidence };
}

/** `updateHypotheses` for likelihoods Lᵢ = P(data | Hᵢ) ≥ 0 given as they are, with the evidence likewise. */
export function bayesRule(
  prior: readonly number[],
  likelihoods: readonly number[],
): { posterior: number[]; evidence: number } {
  requireNonNegative("likelihoods", likelihoods);
  const { posterior, logEvidence } = updateHypotheses(prior, likelihoods.map(Math.log));
  return { posterior, evidence: Math.exp(logEvidence) };
}
