import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grade, writeFiles } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

const EXERCISE = `title: T
statement: T
tasks:
  - name: mixture_mean
    kind: function
    points: 1
    prompt: The weights add up to 1, and the first mean is above 2.
    runs: 25
    sizes: { k: { min: 1, max: 6 } }
    parameters:
      weights: { type: vector, length: k, of: { type: real, min: 0.1, max: 5 } }
      means: { type: vector, length: k, of: { type: real, min: 0, max: 9 } }
      offset: { type: real }
  - name: any_interval
    kind: function
    judged_by: laws
    points: 1
    prompt: Any interval that holds 90% of a uniform on (0, w).
    runs: 10
    parameters: { w: { type: real, min: 1, max: 10 } }
    returns: { type: record, fields: { lower: { type: real }, upper: { type: real } } }
  - name: treated_total
    kind: function
    points: 1
    prompt: The sum of y over the treated rows. The first row is one.
    runs: 10
    sizes: { n: { min: 1, max: 3 } }
    parameters:
      trial:
        type: table
        rows: n
        columns: { y: { type: real, min: 1, max: 9 }, arm: { type: label, of: [control, treated] } }
`;
const SOLUTION = `
export const mixture_mean = (weights, means, offset) => weights.reduce((sum, w, i) => sum + w * means[i], offset);
export const any_interval = (w) => ({ lower: 0, upper: 0.9 * w });
export const treated_total = (rows) => rows.reduce((sum, { y, arm }) => sum + (arm === "treated" ? y : 0), 0);`;

const CHECKS = {
  py: `import random

def normalised(args):
    return {"weights": args["weights"] / args["weights"].sum(), "offset": random.random()}

def shifts(args, output, call):
    if abs(call({"means": args["means"] + 1}) - output - 1) > 1e-9:
        return "Adding 1 to every mean must add 1."

def mass(args, output):
    if abs(output["upper"] - output["lower"] - 0.9 * args["w"]) > 1e-9:
        return "It does not hold 90%."

def first_treated(args):
    args["trial"].loc[0, "arm"] = "treated"
    return args

checks = {
    "treated_total": {"generator": first_treated},
    "mixture_mean": {"generator": normalised, "accepts": lambda args: args["means"][0] > 2, "laws": {"shifts": shifts}},
    "any_interval": {"laws": {"mass": mass}},
}`,
  R: `normalised <- function(args) list(weights = args$weights / sum(args$weights), offset = runif(1))

shifts <- function(args, output, call) {
  if (abs(call(list(means = args$means + 1)) - output - 1) > 1e-9) "Adding 1 to every mean must add 1."
}

mass <- function(args, output) {
  if (abs(output$upper - output$lower - 0.9 * args$w) > 1e-9) "It does not hold 90%."
}

first_treated <- function(args) {
  args$trial$arm[1] <- "treated"
  args
}

checks <- list(
  treated_total = list(generator = first_treated),
  mixture_mean = list(generator = normalised, accepts = function(args) args$means[1] > 2, laws = list(shifts = shifts)),
  any_interval = list(laws = list(mass = mass))
)`,
};

for (const [extension, isAvailable] of [
  ["py", hasPython()],
  ["R", hasR()],
]) {
  describe.skipIf(!isAvailable)(`checks.${extension}`, () => {
    function courseWith(checks) {
      const cwd = folderWith({
        "c/1-a/exercise.yaml": EXERCISE,
        "c/1-a/solution.ts": SOLUTION,
        [`c/1-a/checks.${extension}`]: checks,
      });
      const run = (...args) => grade(args, { cwd, env: { XDG_CACHE_HOME: join(cwd, ".cache") } });
      const mark = async (code) => {
        writeFiles(cwd, { "work.js": code });
        const { stdout, stderr } = await run("1", "work.js", "--course", "c", "--json");
        expect(stderr).toBe("");
        return JSON.parse(stdout).exercises[0].tasks;
      };
      return { run, mark };
    }

    it("generates, filters, judges by laws, and shrinks within the generator's inputs", async () => {
      const { mark } = courseWith(CHECKS[extension]);
      const right = await mark(`
        const mixture_mean = (w, m, offset) => m[0] <= 2 ? NaN :
          offset + w.reduce((sum, x, i) => sum + x * m[i], 0) / w.reduce((sum, x) => sum + x);
        const any_interval = (w) => [0.05 * w, 0.95 * w];
        const treated_total = ([first, ...rest]) => rest.reduce((sum, row) => sum + row.y * (row.arm === "treated"), first.y);`);
      expect(right.map(({ status }) => status)).toEqual(["pass", "pass", "pass"]);

      const [mean, interval] = await mark(`
        const mixture_mean = (w, m, offset) => offset + w[0] * m[0];
        const any_interval = (w) => [42, -7];`);
      expect(mean).toMatchObject({
        message: "Adding 1 to every mean must add 1.",
        counterexample: { args: { weights: [0.5, 0.5], means: [3, 1] } },
      });
      expect(interval).toMatchObject({ score: 0, message: "It does not hold 90%." });
    });

    it("is refused for a misspelt task or check", async () => {
      const misspelt = CHECKS[extension]
        .replace("any_interval", "any_intervals")
        .replace("accepts", "acepts");
      const { status, stdout } = await courseWith(misspelt).run("verify", "c", "--json");
      expect([status, JSON.parse(stdout).exercises[0].tasks[0].problems]).toEqual([
        1,
        ["mean accepts?", "mean any_interval?", "has none"].map((part) => expect.stringContaining(part)),
      ]);
    });
  });
}
