import { fc, roundNumber, type TaskChecks } from "bayes-grader/authoring";
import { sum } from "bayes-grader/reference";

type Evidence = { priors: number[]; likelihoods: number[][] };

export const iterate_theories: TaskChecks<Evidence, number[][]> = {
  laws: {
    "is normalised": ({ output }) => {
      const step = output.findIndex((row) => Math.abs(sum(row) - 1) > 1e-4);
      return step < 0 ? undefined : `Your posteriors after step ${step + 1} do not add up to 1.`;
    },
  },
};

/** Tenths up to `most`, of which one in five is zero: often enough that whole lists of theories die out. */
const oftenZero = (most: number, length: number) =>
  fc.array(
    roundNumber({ min: -2.5 * most, max: 10 * most, integer: true }).map(
      (tenths) => Math.max(tenths, 0) / 10,
    ),
    { minLength: length, maxLength: length },
  );

export const surviving_theory_counts: TaskChecks<Evidence, number[]> = {
  generator: fc.integer({ min: 2, max: 5 }).chain((theories) =>
    fc.record({
      priors: oftenZero(4, theories),
      likelihoods: fc.array(oftenZero(1, theories), { minLength: 2, maxLength: 6 }),
    }),
  ),
  accepts: ({ priors }) => sum(priors) > 0,
};
