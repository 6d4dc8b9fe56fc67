// known.json holds values from SciPy and mpmath, each computed by two methods.
import {
  bayesRule,
  beta,
  betaPredictive,
  positiveResult,
  probabilityAfterTestimony,
  requiredErrorRate,
  requiredLikelihoodRatio,
  updateBetaBinomial,
} from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, expectClose, expectRefusal } from "../laws/index.ts";
import known from "./known.json";

const chance = between(0.001, 0.999);
const screen = (prevalence, sensitivity, falsePositiveRate) =>
  positiveResult({ prevalence, sensitivity, falsePositiveRate });

describe("screening", () => {
  test("gives the known answers of 1.1", () => {
    const sensitivity = 0.05 * requiredLikelihoodRatio(1e-6, 0.99);
    const { c_feasible, ...numbers } = known["1.1"];
    expect(sensitivity <= 1).toBe(c_feasible);
    const answers = {
      b_p_positive: screen(0.01, 0.95, 0.05).probability,
      b_p_sick_given_positive: screen(0.01, 0.95, 0.05).sickProbability,
      c_required_sensitivity: sensitivity,
      c_best_possible_posterior: screen(1e-6, 1, 0.05).sickProbability,
      d_required_reliability: 1 - requiredErrorRate(1e-6, 0.99),
      d_one_minus_reliability: requiredErrorRate(1e-6, 0.99),
    };
    expectClose(answers, numbers);
  });

  test("reaches its target at the required error rate", () => {
    fc.assert(
      fc.property(chance, chance, (prevalence, target) => {
        const error = requiredErrorRate(prevalence, target);
        expectClose(screen(prevalence, 1 - error, error).sickProbability, target);
      }),
    );
  });

  test("refuses what is not a probability, and an impossible result", () => {
    expectRefusal(() => screen(0.1, 1.2, 0.1), "sensitivity and falsePositiveRate must be between 0 and 1");
    expectRefusal(() => screen(0, 1, 0), "impossible");
    expectRefusal(() => requiredErrorRate(0.1, 1), "prevalence and target must be strictly between");
  });
});

test("Bayes' rule gives the known answers of 1.2", () => {
  const [informed, lucky] = [
    [0.5, 1, 0],
    [0.5, 0.5, 0],
  ].map((opensC) => bayesRule([1, 1, 1], opensC).posterior);
  const answers = {
    a_p_win_stay: informed[0],
    a_p_win_switch: informed[1],
    b_p_win_stay: lucky[0],
    b_p_win_switch: lucky[1],
  };
  expectClose(answers, known["1.2"]);
});

test("a Twitter profile, as a test for being a top scientist, gives the known answers of 1.3", () => {
  for (const [amongTop, expected] of known["1.3"].fifth_of_all_scientists) {
    expectClose(screen(0.1, amongTop, (0.2 - 0.1 * amongTop) / 0.9).sickProbability, expected);
  }
  for (const [amongOthers, expected] of known["1.3"].fifth_of_top_scientists) {
    expectClose(screen(0.1, 0.2, amongOthers).sickProbability, expected);
  }
});

describe("testimony", () => {
  test("gives the known answers of 1.4", () => {
    expectClose(probabilityAfterTestimony(0.5, [0.8]), known["1.4"].p_true_after_a);
    expectClose(probabilityAfterTestimony(0.5, [0.8, 0.25]), known["1.4"].p_true_after_b);
  });

  test("can be heard one witness at a time, in any order", () => {
    fc.assert(
      fc.property(chance, chance, chance, (prior, a, b) => {
        expectClose(
          probabilityAfterTestimony(probabilityAfterTestimony(prior, [b]), [a]),
          probabilityAfterTestimony(prior, [a, b]),
        );
      }),
    );
  });

  test("survives thousands of witnesses who tell nothing", () => {
    expectClose(probabilityAfterTestimony(0.3, Array(5000).fill(0.5)), 0.3);
  });

  test("refuses what is not a probability", () => {
    expectRefusal(() => probabilityAfterTestimony(2, [0.5]), "prior must be between");
    expectRefusal(() => probabilityAfterTestimony(0.5, [-1]), "truthfulness must be between");
  });
});

test("the beta update gives the known answers of 1.5", () => {
  for (const [trials, successes, a, b, ...expected] of known["1.5"].posteriors) {
    const { posterior } = updateBetaBinomial(beta(a, b), { successes, trials });
    expectClose([posterior.mean, posterior.sd, betaPredictive(posterior, 1).pmf(1)], expected);
  }
});
