import { expect, test } from "vitest";
import { seedFor } from "../../../../grader/marking/seeds.ts";
import { unlikelyWholes } from "../../../../grader/workflows/class/similarity/unlikely-whole.ts";
import { range, seededRandom } from "../../../../reference/index.ts";

const pairsIn = (works) =>
  [
    ...unlikelyWholes(
      works.map((work) => Uint32Array.from(work, (piece) => seedFor(0, `${piece}`))),
      { least: 15, runs: [3, 6] },
    ),
  ].map(({ first, second }) => [first, second]);

/** Each step is written in one of four ways, so a quarter of the class has any one line. */
const honestClass = (size, steps, random) =>
  range(size).map(() => range(steps).map((step) => `${step} ${Math.floor(4 * random())}`));

test("a copy with lines changed, added and dropped is found, though each of its lines is common", () => {
  const works = honestClass(300, 40, seededRandom(1));
  works[200] = works[7].flatMap(
    (line, at) => ({ 3: ["new"], 11: [], 19: [line, "added"], 30: ["other"] })[at] ?? line,
  );
  expect(pairsIn(works)).toEqual([[7, 200]]);
});

test("short work is not listed, however alike", () => {
  const works = honestClass(100, 14, seededRandom(2));
  works[1] = works[0];
  expect(pairsIn(works)).toEqual([]);
});

test("those who start from one template, and change it here and there, are not listed", () => {
  const random = seededRandom(3);
  const works = range(200).map((student) =>
    range(100).flatMap((step) => [
      student < 30 && random() < 0.8 ? step : random(),
      "return name",
      "name = 0",
    ]),
  );
  expect(pairsIn(works)).toEqual([]);
});
