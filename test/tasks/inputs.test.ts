import fc from "fast-check";
import { expect, it } from "vitest";
import { argsInRanges, roundNumber } from "../../grader/tasks/inputs/arbitraries.ts";

const space = {
  sizes: { k: { min: 2, max: 6 } },
  parameters: {
    n: { type: "integer", min: 0, max: 1000, scale: "log" },
    heads: { type: "integer", min: 0, max: "n" },
    sd: { type: "real", min: 0.01, max: 100, scale: "log" },
    weights: { type: "vector", length: "k", of: { type: "real", min: -3, max: 3 } },
    table: { type: "matrix", rows: "k", columns: "k", of: { type: "integer", min: 1, max: 9 } },
  },
};

function expectInRange({ n, heads, sd, weights, table }) {
  expect([n, heads].every(Number.isInteger) && heads >= 0 && heads <= n && n <= 1000).toBe(true);
  expect(sd >= 0.01 && sd <= 100 && weights.every((x) => Math.abs(x) <= 3)).toBe(true);
  expect(weights.length >= 2 && weights.length <= 6).toBe(true);
  expect([table.length, ...table.map((row) => row.length)].every((k) => k === weights.length)).toBe(true);
}

it("generates and shrinks only within the ranges", () => {
  const arbitrary = argsInRanges(space);
  for (const args of fc.sample(arbitrary, 40)) {
    expectInRange(args);
    for (const { value } of arbitrary.shrink(args, undefined)) expectInRange(value);
  }
});

it("shrinks a failure to short lists of round numbers", () => {
  const holds = ({ n, heads, sd, weights }) =>
    heads < 2 || heads === n || sd < 1.2 || Math.min(...weights) >= 0;
  const { counterexample } = fc.check(fc.property(argsInRanges(space), holds));
  const [{ n, heads, sd, weights, table }] = counterexample;
  expect({ n, heads, sd, weights: weights.toSorted(), table: table.flat() }).toEqual({
    n: 3,
    heads: 2,
    sd: 2,
    weights: [-1, 0],
    table: [1, 1, 1, 1],
  });
});

it("spreads numbers evenly, or evenly over decades, and reaches both ends", () => {
  const share = (range, below) => fc.sample(roundNumber(range), 2000).filter((x) => x < below).length / 2000;
  expect(share({ min: 0, max: 1 }, 0.5)).toBeCloseTo(0.5, 1);
  expect(share({ min: 0.01, max: 100, scale: "log" }, 1)).toBeCloseTo(0.5, 1);
  expect(fc.sample(roundNumber({ min: 2, max: 7 }), 300)).toEqual(expect.arrayContaining([2, 7]));
});
