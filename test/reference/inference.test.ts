import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bayesFactorLaws,
  between,
  expectClose,
  expectCloseLogs,
  listOf,
  logBetween,
  updateLaws,
} from "./laws/index.ts";

const total = (batches, field) => r.sum(batches.map((batch) => batch[field]));
const pairOf = (factory, first, second) => fc.tuple(first, second).map((values) => factory(...values));

describe("finitely many hypotheses", () => {
  const weights = listOf(between(0.01, 5), 4);

  test("the posterior odds are the prior odds times the likelihood ratio", () => {
    fc.assert(
      fc.property(weights, weights, (prior, likelihoods) => {
        const { posterior, evidence } = r.bayesRule(prior, likelihoods);
        expectClose(r.sum(posterior), 1);
        expectClose(posterior[0] / posterior[3], (prior[0] * likelihoods[0]) / (prior[3] * likelihoods[3]));
        expectClose(evidence, r.dot(prior, likelihoods) / r.sum(prior));
      }),
    );
  });

  test("likelihoods too small for a double still count", () => {
    const { posterior, logEvidence } = r.updateHypotheses([1, 1, 0], [-5000, -5000 + Math.log(3), 0]);
    expectClose(posterior, [0.25, 0.75, 0]);
    expectCloseLogs(logEvidence, -5000 + Math.LN2);
  });

  test("a Bayes factor gives the posterior that Bayes' rule does", () => {
    fc.assert(
      fc.property(logBetween(1e-42, 1e78), between(0, 1), (factor, p0) => {
        const [expected] = r.bayesRule([p0, 1 - p0], [factor, 1]).posterior;
        expectClose(r.posteriorProbability(Math.log(factor), p0), expected);
        expectClose(r.probabilityFromOdds(r.oddsFromProbability(p0) * factor), expected);
      }),
    );
  });
});

describe("the normal mean", () => {
  const prior = pairOf(r.normal, between(-5, 5), logBetween(0.1, 30));
  const batch = fc.record({
    xbar: between(-5, 5),
    n: fc.integer({ min: 1, max: 50 }),
    sigma: fc.constant(1.7),
  });
  updateLaws({
    prior,
    batch,
    update: r.updateNormalMean,
    logLikelihood: (mu, { xbar, n, sigma }) => r.normalLogPdf(xbar, mu, sigma / Math.sqrt(n)),
    pool: (batches) => {
      const n = total(batches, "n");
      return { xbar: r.sum(batches.map((b) => b.n * b.xbar)) / n, n, sigma: 1.7 };
    },
  });
  bayesFactorLaws({ hypothesis: between(-5, 5), data: batch, logBayesFactor: r.logBayesFactorOfTwoMeans });

  test("the flat prior is the limit of a wide one, and a point alternative of a narrow one", () => {
    fc.assert(
      fc.property(batch, between(-5, 5), between(-5, 5), (sample, mu0, mu1) => {
        const { mean, sd } = r.updateNormalMean(r.normal(mu0, 1e7), sample).posterior;
        expectClose(r.normalMeanFlatPosterior(sample), { mean, sd }, 1e-9, 1e-9);
        const narrow = r.logBayesFactorOfPointNull(mu0, r.normal(mu1, 1e-9), sample);
        expectCloseLogs(r.logBayesFactorOfTwoMeans(mu0, mu1, sample), narrow);
      }),
    );
  });
});

describe("the upper limit of a uniform", () => {
  const prior = pairOf(r.pareto, logBetween(0.5, 10), logBetween(0.1, 30));
  updateLaws({
    prior,
    batch: fc.array(between(0, 20), { maxLength: 6 }),
    update: r.updateUniformPareto,
    logLikelihood: (theta, data) => r.sum(data.map(r.uniform(0, theta).logPdf)),
    pool: (batches) => batches.flat(),
  });

  test("the predictive density is the evidence of one datum", () => {
    fc.assert(
      fc.property(prior, between(0, 40), (belief, x) => {
        fc.pre(x !== belief.scale);
        const { logEvidence } = r.updateUniformPareto(belief, [x]);
        expectCloseLogs(r.uniformParetoPredictive(belief).logPdf(x), logEvidence);
      }),
    );
  });
});

const betas = pairOf(r.beta, logBetween(0.5, 50), logBetween(1, 50));
const binomialData = {
  batch: pairOf(
    (successes, failures) => ({ successes, trials: successes + failures }),
    fc.nat(40),
    fc.nat(40),
  ),
  logLikelihood: (theta, { successes, trials }) => r.binomial(trials, theta).logPmf(successes),
  pool: (batches) => ({ successes: total(batches, "successes"), trials: total(batches, "trials") }),
};

describe("a chance of success under a beta prior", () => {
  updateLaws({ ...binomialData, prior: betas, update: r.updateBetaBinomial });

  test("a million tosses under a uniform prior have evidence 1 / (n + 1)", () => {
    const { logEvidence } = r.updateBetaBinomial(r.beta(1, 1), { successes: 400_000, trials: 1e6 });
    expectCloseLogs(logEvidence, -Math.log(1e6 + 1));
  });
});

describe("a chance of success under a mixture of betas", () => {
  const prior = pairOf(r.mixture, listOf(betas, 2), listOf(between(0.05, 1), 2));
  updateLaws({ ...binomialData, prior, update: r.updateBetaMixture, numRuns: 12 });

  test("the predictive probability of a count is its evidence", () => {
    const agrees = fc.property(prior, binomialData.batch, (belief, sample) => {
      const predictive = r.betaMixturePredictive(belief, sample.trials);
      expectCloseLogs(predictive.logPmf(sample.successes), r.updateBetaMixture(belief, sample).logEvidence);
    });
    fc.assert(agrees, { numRuns: 20 });
  });
});

describe("category probabilities under a Dirichlet prior", () => {
  updateLaws({
    prior: listOf(logBetween(0.3, 20), 3).map(r.dirichlet),
    batch: listOf(fc.nat(20), 3),
    update: r.updateDirichletMultinomial,
    logLikelihood: (p, counts) => r.multinomial(r.sum(counts), p).logPmf(counts),
    pool: (batches) => [0, 1, 2].map((category) => total(batches, category)),
    points: (posterior) => [posterior.mean, [0.2, 0.7, 0.1]],
  });

  test("with two categories the evidence is the beta-binomial's", () => {
    const { logEvidence } = r.updateDirichletMultinomial(r.dirichlet([2.5, 4]), [7, 3]);
    expectCloseLogs(logEvidence, r.betaBinomial(10, 2.5, 4).logPmf(7));
  });
});

describe("a Poisson rate under a gamma prior", () => {
  updateLaws({
    prior: pairOf(r.gamma, logBetween(0.5, 50), logBetween(0.01, 10)),
    batch: fc.record({ count: fc.nat(100), exposure: logBetween(0.1, 20) }),
    update: r.updateGammaPoisson,
    logLikelihood: (rate, { count, exposure }) => r.poisson(rate * exposure).logPmf(count),
    pool: (batches) => ({ count: total(batches, "count"), exposure: total(batches, "exposure") }),
  });
});

test("Savage-Dickey holds at the edge of the prior, and gives zero outside the posterior", () => {
  expectCloseLogs(r.savageDickeyLogBayesFactor(r.uniform(0, 2), r.exponential(3), 0), Math.log(6));
  expect(r.savageDickeyLogBayesFactor(r.uniform(0, 2), r.uniform(1, 2), 0.5)).toBe(-Infinity);
});
