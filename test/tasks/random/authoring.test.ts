import { describe, expect, test } from "vitest";
import { translateLogDensity } from "../../../grader/tasks/formulas/translate.ts";
import { prepareSettings } from "../../../grader/tasks/random/prepare.ts";
import { call, inEach, lines, open } from "../../execution/runner/support.ts";

describe("a function argument", () => {
  const evaluate = async (ending, code, density) => {
    const calls = [{ args: [translateLogDensity(density)] }];
    return (await call(open(ending, code), "f", { parameters: [{ type: "function" }], calls }))[0];
  };

  test.each(
    inEach({
      py: lines(
        "import numpy as np",
        "def f(g): return [g([2, 3]), g((2.0, 3.0)), g(np.array([[2], [3]])), g([-1, 3]), g([2, 5])]",
      ),
      R: "f <- function(g) c(g(c(2, 3)), g(list(a = 2, b = 3)), g(cbind(2:3)), g(c(-1, 3)), g(c(2, 5)))",
      js: "const f = (g) => [g([2, 3]), g([2, 3]), g(Float64Array.of(2, 3)), g([-1, 3]), g([2, 5])];",
    }),
  )("takes any sequence in .%s, and is minus infinity outside its support", async (ending, code) => {
    const density = {
      variables: ["lambda", "in"],
      formula: "-lambda^2 + 2^-in - (-in)^2 / 3 / lambda + ln(lambda) * max(pi, sqrt(abs(-in)))",
      support: { lambda: { min: 0 }, in: { min: -5, max: 5 } },
    };
    const value = expect.closeTo(-4 + 1 / 8 - 1.5 + Math.LN2 * Math.PI, 12);
    expect(await evaluate(ending, code, density)).toEqual([value, value, value, -Infinity, -Infinity]);
  });

  test.each(
    inEach({
      py: "import numpy as np\ndef f(g): return [g(3), g([3.0]), g(np.float32(3)), g(np.array(3.0))]",
      R: "f <- function(g) c(g(3), g(list(3)), g(3L), g(matrix(3)))",
      js: "const f = (g) => [g(3), g([3]), g(3), g(Float32Array.of(3))];",
    }),
  )("of one variable also takes a bare number in .%s", async (ending, code) => {
    expect(await evaluate(ending, code, { variables: ["x"], formula: "-x^2" })).toEqual([-9, -9, -9, -9]);
  });
});

describe("a faulty setting is refused with its remedy", () => {
  const normal = { distribution: "normal", mean: 0, sd: 1 };
  const logTarget = { variables: ["x"], formula: "-x^2 / 2" };
  const args = { log_target: logTarget, n_steps: 10 };
  const parameters = { log_target: { type: "function" }, x0: { type: "real" }, n_steps: { type: "integer" } };
  const withDensity = (change) => ({ args: { ...args, log_target: { ...logTarget, ...change } } });
  const independent = (count) => ({ distribution: "independent", of: Array(count).fill(normal) });
  const starting = (type) => ({ parameters: { ...parameters, x0: { type } } });

  test.each([
    ["either a target or x0", { target: undefined }],
    ["either a target or x0", { args: { ...args, x0: 1 } }],
    ["steps is not one of", { args: { ...args, steps: 1 } }],
    ["needs a value for n_steps", { args: { log_target: logTarget } }],
    ["whole number from 3 up", { args: { ...args, n_steps: 1 } }],
    ["needs variables and a formula", { args: { ...args, log_target: 1 } }],
    ["not one of this formula's symbols", withDensity({ formula: "y" })],
    ["cannot use lnGamma", withDensity({ formula: "lgamma(x)" })],
    ["support names y", withDensity({ support: { y: { min: 0 } } })],
    ["Make it a vector", { target: independent(2) }],
    ["cannot be told from its columns", { target: independent(11) }, starting("vector")],
    ["give walkers", {}, starting("matrix")],
    ["names 2 coordinates", {}, { coordinates: ["a", "b"] }],
    [
      "every setting needs a target",
      { target: undefined, args: { ...args, x0: 1 } },
      { judged_by: "target" },
    ],
    [
      "In setting 1 of walk",
      { target: { distribution: "multivariate_normal", mean: [0], covariance: [[-1]] } },
    ],
  ])("%s", (message, setting, fields = {}) => {
    const task = {
      kind: "chain",
      name: "walk",
      parameters,
      settings: [{ args, target: normal, ...setting }],
      ...fields,
    };
    expect(() => prepareSettings(task)).toThrow(message);
  });
});
