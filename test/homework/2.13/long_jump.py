# Problem 2.13, Olympic long jump, with PyMC

# %%
import arviz as az
import matplotlib.pyplot as plt
import numpy as np
import pymc as pm

DRAWS = 4000
TUNE = 1000
METROPOLIS_DRAWS = 3000
CHAINS = 4
SEED = 1968

year = np.array([1900, 1904, 1906, 1908, 1912, 1920, 1924, 1928, 1932,
                 1936, 1948, 1952, 1956, 1960, 1964, 1968, 1972, 1976,
                 1980, 1984, 1988, 1992, 1996, 2000, 2004, 2008], dtype=float)
jump = np.array([7.185, 7.340, 7.200, 7.480, 7.600, 7.150, 7.445, 7.730, 7.640,
                 8.060, 7.825, 7.570, 7.830, 8.120, 8.070, 8.900, 8.240, 8.350,
                 8.540, 8.540, 8.720, 8.670, 8.500, 8.550, 8.590, 8.370])
N = len(year)
names = ["beta0", "beta1", "sigma"]

slope, intercept = np.polyfit(year, jump, 1)
print("least squares:", intercept, slope)


# %% diagnostics by hand
def chain_autocorrelation(chain, lag):
    d = np.asarray(chain) - np.mean(chain)
    return d[:len(d) - lag] @ d[lag:] / (d @ d)


def gelman_rubin(chains):
    chains = np.asarray(chains)
    n = chains.shape[1]
    W = chains.var(axis=1, ddof=1).mean()
    B = n * chains.mean(axis=1).var(ddof=1)
    return np.sqrt(((n - 1) * W + B) / (n * W))


# n / (1 + 2 sum_k r^k), and the sum is r / (1 - r)
geometric_chain_ess = "n * (1 - r) / (1 + r)"


def report(idata, title):
    print("\n==", title)
    print(az.summary(idata, round_to=5))
    b1 = idata.posterior["beta1"].values
    print("beta1: lag-1 autocorrelation", chain_autocorrelation(b1[0], 1), "R", gelman_rubin(b1))
    az.plot_trace(idata, var_names=names)
    plt.savefig(f"trace_{title}.png", dpi=60)
    plt.close("all")


# %% (a)
def line(x):
    beta0 = pm.Normal("beta0", 0, tau=0.001)
    beta1 = pm.Normal("beta1", 0, tau=0.001)
    tau = pm.Gamma("tau", alpha=0.1, beta=0.1)
    return beta0 + beta1 * x, pm.Deterministic("sigma", tau**-0.5)


def long_jump_model(N, x, y):
    with pm.Model() as model:
        mu, sigma = line(x)
        pm.Normal("y", mu, sigma, observed=y, shape=N)
    return model


model = long_jump_model(N, year, jump)
start = {"beta0": intercept, "beta1": slope, "tau": 15.0}

# One parameter at a time, to see how bad it is. Very: the ESS is in single figures.
with model:
    idata = pm.sample(METROPOLIS_DRAWS, step=pm.Metropolis(), chains=2, initvals=start, random_seed=SEED)
report(idata, "metropolis")
long_jump_slow_mixing = "b"

# %% NUTS next. A full mass matrix learns the ridge.
with model:
    # idata = pm.sample(DRAWS, tune=TUNE, target_accept=0.95)
    idata = pm.sample(DRAWS, tune=TUNE, chains=CHAINS, init="adapt_full", initvals=start, random_seed=SEED)
report(idata, "raw")
az.plot_autocorr(idata, var_names=names, combined=True, max_lag=30)
plt.savefig("autocorr_raw.png", dpi=60)

idata.to_netcdf("raw.nc")
long_jump_raw_draws = "raw.nc"

post = az.extract(idata)
long_jump_slope = {"mean": 1000 * post.beta1.mean().item(), "sd": 1000 * post.beta1.std().item()}
print(long_jump_slope, "corr(beta0, beta1) =", np.corrcoef(post.beta0, post.beta1)[0, 1])

# %% (b)
year -= year.mean()

with long_jump_model(N, year, jump):
    long_jump_draws = pm.sample(DRAWS, tune=TUNE, chains=CHAINS, random_seed=SEED)
report(long_jump_draws, "centred")

post = az.extract(long_jump_draws)
print("corr(beta0, beta1) =", np.corrcoef(post.beta0, post.beta1)[0, 1])
long_jump_centring_effect = "d"

# %% (c) nu = 3
with pm.Model():
    mu, sigma = line(year)
    pm.StudentT("y", nu=3, mu=mu, sigma=sigma, observed=jump)
    idata_t3 = pm.sample(DRAWS, tune=TUNE, chains=CHAINS, random_seed=SEED)
report(idata_t3, "t3")

idata_t3.posterior[names].to_dataframe().to_csv("robust.csv")
long_jump_robust_draws = "robust.csv"


# %% nu free
def long_jump_robust_model(N, x, y):
    with pm.Model() as model:
        mu, sigma = line(x)
        nu = pm.Gamma("nu", alpha=2, beta=0.1)
        pm.StudentT("y", nu=nu, mu=mu, sigma=sigma, observed=y, shape=N)
    return model


with long_jump_robust_model(N, year, jump):
    idata_nu = pm.sample(DRAWS, tune=TUNE, chains=CHAINS, random_seed=SEED)
report(idata_nu, "free_nu")
long_jump_free_nu_draws = idata_nu

# %% The three lines lie on top of each other, and nu is about its prior (mean 20, sd 14).
plt.plot(year, jump, "ko")
for label, fit in {"normal": long_jump_draws, "t, nu = 3": idata_t3, "t, nu free": idata_nu}.items():
    means = fit.posterior.mean()
    plt.plot(year, float(means.beta0) + float(means.beta1) * year, label=label)
plt.xlabel("year - mean")
plt.legend()
plt.show()

long_jump_robust_effect = "a"
