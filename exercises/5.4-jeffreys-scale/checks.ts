import { curve, type FigurePlan, fc, roundNumber, type TaskChecks } from "bayes-grader/authoring";
import { JEFFREYS_THRESHOLDS } from "bayes-grader/reference";
import { MEASURED, underM0, underM1 } from "./solution.ts";

const candidate = fc.record({
  logLikelihood: roundNumber({ min: -8, max: 5 }),
  weight: roundNumber({ min: 0.1, max: 5 }),
});

export const discrete_log_evidence: TaskChecks<{ log_likelihoods: number[]; prior_weights: number[] }> = {
  // Spread evenly over their whole range, all but one of the likelihoods would be negligible.
  generator: fc
    .tuple(fc.constantFrom(0, -100, -1000), fc.array(candidate, { minLength: 2, maxLength: 8 }))
    .map(([offset, candidates]) => ({
      log_likelihoods: candidates.map(({ logLikelihood }) => Number((offset + logLikelihood).toFixed(4))),
      prior_weights: candidates.map(({ weight }) => weight),
    })),
};

export const jeffreys_scale_grade: TaskChecks<{ log_b: number }> = {
  accepts: ({ log_b }) => !JEFFREYS_THRESHOLDS.includes(Math.abs(log_b)),
};

export const figures: FigurePlan[] = [
  {
    title: "What each model in (d) predicts",
    x: { label: "d" },
    y: { label: "evidence" },
    truth: () => [
      curve("context", "M₀", underM0.pdf, -15, 15, 301),
      curve("true", "M₁", underM1.pdf, -15, 15),
      { type: "interval", role: "context", label: "measured", from: MEASURED, to: MEASURED },
    ],
  },
];
