import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, expectClose, expectRefusal, listOf } from "../laws/index.ts";
import known from "./known.json";

const weights = listOf(between(0.01, 1), 3);
const rows = fc.array(weights, { minLength: 1, maxLength: 5 });

test("the allergy test has the known probabilities", () => {
  const { posterior, evidence } = r.bayesRule([0.01, 0.99], [0.8, 0.1]);
  expectClose({ p_positive: evidence, p_allergic: posterior[0], p_not_allergic: posterior[1] }, known["3.1"]);
});

test("a joint table is its marginal times its conditional", () => {
  fc.assert(
    fc.property(weights, listOf(weights.map(r.normalise), 3), (masses, conditional) => {
      const marginal = r.normalise(masses);
      const joint = conditional.map((row, i) => row.map((p) => p * marginal[i]));
      expectClose(r.rowMarginal(joint), marginal);
      expectClose(r.conditionOnRows(joint), conditional);
    }),
  );
});

describe("many doors", () => {
  test.each(known["3.5"].games)(
    "have the known chances for $given",
    ({ given, p_win_stay, p_win_switch }) => {
      expectClose(r.manyDoorsChances(given.doors, given.opened), {
        staying: p_win_stay,
        switching: p_win_switch,
      });
    },
  );

  test("follow from Bayes' rule on the host's choice of doors", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(30), (othersClosed, opened) => {
        const doors = 1 + othersClosed + opened;
        const logs = [
          -r.logChoose(doors - 1, opened),
          ...Array(othersClosed).fill(-r.logChoose(doors - 2, opened)),
        ];
        const [staying, switching] = r.normaliseLogs(logs);
        expectClose(r.manyDoorsChances(doors, opened), { staying, switching });
      }),
    );
  });
});

describe("iterated updating", () => {
  test("has the known example", () => {
    const { given, posteriors } = known["4.5"];
    expectClose(r.iteratedPosteriors(given.priors, given.likelihoods), posteriors);
    expect(r.survivingTheoryCounts(given.priors, given.likelihoods)).toEqual([3, 2, 2]);
  });

  test("takes each posterior as the next prior, and ends alike in any order", () => {
    fc.assert(
      fc.property(weights, rows, (prior, likelihoods) => {
        const steps = r.iteratedPosteriors(prior, likelihoods);
        expectClose(
          steps,
          likelihoods.map((row, i) => r.bayesRule(steps[i - 1] ?? prior, row).posterior),
        );
        expectClose(r.iteratedPosteriors(prior, likelihoods.toReversed()).at(-1), steps.at(-1));
      }),
    );
  });

  test("lets a theory recover from odds too long for a double", () => {
    const likelihoods = [
      [1e-300, 1],
      [1e-300, 1],
      [1, 1e-300],
      [1, 1e-300],
    ];
    expectClose(r.iteratedPosteriors([1, 3], likelihoods).at(-1), [0.25, 0.75]);
    expect(r.survivingTheoryCounts([1, 3], likelihoods)).toEqual([2, 2, 2, 2]);
  });

  test("reports when no theory survives", () => {
    expect(
      r.survivingTheoryCounts(
        [1, 1, 0],
        [
          [0, 1, 1],
          [1, 0, 1],
          [1, 1, 1],
        ],
      ),
    ).toEqual([1, 0, 0]);
    expectRefusal(() => r.iteratedPosteriors([1, 0], [[0, 1]]), "impossible under every hypothesis");
  });
});

test.each([
  ["the joint probabilities must add up", () => r.rowMarginal([[0.5, 0.6]])],
  ["the table's rows must have", () => r.conditionOnRows([[0.5, 0.25], [0.25]])],
  ["at least one weight", () => r.conditionOnRows([[1], [0]])],
  ["opened must be", () => r.manyDoorsChances(3, -1)],
  ["doors must be a whole number from 4 up", () => r.manyDoorsChances(3, 2)],
  ["prior and likelihoods must have", () => r.survivingTheoryCounts([1, 1], [[1]])],
  ["likelihoods must be", () => r.iteratedPosteriors([1], [[-1]])],
])("refuses case %#: %s", (words, call) => expectRefusal(call, words));
