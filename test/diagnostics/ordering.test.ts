import fc from "fast-check";
import { expect, test } from "vitest";
import { rankNormalise, sortDraws } from "../../reference/diagnostics/index.ts";
import { standardNormalQuantile } from "../../reference/index.ts";

const listsOf = (item) => fc.array(item, { maxLength: 200, size: "max" });
const samples = fc.oneof(
  listsOf(fc.double({ noNaN: true })),
  listsOf(fc.integer({ min: -2, max: 2 })),
  listsOf(fc.integer({ min: -1e6, max: 1e6 })),
  listsOf(fc.integer({ min: 0, max: 99 }).map((steps) => steps * Number.MIN_VALUE)),
  // One outlier puts all the rest in one bucket.
  listsOf(fc.integer({ min: 0, max: 999 })).map((values) => [...values, 1e300]),
);
const withoutNegativeZero = (values) => Array.from(values, (x) => x + 0);

test("draws of any spread sort as with the built-in sort", () => {
  fc.assert(
    fc.property(samples, (values) => {
      const sorted = sortDraws([values.slice(0, 7), values.slice(7)]);
      expect(withoutNegativeZero(sorted)).toEqual(withoutNegativeZero(new Float64Array(values).sort()));
    }),
  );
});

test("normal scores follow their definition, whatever was ranked before", () => {
  fc.assert(
    fc.property(samples, (values) => {
      const rankOf = (x) =>
        (values.filter((y) => y < x).length + values.filter((y) => y <= x).length + 1) / 2;
      const scores = values.map((x) => standardNormalQuantile((rankOf(x) - 3 / 8) / (values.length + 1 / 4)));
      expect(rankNormalise([values])).toEqual([scores]);
    }),
  );
});

test("NaN sorts last", () => expect([...sortDraws([[3, Number.NaN, 1]])]).toEqual([1, 3, Number.NaN]));
