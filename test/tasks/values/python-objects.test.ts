import { expect, test } from "vitest";
import { folderWith, grade } from "../../support/grade.ts";
import { condaPythonEnvironment } from "../../support/needs.ts";

const env = condaPythonEnvironment();
const pair = (first, second) =>
  `{ type: record, fields: { ${first}: { type: real }, ${second}: { type: real } } }`;
const TASKS = {
  beta: [pair("a", "b"), "[2, 6]", "stats.beta(np.int64(2), b=6.0)"],
  moments: [pair("mean", "variance"), "[1, 4]", "stats.norm(1, 2)"],
  rate: [pair("shape", "rate"), "[3, 4]", "stats.gamma(3, scale=1 / 4)"],
  joint: [
    "{ type: record, fields: { mean: { type: vector }, covariance: { type: matrix } } }",
    "[[1, 2], [[2, 1], [1, 2]]]",
    "stats.multivariate_normal([1, 2], [[2, 1], [1, 2]])",
  ],
  distances: ["{ type: vector }", "[1, 2]", "[1, 2] * u.Mpc"],
  modulus: ["{ type: real }", "42.5", "u.Magnitude(42.5)"],
  ratio: ["{ type: real }", "0.002", "2 * u.m / u.km"],
};
const each = (line) => Object.entries(TASKS).map(line).join("\n");

test.skipIf(!env)("SciPy's frozen distributions and astropy's quantities are answers", async () => {
  const cwd = folderWith({
    "course/1-objects/exercise.yaml": `title: T\nstatement: S\ntasks:\n${each(
      ([name, [returns]]) => `  - { name: ${name}, kind: value, points: 1, prompt: P, returns: ${returns} }`,
    )}`,
    "course/1-objects/solution.ts": each(([name, [, right]]) => `export const ${name} = ${right};`),
    "exercise-1.py": `import numpy as np, astropy.units as u\nfrom scipy import stats\n${each(
      ([name, [, , answer]]) => `${name} = ${answer}`,
    )}`,
  });
  expect((await grade(["1", "--course", "course"], { cwd, env })).stdout).toContain("Total 7/7");
});
