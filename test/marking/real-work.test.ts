import { describe, expect, it } from "vitest";
import { marked } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";
import { smallCourse } from "../support/small-course.ts";

const notebook = (...cells) =>
  JSON.stringify({
    nbformat: 4,
    metadata: {},
    cells: cells.map((source) => ({ cell_type: "code", source })),
  });

describe.skipIf(!hasR())("in R", () => {
  it("a sourced file that clears the workspace costs no answer, and other removals work", async () => {
    const { tasks } = await marked("2.3", {
      "plots.R": "rm(list = ls())\nplot(1)",
      "work.R": `
yield_posterior_mean <- 21.25
source("plots.R")
yield_prior_mean <- yield_prior_median <- 0.2
rm(yield_prior_median)
pareto_posterior <- function(a, x0, data) {
  yield_prior_mean <- 1
  rm(list = "yield_prior_mean")
  c(a + length(data), max(x0, data, yield_prior_mean - 0.2))
}`,
    });
    const names = ["yield_posterior_mean", "pareto_posterior", "yield_prior_median"];
    expect(names.map((name) => tasks[name].status)).toEqual(["pass", "pass", "missing"]);
  });

  it("the labels of a lone row or column outrank their order", async () => {
    const { tasks } = await marked("2.2", {
      "work.R": `
hpd_95 <- rbind(upper = 9.48, lower = 10.72)
normal_mean_posterior <- function(xbar, n, sigma) cbind(variance = sigma^2 / n, mean = xbar)
normal_mean_hpd <- function(xbar, n, sigma, level) {
  half <- qnorm((1 + level) / 2) * sigma / sqrt(n)
  rbind(upper = xbar + half, lower = xbar - half)
}`,
    });
    expect(tasks.hpd_95.status).toBe("fail");
    expect([tasks.normal_mean_posterior.status, tasks.normal_mean_hpd.status]).toEqual(["pass", "pass"]);
  });
});

describe.skipIf(!hasPython())("in Python", () => {
  it("a function may print after the script has closed its output", async () => {
    const { tasks } = await marked("2.3", {
      "work.py": `
import sys
def pareto_posterior(a, x0, data):
    print(data)
    return a + len(data), max(x0, *data)
sys.stdout = open("log.txt", "w")
pareto_posterior(2, 0.1, [3, 10, 17])
sys.stdout.close()`,
    });
    expect(tasks.pareto_posterior.status).toBe("pass");
  });

  it("a notebook may await, and a failed plot is not blamed for a placeholder", async () => {
    const { tasks } = await marked("2.3", {
      "work.ipynb": notebook(
        "import piplite\nawait piplite.install('emcee')\nimport asyncio",
        "yield_posterior_mean = await asyncio.sleep(0, 21.25)",
        "plt.show()\nyield_prior_mean = None",
      ),
    });
    expect(tasks.yield_posterior_mean.status).toBe("pass");
    expect(tasks.yield_prior_mean).toMatchObject({ status: "missing", message: "Not attempted yet." });
  });
});

describe.skipIf(!hasPython())("a value that cannot be read says why", () => {
  it("when it is local to a function, or is a function with arguments", async () => {
    const { tasks } = await marked("2.3", {
      "work.py": `
def main():
    yield_posterior_mean = 21.25
    # yield_prior_mean = 0.2
def yield_posterior_median(shape, scale):
    return scale * 2 ** (1 / shape)
yield_uniform_prior = {"answer": "b"}
if __name__ == "__main__":
    main()`,
    });
    expect(tasks.yield_posterior_mean.message).toMatch(/at the top level, outside any function/);
    expect(tasks.yield_prior_mean.message).toBe("Not found.");
    expect(tasks.yield_posterior_median.notes).toEqual([expect.stringMatching(/wants a value/)]);
    expect(tasks.yield_uniform_prior.status).toBe("pass");
  });
});

it("a file finds the data of all its exercises, whichever is marked", async () => {
  const files = {
    ...smallCourse("course"),
    "course/2-cube/power.txt": "2",
    "work/helper.js": 'exports.power = Number(require("node:fs").readFileSync("power.txt", "utf8"));',
    "work/sheet.js": `const { power } = require("./helper.js");
const square = (x) => x ** power;
const cube = (x) => x ** (power + 1);`,
  };
  files["course/2-cube/exercise.yaml"] += "\ndata: [power.txt]\n";
  const { tasks } = await marked("1", files, "work", "--course", "course");
  expect(tasks.square.status).toBe("pass");
});

describe("a formula that is given as code", () => {
  it.each([
    ["(theta, a, n, m) => ((a + n) * m ** (a + n)) / theta ** (a + n + 1)"],
    ["(5 * 17 ** 5) / 20 ** 6"],
  ])("%s is asked for as text", async (code) => {
    const { tasks } = await marked("2.3", { "work.js": `const pareto_posterior_density = ${code};` });
    expect(tasks.pareto_posterior_density).toMatchObject({
      score: 0,
      message: expect.stringMatching(/as text in quotes, in terms of a, n, m and theta/),
    });
  });
});
