import { afterAll, describe, expect, test } from "vitest";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { condaPythonEnvironment, condaREnvironment, hasJags } from "../../support/needs.ts";
import { open, read } from "../runner/support.ts";
import { hasBubblewrap, isRoot } from "./support/machine.ts";

// Neither environment is activated: the interpreter is only named, as with --python.
const python = condaPythonEnvironment()?.CONDA_PREFIX?.concat("/bin/python");
const rscript = condaREnvironment()?.CONDA_PREFIX?.concat("/bin/Rscript");

// 15 successes in 20 trials under a flat prior: the posterior is beta(16, 6).
const MEAN = 16 / 22;
const STAN = "parameters { real<lower=0, upper=1> theta; } model { 15 ~ binomial(20, theta); }";
const PROGRAMS = {
  cmdstanpy: `from cmdstanpy import CmdStanModel
model = CmdStanModel(stan_file="coin.stan", cpp_options={"O": 0})
answer = model.sample(chains=2, seed=1).stan_variable("theta").mean()`,
  cmdstanr: `model <- cmdstanr::cmdstan_model("coin.stan", cpp_options = list(O = 0))
answer <- mean(model$sample(chains = 2, seed = 1)$draws("theta"))`,
  PyMC: `import pymc as pm
with pm.Model():
    pm.Binomial("y", 20, pm.Uniform("theta"), observed=15)
    answer = float(pm.sample(500, tune=300, chains=2, cores=2, random_seed=1).posterior["theta"].mean())`,
  numba: `from numba import njit
@njit(cache=True)
def mean(a, b):
    return a / (a + b)
answer = mean(16, 6)`,
  rjags: `library(rjags)
model <- jags.model(textConnection("model { y ~ dbin(theta, 20); theta ~ dunif(0, 1) }"), list(y = 15))
answer <- mean(coda.samples(model, "theta", 2000)[[1]])`,
};
const TOOLS = {
  cmdstanpy: python && ["py", { python }],
  PyMC: python && ["py", { python }],
  numba: python && ["py", { python }],
  cmdstanr: rscript && ["R", { rscript }],
  rjags: hasJags() && ["R", {}],
};
const LEVELS = [
  ["bubblewrap", hasBubblewrap(), { isolation: "bubblewrap" }, ["numba", "cmdstanr", "rjags"]],
  ["fork server", hasBubblewrap(), { isolation: "bubblewrap", reuse: true }, ["numba", "cmdstanpy", "PyMC"]],
  ["separate-user", isRoot, { isolation: "separate-user" }, ["numba", "cmdstanpy", "PyMC", "rjags"]],
];

describe.each(LEVELS)("%s", (_label, isOffered, options, tools) => {
  const launcher = createLauncher({ hidden: [], ...options });
  afterAll(() => launcher.close());

  for (const tool of tools) {
    test.skipIf(!isOffered || !TOOLS[tool])(`runs ${tool}`, { timeout: 900_000 }, async () => {
      const [ending, interpreters] = TOOLS[tool];
      const limits = { loadSeconds: 600, memoryMb: 4096 };
      // As for a real notebook, the file itself is not among those that are copied.
      const files = tool === "numba" ? { files: [] } : { helpers: { "coin.stan": STAN } };
      const program = open(ending, [PROGRAMS[tool]], { launcher, interpreters, ...limits, ...files });
      expect((await program.load()).problems).toEqual([]);
      expect(Math.abs((await read(program, "answer")) - MEAN)).toBeLessThan(0.025);
    });
  }
});
