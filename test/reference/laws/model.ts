import { integrate, savageDickeyLogBayesFactor, sum } from "bayes-grader/reference";
import fc from "fast-check";
import { test } from "vitest";
import { expectCloseLogs } from "./close.ts";
import { landmarks } from "./distribution.ts";

const quantilesOf = (distribution) => [0.05, 0.5, 0.95].map(distribution.quantile);

/**
 * The laws of a Bayesian update. Call it inside a `describe`. The model is given by:
 * - `prior`, `batch`: arbitraries for a prior and for one batch of data;
 * - `update(prior, batch)`, which returns `{ posterior, logEvidence }`;
 * - `logLikelihood(theta, batch)`, written without `update`;
 * - `pool(batches)`: the one batch that holds all their data;
 * - `points(posterior)`, only where the parameter is a vector: the values at which to compare densities.
 */
export function updateLaws({ prior, batch, update, logLikelihood, pool, points, numRuns = 25 }) {
  const law = (name, data, check) =>
    test(name, () => fc.assert(fc.property(prior, data, check), { numRuns }));
  const probes = points ?? quantilesOf;
  const batches = fc.array(batch, { minLength: 2, maxLength: 4 });
  const inSteps = (belief, list) =>
    list.reduce(
      (before, data) => {
        const { posterior, logEvidence } = update(before.posterior, data);
        return { posterior, logEvidence: before.logEvidence + logEvidence };
      },
      { posterior: belief, logEvidence: 0 },
    );
  const expectSameDensity = (actual, expected) => {
    for (const theta of probes(expected)) expectCloseLogs(actual.logPdf(theta), expected.logPdf(theta));
  };

  law("has a posterior of prior times likelihood over evidence", batch, (belief, data) => {
    const { posterior, logEvidence } = update(belief, data);
    const logPdf = (theta) => belief.logPdf(theta) + logLikelihood(theta, data) - logEvidence;
    for (const theta of probes(posterior)) expectCloseLogs(posterior.logPdf(theta), logPdf(theta));
  });

  law("updates in steps as it does at once", batches, (belief, list) => {
    expectSameDensity(inSteps(belief, list).posterior, update(belief, pool(list)).posterior);
  });

  law("does not depend on the order of the data", batches, (belief, list) => {
    const [forwards, backwards] = [inSteps(belief, list), inSteps(belief, list.toReversed())];
    expectSameDensity(backwards.posterior, forwards.posterior);
    expectCloseLogs(backwards.logEvidence, forwards.logEvidence);
  });

  law("has a Savage-Dickey ratio equal to the ratio of evidences", batches, (belief, list) => {
    const { posterior, logEvidence } = inSteps(belief, list);
    for (const theta of probes(posterior)) {
      const logNullEvidence = sum(list.map((data) => logLikelihood(theta, data)));
      expectCloseLogs(savageDickeyLogBayesFactor(belief, posterior, theta), logNullEvidence - logEvidence);
    }
  });

  if (points) return;
  law("has as its evidence the integral of prior times likelihood", batch, (belief, data) => {
    const { posterior, logEvidence } = update(belief, data);
    const scaledJoint = (theta) => Math.exp(belief.logPdf(theta) + logLikelihood(theta, data) - logEvidence);
    const breakPoints = [...landmarks(posterior), posterior.support.lower];
    const ratio = integrate(scaledJoint, belief.support.lower, belief.support.upper, { breakPoints });
    expectCloseLogs(Math.log(ratio), 0, 1e-7);
  });
}

/** B₀₁ B₁₀ = 1 and B₀₁ B₁₂ = B₀₂, for `logBayesFactor(first, second, data)` and arbitraries for its arguments. */
export function bayesFactorLaws({ hypothesis, data, logBayesFactor }) {
  test("has B01 times B10 equal to 1", () => {
    fc.assert(
      fc.property(hypothesis, hypothesis, data, (h0, h1, x) => {
        expectCloseLogs(logBayesFactor(h0, h1, x), -logBayesFactor(h1, h0, x));
      }),
    );
  });

  test("has B01 times B12 equal to B02", () => {
    fc.assert(
      fc.property(hypothesis, hypothesis, hypothesis, data, (h0, h1, h2, x) => {
        expectCloseLogs(logBayesFactor(h0, h1, x) + logBayesFactor(h1, h2, x), logBayesFactor(h0, h2, x));
      }),
    );
  });
}
