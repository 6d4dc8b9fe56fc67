import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { precompiledHeaders } from "../../../grader/tasks/model/stan/precompile.ts";
import { findToolchain, openShell } from "../../../grader/tasks/model/stan/toolchain.ts";
import { open } from "../../execution/runner/support.ts";
import { condaPythonEnvironment, condaREnvironment } from "../../support/needs.ts";
import { outcome } from "../support.ts";
import { judgeWith, regression, regressionWith, total } from "./support.ts";

const python = condaPythonEnvironment()?.CONDA_PREFIX?.concat("/bin/python");
const rscript = condaREnvironment()?.CONDA_PREFIX?.concat("/bin/Rscript");
const launcher = createLauncher({ hidden: [] });
const interpreters = { python, rscript };
const machine = () => ({ launcher, interpreters });
const mistakes = { "precision-for-sd": regressionWith({ sd: 0.25 }) };
const mark = judgeWith(regression, regressionWith(), { mistakes, machine });
const SLOW = { timeout: 900_000 };

const cache = mkdtempSync(join(tmpdir(), "stan-cache-"));
beforeAll(() => void vi.stubEnv("XDG_CACHE_HOME", cache));
afterAll(async () => {
  await launcher.close();
  rmSync(cache, { recursive: true });
});

const UNTIDY = `\uFEFFfunctions {\r
#include "parts/line.stan"\r
}\r
data { int<lower=0> N; array[N] int x; vector[N] Y; }
transformed data { real prior_sd = sqrt(4); vector[N] xs = to_vector(x); }
parameters { real<lower=0> tau; real<offset=1, multiplier=3> alpha; real<lower=-50, upper=50> beta; }
transformed parameters { real<lower=0> sigma = inv_sqrt(tau); }
model {
  print("here");
  [alpha, beta] ~ normal(0, prior_sd);
  target += gamma_lpdf(tau | 2, 0.5);
  for (i in 1:N) Y[i] ~ normal(line(alpha, beta, xs[i]), sigma);
}
generated quantities { array[N] real again = normal_rng(alpha + beta * xs, sigma); }`;

describe.skipIf(!python)("Stan", () => {
  test("an untidy program passes, is compiled once, and serves as a solution", SLOW, async () => {
    const helpers = {
      "stan/fit.stan": UNTIDY,
      "stan/parts/line.stan": "real line(real a, real b, real x) { return a + b * x; }",
    };
    const program = open("py", 'from pathlib import Path\nfit = Path(__file__).parent / "stan/fit.stan"', {
      helpers,
    });
    const subject = program.subject("fit", 10);
    expect(await mark(subject)).toEqual({ status: "pass" });

    const against = (solution, task = regression) => judgeWith(task, solution, { machine });
    expect((await against(subject)(regressionWith())).status).toBe("pass");
    expect((await against(regressionWith({ rate: 2 }))(subject)).message).toMatch(/terms in tau .*prior/);
    const wide = {
      ...regression,
      unknowns: { ...regression.unknowns, beta: { type: "real", min: 49, max: 51 } },
    };
    expect(
      (await against(regressionWith({ sd: 2, extra: ({ beta }) => 1e4 * beta }), wide)(subject)).message,
    ).toContain("bounds of beta");
    expect(readdirSync(join(cache, "bayes-grader/stan"))).toHaveLength(1);
  });

  test("an error is shown whole, and other declarations are named, with no build", SLOW, async () => {
    const broken = await mark("parameters { real alpha }\nmodel {}");
    expect(broken).toMatchObject({ cause: "raised", output: expect.stringContaining("real alpha }") });
    const unknowns = "parameters { real alpha; real beta; real tau; }";
    for (const [code, named] of [
      [unknowns.replace("tau", "sigma"), "alpha, beta and tau"],
      [`data { int M; } ${unknowns}`, "M as data"],
      [`data { real y; } ${unknowns}`, "y as a vector"],
      [`data { array[2] int y; } ${unknowns}`, "y as real"],
    ])
      expect(await mark(code)).toMatchObject({
        cause: "unreadable",
        message: expect.stringContaining(named),
      });
  });

  test("precompiled headers can be read but not changed, and no mark rests on them", SLOW, async () => {
    const toolchain = await findToolchain(machine());
    expect(await precompiledHeaders(toolchain, false)).toBeUndefined();
    const folder = await precompiledHeaders(toolchain, true);
    const header = join(folder, "common.hpp.gch");
    const shell = openShell(toolchain, 10, { shown: [folder] });
    const { output } = await shell.run(`head -c 4 "${header}"; [ -w "${header}" ] || echo " kept"`);
    await shell.close();
    expect(output).toBe("gpch kept\n");

    const program = (sd) => `data { int N; vector[N] x; vector[N] y; }
      parameters { real alpha; real beta; real<lower=0> tau; }
      model { [alpha, beta] ~ normal(0, ${sd}); tau ~ gamma(2, 0.5); y ~ normal(alpha + beta * x, inv_sqrt(tau)); }`;
    expect((await mark(program(0.25))).mistake).toBe("precision-for-sd");
    writeFileSync(header, "damaged");
    writeFileSync(join(folder, "common.hpp"), "#error");
    expect(await mark(program(2))).toEqual({ status: "pass" });
  });
});

