import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  between,
  continuousLaws,
  expectClose,
  expectCloseLogs,
  expectRefusal,
  listOf,
} from "../laws/index.ts";
import known from "./known.json";

describe("two dice", () => {
  const dice = known["4.2"];

  test("have the known sums", () => {
    const fair = r.diceSumDistribution(Array(6).fill(1 / 6));
    expectClose(fair, dice.p_sum_2_to_12);
    expect(fair).toHaveLength(dice.number_of_sums);
    expectClose(r.fairDiceSumProbability(6, dice.middle_sum), dice.max_probability);
    expectClose(r.diceSumDistribution(dice.loaded.given.faces), dice.loaded.p_sum_2_to_8);
  });

  test("follow the triangle when fair, which is zero beyond its ends", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 20 }), (faces) => {
        const triangle = r.range(2 * faces + 3).map((total) => r.fairDiceSumProbability(faces, total));
        expectClose(triangle, [0, 0, ...r.diceSumDistribution(Array(faces).fill(1 / faces)), 0, 0]);
      }),
    );
  });
});

describe("the multinomial expansion", () => {
  test("has the known example", () => {
    const { given, ...expected } = known["4.3"];
    const distribution = r.multinomial(given.n, given.p);
    const coefficient = Math.exp(r.logMultinomialCoefficient(given.counts));
    expectClose({ ...distribution, coefficient, probability: distribution.pmf(given.counts) }, expected);
    expectClose(Math.exp(r.logMultinomialTerm(given.counts, given.p)), expected.probability);
  });

  test("has terms that add up to the power of the sum", () => {
    fc.assert(
      fc.property(fc.nat(8), listOf(between(0.1, 3), 3), (n, weights) => {
        const combinations = r.range(n + 1).flatMap((i) => r.range(n + 1 - i).map((j) => [i, j, n - i - j]));
        const terms = combinations.map((counts) => r.logMultinomialTerm(counts, weights));
        expectCloseLogs(r.logSumExp(terms), n * Math.log(r.sum(weights)));
      }),
    );
  });
});

describe("Poisson counts", () => {
  test("have the known moments, masses and binomial limit", () => {
    const { given, binomial_limit, ...expected } = known["4.4"];
    const { sd, pmf } = r.poisson(given.mu);
    const moments = r.range(5).map((order) => r.poissonRawMoment(given.mu, order));
    expectClose({ sd, moments_0_to_4: moments, pmf_0_to_5: r.range(6).map(pmf) }, expected);
    for (const { given: trials, probability } of binomial_limit) {
      expectClose(r.binomial(trials.n, given.mu / trials.n).pmf(trials.x), probability);
    }
  });

  test("have the raw moments that summation gives", () => {
    fc.assert(
      fc.property(between(0, 20), fc.nat(8), (mean, order) => {
        const { pmf } = r.poisson(mean);
        expectClose(r.poissonRawMoment(mean, order), r.sum(r.range(120).map((k) => k ** order * pmf(k))));
      }),
    );
  });
});

describe("the posterior of a Poisson mean", () => {
  const oneSigma = 1 - 2 * r.standardNormalCdf(-1);
  const [counts, powers] = [fc.integer({ min: 2, max: 50 }), between(0, 1)];
  continuousLaws(
    fc.tuple(counts, powers).map((args) => r.poissonMeanPosterior(...args)),
    { numRuns: 5 },
  );

  test.each([
    ["flat_prior", undefined],
    ["jeffreys_root_prior", 0.5],
    ["one_over_rate_prior", 1],
  ])("has the known summaries for five photons: %s", (name, power) => {
    const posterior = r.poissonMeanPosterior(5, power);
    const ends = (interval, level) => Object.values(interval(posterior, level));
    const summary = {
      ...posterior,
      median: posterior.quantile(0.5),
      equal_tailed_68: ends(r.equalTailedInterval, oneSigma),
      equal_tailed_95: ends(r.equalTailedInterval, 0.95),
      hpd_68: ends(r.hpdInterval, oneSigma),
      hpd_95: ends(r.hpdInterval, 0.95),
    };
    expectClose(summary, known["3.7"][name]);
  });

  test("is proportional to prior times likelihood", () => {
    fc.assert(
      fc.property(counts, powers, between(0.1, 50), (count, power, mean) => {
        const { logPdf } = r.poissonMeanPosterior(count, power);
        const logJoint = (mu) => r.poisson(mu).logPmf(count) - power * Math.log(mu);
        expectCloseLogs(logPdf(mean) - logPdf(1), logJoint(mean) - logJoint(1));
      }),
    );
  });
});

test.each([
  ["faces must add up to 1", () => r.diceSumDistribution([0.5, 0.6])],
  ["the number of faces must be", () => r.fairDiceSumProbability(0, 2)],
  ["total must be", () => r.fairDiceSumProbability(6, 2.5)],
  ["counts and weights must have", () => r.logMultinomialTerm([1], [1, 1])],
  ["weights must be", () => r.logMultinomialTerm([1], [-1])],
  ["mean must be", () => r.poissonRawMoment(-1, 1)],
  ["order must be", () => r.poissonRawMoment(1, 0.5)],
  ["count must be", () => r.poissonMeanPosterior(1.5)],
  ["the prior's power must be", () => r.poissonMeanPosterior(1, -Infinity)],
  ["improper", () => r.poissonMeanPosterior(0, 1)],
])("refuses case %#: %s", (words, call) => expectRefusal(call, words));
