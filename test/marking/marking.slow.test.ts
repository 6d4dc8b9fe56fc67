import { describe, expect, it } from "vitest";
import { folderWith, grade, marked } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

const answer = async (exercise, name, text) =>
  (await marked(exercise, { [`exercise-${exercise}.yaml`]: `${name}: ${text}\n` })).tasks[name];

describe("values", () => {
  it.each([
    ["19.5", "pass", undefined],
    ["20", "fail", /too few digits/],
    ["20.0", "fail", /not the right value/],
    ["21.25", "fail", /This is the posterior mean/],
    ["about twenty", "error", /number/],
  ])("%s is %s", async (text, status, message) => {
    const task = await answer("2.3", "yield_posterior_median", text);
    expect(task.status).toBe(status);
    if (message) expect(task.message).toMatch(message);
  });

  it("have too few digits when a whole number is rounded to three figures", async () => {
    expect((await answer("3.2", "ball_log10_probability_1000d", "-1190")).message).toMatch(/too few digits/);
  });

  it("earn a share for each right field", async () => {
    expect(await answer("2.2", "hpd_95", "(9.48, 11)")).toMatchObject({ status: "partial", score: 0.5 });
  });

  it("keep the right answer out of every output", async () => {
    const wrong = "yield_posterior_mean: 1\nyield_posterior_median: 2\npareto_posterior_density: a\n";
    const { result } = await marked("2.3", { "exercise-2.3.yaml": wrong });
    expect(JSON.stringify(result)).not.toMatch(/21\.2|19\.5|a \+ n/);
  });
});

describe("choices and formulas", () => {
  it.each([
    ["(B)", "pass"],
    ["[b]", "pass"],
    ["a", "fail"],
    ["a, b", "error"],
    ["b) a prior of 0 stays 0", "pass"],
    ["C, because the data win", "fail"],
    ["(b) or (c)", "error"],
    ["b) or a", "error"],
  ])("the choice %s is %s", async (text, status) => {
    expect((await answer("2.3", "yield_uniform_prior", text)).status).toBe(status);
  });

  it("show how a formula was read, and name its mistake", async () => {
    expect(await answer("2.3", "pareto_posterior_density", "θ**-(n+a+1)")).toMatchObject({
      status: "fail",
      answer: "theta^(-(n + a + 1))",
      mistake: "density-not-normalised",
    });
  });
});

const languages = [
  {
    extension: "ts",
    available: true,
    define: (body) =>
      `export const hpd_95 = [9.48, 10.72];\nexport function normal_mean_posterior(xbar: number, n: number, sigma: number) {\n  ${body}\n}`,
    returns: (variance) => `return { mean: xbar, variance: ${variance} };`,
    raises: 'if (n > 5) throw new Error("too many"); return [xbar, sigma ** 2 / n];',
    nan: "NaN",
    call: "normal_mean_posterior(0, 1, 2)",
  },
  {
    extension: "py",
    available: hasPython(),
    define: (body) => `hpd_95 = (9.48, 10.72)\ndef normal_mean_posterior(xbar, n, sigma):\n    ${body}\n`,
    returns: (variance) => `return xbar, ${variance}`,
    raises: 'return (xbar, sigma**2 / n) if n <= 5 else int("too many")',
    nan: 'float("nan")',
    call: "normal_mean_posterior(0.0, 1, 2.0)",
  },
  {
    extension: "R",
    available: hasR(),
    define: (body) =>
      `hpd_95 <- c(9.48, 10.72)\nnormal_mean_posterior <- function(xbar, n, sigma) {\n  ${body}\n}`,
    returns: (variance) => `c(mean = xbar, variance = ${variance})`,
    raises: 'if (n > 5) stop("too many") else c(xbar, sigma^2 / n)',
    nan: "NaN",
    call: "normal_mean_posterior(0, 1, 2)",
  },
];