test.skipIf(!rscript)("Stan from R, with a matrix, a vector of unknowns and tighter data", SLOW, async () => {
  const numbers = { type: "real", min: -2, max: 2 };
  const task = {
    kind: "model",
    sizes: { N: { min: 1, max: 12 } },
    parameters: {
      X: { type: "matrix", rows: "N", columns: 2, of: numbers },
      y: { type: "vector", length: "N", of: { type: "integer", min: 0, max: 1 } },
      unused: numbers,
    },
    unknowns: { b: { type: "vector", length: 2, of: numbers } },
  };
  const solution = (X, y, _unused, b) =>
    total(X.map(([u, v], i) => -Math.log1p(Math.exp((1 - 2 * y[i]) * (u * b[0] + v * b[1]))))) -
    total(b.map((each) => each ** 2 / 2));
  const code = `data { int<lower=2> N; matrix[N, 2] X; array[N] int y; }
    parameters { vector[2] b; }
    model { b ~ std_normal(); y ~ bernoulli_logit(X * b); }`;
  const subject = open("R", `fit <- "${code}"`).subject("fit", 10);
  expect(await judgeWith(task, solution, { machine })(subject)).toMatchObject({
    status: "pass",
    notes: [expect.stringContaining("refuses")],
  });
});

const PYMC = `import pymc as pm
def build(x, y, sd=2, beta=None):
    with pm.Model() as model:
        alpha = pm.Flat("alpha", initval=1.0)
        pm.Potential("prior", -(alpha / sd) ** 2 / 2)
        slope = pm.Normal("beta", 0, sd, shape=1, **(beta or {}))
        sigma = pm.Deterministic("sigma", pm.Gamma("tau", 2, 0.5) ** -0.5)
        pm.Normal("y", alpha + slope * pm.Data("x", x), sigma, observed=y)
    return model
def untidy(N, x, y): return build(x, y)
def mistaken(N, x, y): return build(x, y, 0.25)
def positive(N, x, y): return build(x, y, beta={"default_transform": pm.distributions.transforms.log})
def other(N, x, y):
    with build(x, y) as model:
        pm.Normal("more")
    return model
def logistic(y):
    with pm.Model() as model:
        pm.Bernoulli("y", logit_p=pm.Flat("eta"), observed=y)
    return model
def naive(y):
    with pm.Model() as model:
        pm.Potential("y", pm.math.log(1 - pm.math.sigmoid(pm.Flat("eta"))))
    return model`;

test.skipIf(!python)("PyMC", SLOW, async () => {
  const program = open("py", PYMC, { interpreters, loadSeconds: 120 });
  const named = (name) => program.subject(name, 120);
  const markFew = judgeWith({ ...regression, runs: 4 }, regressionWith(), { mistakes });
  expect(await markFew(named("untidy"))).toEqual({ status: "pass" });
  expect((await markFew(named("mistaken"))).mistake).toBe("precision-for-sd");
  expect((await markFew(named("positive"))).message).toContain("bounds of beta");
  expect(outcome(await markFew(named("other")))).toBe("unreadable");

  const far = {
    kind: "model",
    parameters: { y: { type: "integer", min: 0, max: 0 } },
    unknowns: { eta: { type: "real", min: 40, max: 60 } },
    runs: 2,
  };
  expect((await judgeWith(far, (_y, eta) => -eta)(named("logistic"))).status).toBe("pass");
  // Without PyTensor's rewrites this loses digits near 35, and is minus infinity from 37.
  for (const [min, max] of [
    [34, 36.5],
    [40, 60],
  ]) {
    const task = { ...far, unknowns: { eta: { type: "real", min, max } } };
    expect((await judgeWith(task, (_y, eta) => -eta)(named("naive"))).status).toBe("pass");
  }
});
