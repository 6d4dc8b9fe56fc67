import fc from "fast-check";
import { expect, test } from "vitest";
import { Lines } from "../../../grader/tasks/draws/input/lines.ts";

test("lines are those of splitting the text at every kind of line ending", () => {
  const text = fc.string({ unit: fc.constantFrom("\n", "\r", "1", "-", "a", " ") });
  const splits = fc.property(text, fc.integer({ min: 1, max: 12 }), (whole, most) => {
    const [lines, expected] = [new Lines(whole, most), whole.split(/\r\n?|\n/, most)];
    expect([...lines]).toEqual(expected);
    expect(expected.map((_, at) => lines.startsAsNumber(at))).toEqual(
      expected.map((line) => /^[-\d]/.test(line)),
    );
  });
  fc.assert(splits, { seed: 1, numRuns: 300 });
});