for (const { extension, available, define, returns, raises, nan, call } of languages) {
  describe.skipIf(!available)(`functions in .${extension}`, () => {
    const file = `exercise-2.2.${extension}`;
    const mark = async (body) => (await marked("2.2", { [file]: define(body) })).tasks;

    it("pass when right", async () => {
      expect((await mark(returns("sigma * sigma / n"))).normal_mean_posterior.status).toBe("pass");
    });

    it("get a small counterexample in their own language, and the named mistake", async () => {
      expect((await mark(returns("sigma / n"))).normal_mean_posterior).toMatchObject({
        status: "partial",
        score: 1,
        mistake: "sigma-not-squared",
        counterexample: {
          call,
          args: { xbar: 0, n: 1, sigma: 2 },
          expected: { variance: 4 },
          actual: { variance: 2 },
        },
      });
    });

    it("get no named mistake for a wrong answer of their own", async () => {
      expect((await mark(returns("sigma * sigma / (n + 1)"))).normal_mean_posterior.mistake).toBeUndefined();
    });

    it("earn nothing for NaN", async () => {
      const { normal_mean_posterior: task } = await mark(returns(nan));
      expect(task).toMatchObject({ score: 1, counterexample: { actual: { variance: "NaN" } } });
    });

    it("show the line and the smallest input that raises, and cost no other task", async () => {
      const { normal_mean_posterior: task, hpd_95 } = await mark(raises);
      expect(task).toMatchObject({
        status: "error",
        score: 0,
        trace: [{ file, line: 3 }],
        counterexample: { args: { n: 6 } },
      });
      expect(task.message).toContain("too many");
      expect(hpd_95.status).toBe("pass");
    });
  });
}

describe.skipIf(!hasPython())("Python", () => {
  it("passes when written for lists", async () => {
    const code = "def pareto_posterior(a, x0, data):\n    return a + len(data), max(data + [x0])\n";
    expect((await marked("2.3", { "work.py": code })).tasks.pareto_posterior.status).toBe("pass");
  });

  it("loses only the task that hangs, which is not shrunk", async () => {
    const code = "def normal_mean_posterior(xbar, n, sigma):\n    while True: pass\nhpd_95 = 9.48, 10.72\n";
    const { tasks } = await marked("2.2", { "work.py": code });
    expect(tasks.normal_mean_posterior).toMatchObject({
      status: "timeout",
      counterexample: { args: { xbar: 0, n: 1, sigma: 2 } },
    });
    expect(tasks.hpd_95.status).toBe("pass");
  });

  it("cites the failed statement that a task depends on", async () => {
    const code =
      "import no_such_package as tools\nyield_prior_mean = 0.2\nyield_prior_median = tools.median()\n";
    const { tasks, result } = await marked("2.3", { "work.py": code });
    expect(tasks.yield_prior_mean.status).toBe("pass");
    expect(tasks.yield_prior_median).toMatchObject({
      status: "error",
      cause: "missing-package",
      message: expect.stringContaining("work.py, line 1"),
    });
    expect(result.exercises[0].notices.map(({ kind }) => kind)).toContain("missing-package");
  });

  it("beats YAML with a notice, but not with a placeholder", async () => {
    const { tasks, result } = await marked("2.3", {
      "exercise-2.3.py": "YieldPriorMean = 0.2\nyield_prior_median = None\n",
      "exercise-2.3.yaml": "yield_prior_mean: 5\nyield_prior_median: 0.141\n",
    });
    expect([tasks.yield_prior_mean.status, tasks.yield_prior_median.status]).toEqual(["pass", "pass"]);
    expect(result.exercises[0].notices).toMatchObject([{ kind: "overridden" }]);
  });
});

it.skipIf(!hasPython())("says what to do about a beginner's slips in Python", async () => {
  const { tasks } = await marked("2.3", {
    "exercise-2.3.py": `pareto_posterior_density = (a + n) / theta
yield_uniform_prior = b
yield_posterior_median = 17 * 2^(1 / 5)
yield_prior_median = 0,141
yield_prior_mean = x0`,
  });
  expect(tasks.pareto_posterior_density.notes).toEqual(["A formula goes in quotes."]);
  expect(tasks.yield_uniform_prior.notes).toEqual(["An option goes in quotes."]);
  expect(tasks.yield_posterior_median.notes).toEqual([expect.stringContaining("**, not ^")]);
  expect(tasks.yield_prior_median.answer).toBe("[0, 141]");
  expect(tasks.yield_prior_mean.notes).toBeUndefined();
});

it("does not call independent draws dependent because their distribution is wrong", async () => {
  const { tasks } = await marked("2.7", {
    "exercise-2.7.js":
      "const sample_pareto = (n, a, x0) => Array.from({ length: n }, () => x0 * (Math.random() ** (-1 / a) - 1));",
  });
  expect(tasks.sample_pareto.status).toBe("fail");
  expect(JSON.stringify(tasks.sample_pareto)).not.toContain("not independent");
});

it("suggests --course for a file that has none of the exercise's tasks", async () => {
  const report = async (content) =>
    (await grade(["2.3"], { cwd: folderWith({ "exercise-2.3.yaml": content }) })).stdout;
  expect(await report("rate_mean: 3.67")).toContain("--course");
  expect(await report("yield_prior_mean: 1")).not.toContain("--course");
});
