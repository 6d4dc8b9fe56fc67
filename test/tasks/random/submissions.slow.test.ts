import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { available, inEach, lines } from "../../execution/runner/support.ts";
import { folderWith, marked, projectFile } from "../../support/grade.ts";

const sample = (name) => readFileSync(projectFile(`test/tasks/random/submissions/${name}`), "utf8");
const ANY_TARGET = ["--course", projectFile("test/tasks/random/course")];
const SLOW = { timeout: 120_000 };

/** The right sample with one piece of it replaced. */
function spoilt(name, from, to) {
  expect(sample(name)).toContain(from);
  return { [name]: sample(name).replace(from, to) };
}

describe("right answers", SLOW, () => {
  test.each(inEach({ py: 0, R: 0, ts: 0 }))("pass in .%s, whatever their layout", async (ending) => {
    const { tasks } = await marked("sheet-2", { [`work.${ending}`]: sample(`sheet-2.${ending}`) });
    const attempted = Object.values(tasks).filter(({ status }) => status !== "missing");
    expect(attempted.map(({ status, message }) => message ?? status)).toEqual(Array(7).fill("pass"));
  });

  test.each(inEach({ py: 0, R: 0 }))("pass in .%s with a log_target, in any sweep order", async (ending) => {
    const { result } = await marked(
      ".",
      { [`work.${ending}`]: sample(`any-target.${ending}`) },
      ...ANY_TARGET,
    );
    expect(result).toMatchObject({ score: 2, maxScore: 2 });
  });
});

describe("named mistakes", SLOW, () => {
  test.each(
    [
      ["py", "2.7", "sample_pareto", "shape-plus-one", "(-1 / a)", "(-1 / (a + 1))"],
      ["py", "2.8", "sample_beta_rejection", "envelope-too-low", "1.5 * shape", "0.8 * shape"],
      ["py", "2.10", "autoregressive_chain", "no-hastings-term", " - (1 - a**2) / tau**2", ""],
      ["R", "2.9", "gibbs_bivariate_normal", "stale-values", "rho * x[t],", "rho * x[t - 1],"],
      ["R", "2.10", "autoregressive_chain", "never-moves", ") y else chain[t]", ") chain[t] else chain[t]"],
      ["R", "2.10", "autoregressive_chain", "rejected-steps-dropped", "  chain\n}", "  unique(chain)\n}"],
      [
        "ts",
        "2.10",
        "autoregressive_chain",
        "proposal-variance-as-sd",
        "gauss(a * x, tau)",
        "gauss(a * x, tau ** 2)",
      ],
      [
        "ts",
        "2.8",
        "sample_beta_rejection",
        "first-shape-too-high",
        "(a - 1) * Math.log(x)",
        "a * Math.log(x)",
      ],
    ].filter(([ending]) => available[ending]),
  )(".%s in %s: %s is told of %s", async (ending, exercise, task, mistake, from, to) => {
    const { tasks } = await marked(exercise, spoilt(`sheet-2.${ending}`, from, to));
    expect(tasks[task]).toMatchObject({ status: "fail", score: 0, mistake });
    expect(tasks[task].counterexample.call).toMatch(/^\w+\(.+\)$/);
  });

  test.skipIf(!available.R)("an ensemble without z^(d-1)", async () => {
    const files = spoilt("any-target.R", "(length(y) - 1) * log(z) + ", "");
    const { tasks } = await marked("2", files, ...ANY_TARGET);
    expect(tasks.stretch.mistake).toBe("no-volume-factor");
  });
});

