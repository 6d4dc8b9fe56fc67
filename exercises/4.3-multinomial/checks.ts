import { fc, roundNumber, type TaskChecks } from "bayes-grader/authoring";
import { normalise, sum } from "bayes-grader/reference";

export const multinomial_coefficient: TaskChecks<{ counts: number[] }, number> = {
  laws: {
    "ignores the order of the counts": async ({ args: { counts }, output, call }) =>
      Math.abs((await call({ counts: counts.toReversed() })) - output) <= 1e-6 * Math.abs(output)
        ? undefined
        : "Reversing the list of counts changes your result, but it only renames the factors.",
  },
};

export const multinomial_covariance_matrix: TaskChecks<{ n: number; p: number[] }, number[][]> = {
  generator: fc.record({
    n: roundNumber({ min: 1, max: 100, integer: true }),
    p: fc
      .array(roundNumber({ min: 1, max: 9, integer: true }), { minLength: 2, maxLength: 5 })
      .map(normalise),
  }),
  laws: {
    "has rows that add up to zero": ({ output }) =>
      output.every((row) => Math.abs(sum(row)) < 1e-4)
        ? undefined
        : "A row adds up to the covariance of one count with the sum of all the counts. Yours are not 0.",
  },
};
