import { describe, expect, it } from "vitest";
import { condaPythonEnvironment, has, hasJags } from "../../support/needs.ts";
import { judgeCode } from "./programs.ts";

const python = condaPythonEnvironment();

function expectChains(verdicts) {
  for (const verdict of verdicts)
    expect(verdict.message ?? verdict.answer).toMatch(/^2,000 draws in 4 chains, effective/);
}

describe.skipIf(!python)("Python's tools", () => {
  it("give their objects and files", { timeout: 300_000 }, async () => {
    const [sampler, ...verdicts] = await judgeCode(
      "python",
      `import arviz as az, emcee, numpy as np, pandas as pd
frame = pd.read_csv("draws.csv")
cube = frame.to_numpy()[:, 1:].reshape(4, 500, 3)
idata = az.from_dict({"beta": cube[..., :2], "sigma": cube[..., 2]}, sample_stats={"diverging": cube[..., 2] > 0.4})
dataset = idata.posterior
extracted = az.extract(idata)
nc = idata.to_netcdf("a.nc")
frame.assign(chain=frame.chain.map("chain {}".format)).to_parquet("a.parquet")
parquet = "a.parquet"

def log_density(p):
    u, v, s = (p[:, 0] - 8) / 0.05, (p[:, 1] - 0.014) / 0.0015, np.abs(p[:, 2])
    return np.where(p[:, 2] > 0, 39 * np.log(s) - 150 * s - (u**2 + (v - 0.6 * u) ** 2 / 0.64) / 2, -np.inf)

sampler = emcee.EnsembleSampler(32, 3, log_density, vectorize=True)
sampler.run_mcmc([7, 0, 1] + 0.01 * np.random.randn(32, 3), 3000)
`,
      ["sampler", "frame", "idata", "dataset", "extracted", "nc", "parquet"],
      { python: `${python.CONDA_PREFIX}/bin/python` },
    );
    expectChains(verdicts);
    expect(sampler).toMatchObject({
      status: "pass",
      notes: expect.arrayContaining([expect.stringMatching(/burn-in/)]),
    });
  });
});

const R_ARRAY = `frame <- read.csv("draws.csv")
cube <- posterior::as_draws_array(array(as.matrix(frame[-1]), c(500, 4, 3), list(NULL, NULL, c("beta[1]", "beta[2]", "sigma"))))
`;

describe.skipIf(!has("R with posterior and coda", "Rscript", "-e", "library(posterior); library(coda)"))(
  "R's tools",
  () => {
    it("give their objects", { timeout: 120_000 }, async () => {
      const code = `${R_ARRAY}
df <- posterior::as_draws_df(cube)
mat <- posterior::as_draws_matrix(cube)
lst <- posterior::as_draws_list(cube)
rvars <- posterior::as_draws_rvars(cube)
chains <- coda::mcmc.list(lapply(split(frame[-1], frame$chain), coda::mcmc))
`;
      expectChains(await judgeCode("r", code, ["cube", "df", "mat", "lst", "rvars", "chains"]));
    });
  },
);

describe.skipIf(!hasJags())("JAGS", () => {
  it("gives its samples, by coda or as arrays", { timeout: 120_000 }, async () => {
    const code = `model <- rjags::jags.model(textConnection("model {
  beta[1] ~ dnorm(8, 400)
  beta[2] <- 0.014 + 0.0015 * (0.6 * (beta[1] - 8) / 0.05 + 0.8 * z)
  z ~ dnorm(0, 1)
  sigma ~ dgamma(40, 150)
}"), n.chains = 4, inits = lapply(1:4, function(i) list(.RNG.name = "base::Mersenne-Twister", .RNG.seed = i)))
by_coda <- rjags::coda.samples(model, c("beta", "sigma"), 500)
arrays <- rjags::jags.samples(model, c("beta", "sigma"), 500)
`;
    expectChains(await judgeCode("r", code, ["by_coda", "arrays"]));
  });
});
