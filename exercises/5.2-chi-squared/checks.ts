import { fc, type Law, roundNumber, type TaskChecks } from "bayes-grader/authoring";
import { dot } from "bayes-grader/reference";

type Comparison = { data: number[]; model: number[]; covariance: number[][] };

const reading = roundNumber({ min: -5, max: 5 });
const loading = fc.integer({ min: -2, max: 2 });

/** A data point whose error is its own noise plus whole multiples of three noises that all points share. */
const point = fc.record({
  loadings: fc.tuple(loading, loading, loading),
  ownVariance: fc.integer({ min: 1, max: 4 }),
  datum: reading,
  prediction: reading,
});

/** Every such covariance is positive definite, so shrinking can drop points and zero loadings freely. */
const generator: fc.Arbitrary<Comparison> = fc
  .tuple(fc.constantFrom(1, 4, 10), fc.array(point, { minLength: 2, maxLength: 6 }))
  .map(([divisor, points]) => ({
    data: points.map(({ datum }) => datum),
    model: points.map(({ prediction }) => prediction),
    covariance: points.map((a) =>
      points.map((b) => (dot(a.loadings, b.loadings) + (a === b ? a.ownVariance : 0)) / divisor),
    ),
  }));

const ignoresOrder: Law<Comparison, number> = async ({ args, output, call }) => {
  const reversed = await call({
    data: args.data.toReversed(),
    model: args.model.toReversed(),
    covariance: args.covariance.map((row) => row.toReversed()).reverse(),
  });
  return Math.abs(reversed - output) > 1e-6 * (1 + Math.abs(output))
    ? "Listing the same points in reverse order changes your result."
    : undefined;
};

export const chi_squared: TaskChecks<Comparison, number> = {
  generator,
  laws: {
    "is never negative": ({ output }) => (output < -1e-9 ? "Chi-squared cannot be negative." : undefined),
    "ignores the order of the data": ignoresOrder,
  },
};

export const correlated_log_likelihood: TaskChecks<Comparison, number> = {
  generator,
  laws: { "ignores the order of the data": ignoresOrder },
};
