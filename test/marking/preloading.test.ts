import { expect, test } from "vitest";
import { python } from "../../grader/languages/python/language.ts";
import { isWorthPreloading } from "../../grader/marking/preloading.ts";
import { DEFAULT_SEED } from "../../grader/marking/seeds.ts";
import { folderWith } from "../support/grade.ts";

const [SLOW, QUICK] = ["from scipy import stats", "import math"];

test.each([
  ["two files of the student's", [QUICK, QUICK], [QUICK, QUICK], DEFAULT_SEED, true],
  ["solutions whose values are stored", [SLOW], [SLOW, SLOW], DEFAULT_SEED, false],
  ["SciPy in two solutions", [QUICK], [SLOW, SLOW], 5, true],
  ["SciPy in the student's file and a solution", [SLOW], [SLOW, QUICK], 5, true],
  ["SciPy in one solution alone", [QUICK], [SLOW, QUICK], 5, false],
])("whether a fork server pays for %s", (_, work, solutions, seed, pays) => {
  const compiledFolder = folderWith(
    Object.fromEntries(solutions.map((code, id) => [`${id}/files/solution.py`, code])),
  );
  const assignments = solutions.map((_, id) => {
    const own = id % work.length;
    return {
      exercise: {
        id: `${id}`,
        solutionFile: "solution.py",
        tasks: [{ kind: "function", name: "f", parameters: {} }],
      },
      candidates: [
        { file: { path: `${own}.py`, language: python, cells: [{ code: work[own] }] }, answered: ["f"] },
      ],
    };
  });
  expect(isWorthPreloading(assignments, { compiledFolder }, seed)).toBe(pays);
});