describe("other failures", SLOW, () => {
  const pareto = async (body) =>
    (await marked("2.7", { "work.js": `function sample_pareto(n, a, x0) {${body}}` })).tasks.sample_pareto;

  test("a small error is told by its quantile, and given no name", async () => {
    const task = await pareto("return Array.from({ length: n }, () => x0 * Math.random() ** (-1.25 / a));");
    expect(task.message).toMatch(
      /^The (median|\S+ quantile) of your draws is [\d.]+, but should be [\d.]+\./,
    );
    expect(task.mistake).toBeUndefined();
  });

  test.each([
    ["a tenth repeat the last", "i > 0 && Math.random() < 0.12 ? u[i - 1] : Math.random()", "neighbouring"],
    ["the second half mirrors the first", "i >= n / 2 ? 1 - u[i - n / 2] : Math.random()", "2,500 apart"],
    ["they come in mirrored pairs", "i % 2 ? 1 - u[i - 1] : Math.random()", "neighbouring"],
  ])("draws of the right distribution fail if %s", async (_, next, pairs) => {
    const task = await pareto(`const u = []; for (let i = 0; i < n; i++) u.push(${next});
      return u.map((p) => x0 * p ** (-1 / a));`);
    expect(task.message).toMatch(new RegExp(`not independent.*${pairs}`));
  });

  test.each([
    ["", "Is a return statement missing?"],
    ["return [1, 2];", "With n = 5,000 it returned 2 draws, not 5,000."],
    ["return Array(n).fill(NaN);", "Entry 1 of what it returned is NaN"],
  ])("a malformed reply is explained: %s", async (body, message) => {
    expect(await pareto(body)).toMatchObject({ score: 0, message: expect.stringContaining(message) });
  });

  test("an exception shows its call", async () => {
    const task = await pareto("throw new Error('no');");
    expect(task).toMatchObject({ status: "error", counterexample: { call: "sample_pareto(5000, 2, 0.1)" } });
  });

  test("a last state that was never filled in fails", async () => {
    const files = spoilt("sheet-2.ts", "    return x;\n  });", "    return x;\n  }).with(-1, 0);");
    expect((await marked("2.10", files)).tasks.autoregressive_chain.status).toBe("fail");
  });

  test("a kernel that breaks detailed balance shrinks to a small example with both flows", async () => {
    const files = spoilt("sheet-2.ts", "target[j] * proposal[j][i]", "target[j] * q");
    for (const seed of ["1", "2", "3"]) {
      const { counterexample, notes } = (await marked("2.11", files, "--seed", seed)).tasks.mh_kernel;
      expect(counterexample.args.target.length).toBeLessThanOrEqual(3);
      expect(JSON.stringify(counterexample.args)).not.toMatch(/\.\d{3}/);
      expect(notes.join()).toMatch(/the flow from \d to \d is .+, but the flow back is /);
    }
  });
});

describe("a seed inside the function", SLOW, () => {
  test.each(
    [
      ["py", "default_rng()", "default_rng(1)"],
      ["py", "generator.normal(", "np.random.default_rng(t).normal("],
      ["R", "  chain <- x0", "  set.seed(3)\n  chain <- x0"],
    ].filter(([ending]) => available[ending]),
  )("is what a chain is told of: .%s, %s", async (ending, from, to) => {
    const task = (await marked("2.10", spoilt(`sheet-2.${ending}`, from, to))).tasks.autoregressive_chain;
    expect(task.message).toContain("If you set a seed inside the function");
    expect([task.mistake, task.notes]).toEqual([undefined, undefined]);
  });

  test.skipIf(!available.R)("does not cost a right sampler its marks", async () => {
    const files = spoilt("sheet-2.R", "x0 / runif(n)^(1 / a)", "{ set.seed(3); x0 / runif(n)^(1 / a) }");
    expect((await marked("2.7", files)).tasks.sample_pareto.status).toBe("pass");
  });
});

test.skipIf(!available.py)("a sampler task needs only exercise.yaml and solution.py", SLOW, async () => {
  const sampler = (mean) =>
    lines("import numpy as np", "def photons(n, rate):", `    return np.random.poisson(${mean}, n)`);
  const course = folderWith({
    "1-photons/solution.py": sampler("rate"),
    "1-photons/exercise.yaml": lines(
      "title: Photons",
      "statement: Count them.",
      "tasks:",
      "  - { name: photons, kind: sampler, points: 1, prompt: Poisson draws., settings: [{ args: { n: 4000, rate: 3 } }],",
      "      parameters: { n: { type: integer }, rate: { type: real } } }",
    ),
  });
  const statusOf = async (mean) =>
    (await marked("1", { "work.py": sampler(mean) }, "--course", course)).tasks.photons.status;
  expect([await statusOf("rate"), await statusOf("rate + 0.5")]).toEqual(["pass", "fail"]);
});
