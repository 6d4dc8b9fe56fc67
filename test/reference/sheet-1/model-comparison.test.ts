import {
  beta,
  breakEvenSd,
  coinBiasLogBayesFactor,
  coinBiasLogBayesFactorBound,
  fairCoinPValues,
  headsBelowBayesFactor,
  logBayesFactorOfTwoMeans,
  normal,
  posteriorProbability,
  savageDickeyLogBayesFactor,
  updateBetaBinomial,
  zeroValueLogBayesFactor,
} from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectClose, expectCloseLogs, expectRefusal, logBetween } from "../laws/index.ts";
import known from "./known.json";

describe("the bias of a coin", () => {
  const tosses = { successes: 140, trials: 250 };
  const sample = fc
    .tuple(fc.nat(300), fc.integer({ min: 1, max: 300 }))
    .map(([heads, tails]) => ({ successes: heads, trials: heads + tails }));
  const prior = fc.tuple(logBetween(0.3, 100), logBetween(0.3, 100)).map(([a, b]) => beta(a, b));

  test("gives the known answers of 1.8", () => {
    const logB = coinBiasLogBayesFactor(tosses);
    const answers = {
      bayes_factor_biased_over_fair: Math.exp(logB),
      bayes_factor_fair_over_biased: Math.exp(-logB),
      ln_bayes_factor_biased_over_fair: logB,
      p_fair: posteriorProbability(-logB),
      p_value_one_sided: fairCoinPValues(tosses).upperTail,
      p_value_two_sided: fairCoinPValues(tosses).twoSided,
      p_value_two_sided_normal_approx: 2 * normal(125, Math.sqrt(62.5)).survival(140),
      max_likelihood_ratio: Math.exp(coinBiasLogBayesFactorBound(tosses)),
      heads_range_favouring_fair: Object.values(headsBelowBayesFactor(250, 0)),
      heads_range_without_strong_bias: Object.values(headsBelowBayesFactor(250, 5)),
      symmetric_beta_priors: known["1.8"].symmetric_beta_priors.map(([a]) => [
        a,
        Math.exp(coinBiasLogBayesFactor(tosses, beta(a, a))),
      ]),
    };
    expectClose(answers, known["1.8"]);
  });

  test("is the inverse of the Savage-Dickey ratio, and within the bound", () => {
    fc.assert(
      fc.property(sample, prior, (data, belief) => {
        const { posterior } = updateBetaBinomial(belief, data);
        const logB = coinBiasLogBayesFactor(data, belief);
        expectCloseLogs(logB, -savageDickeyLogBayesFactor(belief, posterior, 0.5));
        expect(logB).toBeLessThanOrEqual(coinBiasLogBayesFactorBound(data) + 1e-9);
      }),
    );
  });

  test("stays finite for a million tosses", () => {
    expectClose(coinBiasLogBayesFactor({ successes: 1e6, trials: 1e6 }), 1e6 * Math.LN2 - Math.log(1e6 + 1));
  });

  test("has a two-sided p-value that treats tails like heads, and stops at 1", () => {
    expectClose(fairCoinPValues({ successes: 110, trials: 250 }).twoSided, known["1.8"].p_value_two_sided);
    expect(fairCoinPValues({ successes: 5, trials: 10 }).twoSided).toBe(1);
  });

  test("counts every number of heads under a threshold that none reaches", () => {
    expect(headsBelowBayesFactor(4, 10)).toEqual({ lower: 0, upper: 4 });
  });

  test("refuses impossible counts", () => {
    for (const f of [coinBiasLogBayesFactor, coinBiasLogBayesFactorBound, fairCoinPValues]) {
      expectRefusal(() => f({ successes: 3, trials: 2 }), "trials must be a whole number from 3");
      expectRefusal(() => f({ successes: 0.5, trials: 2 }), "successes must be a whole number");
    }
    expectRefusal(() => coinBiasLogBayesFactorBound({ successes: 0, trials: 0 }), "from 1 up");
    expectRefusal(() => headsBelowBayesFactor(-1, 0), "trials must be");
    expectRefusal(() => headsBelowBayesFactor(10, -5), "no count of heads");
  });
});

test("two point hypotheses give the known answers of 1.9", () => {
  const both = (logB) => ({ bayes_factor_einstein_over_newton: Math.exp(logB), ln_bayes_factor: logB });
  const answers = (einstein) => {
    const [eddington, crommelin] = [
      [1.61, 0.4],
      [1.98, 0.16],
    ].map(([xbar, sigma]) => logBayesFactorOfTwoMeans(einstein, einstein / 2, { xbar, sigma, n: 1 }));
    return { eddington: both(eddington), crommelin: both(crommelin), combined: both(eddington + crommelin) };
  };
  expectClose({ ...answers(1.74), if_einstein_is_1_75: answers(1.75) }, known["1.9"]);
});

describe("the Occam factor", () => {
  const factors = (width) => {
    const logB = zeroValueLogBayesFactor(0.7, 0.05, width);
    return {
      bayes_factor_no_lambda_over_lambda: Math.exp(logB),
      bayes_factor_lambda_over_no_lambda: Math.exp(-logB),
      ln_bayes_factor_no_lambda_over_lambda: logB,
      log10_bayes_factor_no_lambda_over_lambda: logB / Math.LN10,
    };
  };
  const withBreakEven = (width) => ({
    ...factors(width),
    break_even_sd: breakEvenSd(0.7, width),
    break_even_n_sigma: 0.7 / breakEvenSd(0.7, width),
  });

  test("gives the known answers of 1.10", () => expectClose(factors(2), known["1.10"]));

  test("gives the known answers of 1.11", () => {
    const answers = {
      ...withBreakEven(0.7e120),
      break_even_n_sigma_ignoring_prefactor: Math.sqrt(2 * Math.log(1e120)),
      if_prior_top_is_1e120: withBreakEven(1e120),
      anthropic_cut_100: factors(100),
      anthropic_cut_1000: factors(1000),
    };
    expectClose(answers, known["1.11"]);
  });

  test("is balanced by the misfit at the break-even sd", () => {
    fc.assert(
      fc.property(logBetween(0.01, 100), logBetween(4.2, 1e300), (mean, ratio) => {
        expectCloseLogs(zeroValueLogBayesFactor(mean, breakEvenSd(mean, mean * ratio), mean * ratio), 0);
      }),
    );
  });

  test("has no break-even point for a narrow prior, or a mean of zero", () => {
    expectRefusal(() => breakEvenSd(1, 4.1), "at every sd");
    expectRefusal(() => breakEvenSd(0, 10), "mean must be positive");
  });
});
