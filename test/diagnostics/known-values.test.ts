import * as r from "bayes-grader/reference";
import { expect, test } from "vitest";
import { expectClose, expectRefusal } from "../reference/laws/index.ts";

/** Autoregressive chains, each `shift` above the last. Whole numbers tie, and are the same in any language. */
function wholeNumberChains(seed, rho, count, length, shift) {
  let state = seed;
  return r.range(count).map((chain) => {
    let x = 0;
    return r.range(length).map(() => {
      state = (state * 16807) % 2147483647;
      x = Math.round(rho * x) + (state % 41) - 20;
      return x + shift * chain + 100;
    });
  });
}

const diagnostics = [
  r.meanEss,
  r.bulkEss,
  r.tailEss,
  (c) => r.quantileEss(c, 0.3),
  r.rankRHat,
  r.monteCarloError,
];

// ess_mean, ess_bulk, ess_tail, ess_quantile, rhat and mcse_mean of posterior 1.4.0.
test.each([
  [
    [1, 0.53, 4, 100, 0],
    [51.75225988, 48.90736112, 145.7001607, 212.0937134, 1.063921898, 1.985362218],
  ],
  [
    [2, -0.61, 2, 51, 0],
    [200, 200, 104.9868766, 200, 1.139761878, 1.095882766],
  ],
  [
    [3, 0.93, 3, 40, 25],
    [7.324041315, 7.636190633, 13.42598045, 10.25268627, 1.404026593, 9.958141072],
  ],
  [
    [4, 0, 1, 64, 0],
    [82.84452023, 64.97492527, 48.07269056, 78.72736935, 1.002219208, 1.343097787],
  ],
  [
    [5, 0, 2, 30, 1],
    [42.31024404, 42.81068569, 55.16637478, 101.6044992, 1.033465219, 1.691449847],
  ],
  [
    [6, -0.31, 4, 24, 0],
    [190.2980384, 190.2980384, 114.4087737, 52.51166078, 1.028767782, 0.9141031022],
  ],
  [
    [7, 0.23, 2, 13, 0],
    [28.46843539, 27.49975946, 33.1250698, 24.97461929, 0.9322388398, 1.527522985],
  ],
  [
    [8, -0.937, 2, 80, 0],
    [352.6591972, 352.6591972, 47.26112774, 40.49882422, 1.134875386, 1.908935348],
  ],
  [
    [9, 0, 3, 36, 0],
    [134.2869718, 139.4462563, 82.34757194, 170.355519, 0.9865380251, 0.9879409639],
  ],
  [
    [10, 0.23, 2, 200, 2],
    [222.723371, 213.4782125, 337.5032769, 252.2941067, 1.003854957, 0.8180525888],
  ],
])("the chains %j have the diagnostics that R's posterior package gives", (recipe, expected) => {
  const chains = wholeNumberChains(...recipe);
  expectClose(
    diagnostics.map((diagnostic) => diagnostic(chains)),
    expected,
  );
});

test("a chain that never moves has no autocorrelation, though its mean is rounded", () => {
  expect(r.autocorrelation([0.1, 0.1, 0.1])).toEqual([Number.NaN, Number.NaN, Number.NaN]);
});

test.each([
  ["the number of draws must be", () => r.autocovariance([])],
  ["the draws must be finite", () => r.autocovariance([1, Infinity])],
  ["the number of draws in a chain must be a whole number from 12", () => r.quantileEss([r.range(11)], 0.5)],
  ["the chains must have the same length", () => r.rankRHat([r.range(4), r.range(5)])],
  ["the draws must be finite", () => r.rankRHat([[1, 2, 3, Number.NaN]])],
  ["the number of values must be", () => r.quantileOfSorted([], 0.5)],
  ["p must be between", () => r.quantileOfSorted([1], 2)],
])("refuses case %#: %s", (words, call) => expectRefusal(call, words));
