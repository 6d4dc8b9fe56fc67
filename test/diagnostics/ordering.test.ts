import fc from "fast-check";
import { expect, test } from "vitest";
import { poolDraws } from "../../reference/diagnostics/chains.ts";
import {
  ascending,
  ascendingOrder,
  inOrder,
  orderOfDistances,
} from "../../reference/diagnostics/ordering.ts";
import { range } from "../../reference/numerics/arrays.ts";

const number = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ min: -1e6, max: 1e6, noNaN: true }));

test("the order of distances that is merged from the values' is that of sorting them", () => {
  const merges = fc.property(fc.array(number), number, (list, centre) => {
    const values = Float64Array.from(list);
    const distances = values.map((x) => Math.abs(x - centre));
    const order = orderOfDistances(ascendingOrder(values), distances);
    expect([...order.toSorted()]).toEqual(range(list.length));
    expect(inOrder(distances, order)).toEqual(distances.toSorted());
  });
  fc.assert(merges, { seed: 1 });
});

test("values are sorted, however they crowd or stray", () => {
  const values = fc.array(fc.oneof(number, fc.double({ noNaN: true })), { maxLength: 200, size: "max" });
  const sorts = fc.property(values, (list) => {
    const unsigned = Float64Array.from(list, (x) => x + 0);
    expect(ascending(unsigned)).toEqual(unsigned.toSorted());
  });
  fc.assert(sorts, { seed: 1 });
});

test("more chains can be pooled than a call can take as arguments", () => {
  const pooled = poolDraws(range(300_000).map((chain) => [chain]));
  expect([pooled.length, pooled.every((x, at) => x === at)]).toEqual([300_000, true]);
});
