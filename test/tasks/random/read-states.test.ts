import { expect, test } from "vitest";
import { readStates } from "../../../grader/tasks/random/read-states.ts";

const scalar = { walkers: 1, coordinates: ["x"] };
const pair = { walkers: 1, coordinates: ["phi_1", "phi_a"] };
const read = (json, shape) => readStates(JSON.parse(json), shape);

test.each(["[1,2,3]", "[[1],[2],[3]]", "[[1,2,3]]", "[1,[2],[3]]", '{"theta":[1,2,3]}'])(
  "numbers as %s",
  (json) => {
    expect(read(json, scalar).states).toEqual([[1], [2], [3]]);
  },
);

test.each([
  "[[1,2],[3,4],[5,6]]",
  "[[1,3,5],[2,4,6]]",
  '{"V1":[1,3,5],"V2":[2,4,6]}',
  '{"step":[0,1,2],"Phi.A":[2,4,6],"phi1":[1,3,5]}',
  '[[1,2],{"a":3,"b":4},{"phi_a":6,"phi_1":5}]',
])("pairs as %s", (json) => {
  expect(JSON.stringify(read(json, pair).states)).toBe("[[1,2],[3,4],[5,6]]");
});

test("an ensemble may have its steps on any axis", () => {
  const block = (sizes, at, index = []) =>
    sizes.length === 0
      ? at(...index)
      : Array.from({ length: sizes[0] }, (_, i) => block(sizes.slice(1), at, [...index, i]));
  const value = (t, k, i) => 100 * t + 10 * k + i;
  const expected = block([4, 3, 2], value).map((state) => state.flat());
  for (const raw of [
    block([4, 3, 2], value),
    block([3, 4, 2], (k, t, i) => value(t, k, i)),
    block([3, 2, 4], (k, i, t) => value(t, k, i)),
  ]) {
    expect(readStates(raw, { ...pair, walkers: 3 }).states).toEqual(expected);
  }
});

test.each([
  ["[[1,2,3],0.4]", scalar, "a mixture of things"],
  ['"<function>"', scalar, "other than numbers"],
  [
    "[1,2,3]",
    pair,
    "It returned a list of 3 numbers. Return just one list, in which each entry is a list of 2 numbers.",
  ],
  ["[[1,2,3],[4,5,6]]", scalar, "an array of 2 by 3 numbers"],
])("%s is refused", (json, shape, message) => {
  expect(read(json, shape).problem).toContain(message);
});
