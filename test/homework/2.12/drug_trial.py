"""Sheet 2, problem 12 (drug trial). Needs the two .stan files next to it."""
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from cmdstanpy import CmdStanModel
from scipy import optimize, stats

HERE = Path(__file__).parent

N_WARMUP = 2000
N_SAMPLES = 25000
N_CHAINS = 4

a0, b0 = 9.2, 13.8
n, y = 20, 15

# ---------------------------------------------------------------- (a)-(d)
a, b = a0 + y, b0 + n - y
post = stats.beta(a, b)
drug_posterior_parameters = (a, b)
drug_posterior_mean = post.mean()


def beta_hpd(a, b, level):
    d = stats.beta(a, b)
    width = lambda p: d.ppf(p + level) - d.ppf(p)
    p = optimize.minimize_scalar(width, bounds=(0, 1 - level), method="bounded", options={"xatol": 1e-9}).x
    return d.ppf(p), d.ppf(p + level)


drug_hpd_interval = beta_hpd(a, b, 0.95)
drug_equal_tailed_interval = post.interval(0.95)
print("HPD", drug_hpd_interval, "width", np.diff(drug_hpd_interval))
print("ETI", drug_equal_tailed_interval, "width", np.diff(drug_equal_tailed_interval))
drug_intervals_compared = "c"

drug_p_above_60 = post.sf(0.6)

# ---------------------------------------------------------------- (e)
drug_p_above_60_uniform = stats.beta.sf(0.6, 1 + y, 1 + n - y)
drug_p_above_60_jeffreys = stats.beta.sf(0.6, 0.5 + y, 0.5 + n - y)
print("P(theta > 0.6):", drug_p_above_60, drug_p_above_60_uniform, drug_p_above_60_jeffreys)
drug_prior_sensitivity = "b"  # the prior is worth 23 patients


# ---------------------------------------------------------------- (f), (g)
def predictive_tail(a, b, n, k):
    return stats.betabinom.sf(k - 1, n, a, b)  # sf is P(X > k), hence the -1


drug_p_25_of_40 = predictive_tail(a, b, 40, 25)
drug_prior_check = predictive_tail(a0, b0, 20, 15)
print("25 of 40:", drug_p_25_of_40, " prior check:", drug_prior_check)
drug_prior_check_verdict = "a"

# ---------------------------------------------------------------- (h)
mean, sd = 0.8, 0.1
size = mean * (1 - mean) / sd**2 - 1
aw, bw = mean * size, (1 - mean) * size
drug_winner_parameters = {"a": aw, "b": bw}


def drug_mixture_prior_density(theta):
    return 0.95 * stats.beta.pdf(theta, a0, b0) + 0.05 * stats.beta.pdf(theta, aw, bw)


def beta_mixture_weight(w, a1, b1, a2, b2, n, y):
    first = w * stats.betabinom.pmf(y, n, a1, b1)
    second = (1 - w) * stats.betabinom.pmf(y, n, a2, b2)
    return first / (first + second)


w = beta_mixture_weight(0.95, a0, b0, aw, bw, n, y)
post_winner = stats.beta(aw + y, bw + n - y)
drug_p_winner = 1 - w
drug_mixture_p_above_60 = w * post.sf(0.6) + (1 - w) * post_winner.sf(0.6)
drug_mixture_prior_check = 0.95 * drug_prior_check + 0.05 * predictive_tail(aw, bw, 20, 15)
print("mixture:", drug_p_winner, drug_mixture_p_above_60, drug_mixture_prior_check)
drug_mixture_check_verdict = "d"

t = np.linspace(0, 1, 400)
plt.plot(t, stats.beta.pdf(t, a0, b0), "--", label="original")
plt.plot(t, drug_mixture_prior_density(t), label="mixture")
plt.legend()
plt.savefig(HERE / "priors.pdf")

# ---------------------------------------------------------------- (i) Stan
opts = dict(chains=N_CHAINS, iter_warmup=N_WARMUP, iter_sampling=N_SAMPLES, seed=212, show_progress=False)

drug_model = "drug.stan"
model = CmdStanModel(stan_file=HERE / drug_model)
fit = model.sample(data={"n": n, "y": y, "a": a0, "b": b0}, **opts)
print(fit.summary())
# print(fit.diagnose())

drug_draws = fit
theta = fit.stan_variable("theta")
drug_sampled_summary = [theta.mean(), theta.std(), *np.quantile(theta, [0.025, 0.975])]
drug_sampled_p_above_60 = np.mean(theta > 0.6)
sampled_probability_error = "sqrt(p * (1 - p) / E)"


def predictive_tail_from_draws(theta, n, k):
    return np.mean(stats.binom.sf(k - 1, n, theta))


print("25 of 40:", predictive_tail_from_draws(theta, 40, 25), np.mean(fit.stan_variable("y_40") >= 25))

fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
left.hist(theta, 60, density=True)
left.plot(t, post.pdf(t))

# no patients = prior predictive
fit = model.sample(data={"n": 0, "y": 0, "a": a0, "b": b0}, **opts)
drug_sampled_prior_check = np.mean(fit.stan_variable("y_20") >= 15)

model = CmdStanModel(stan_file=HERE / "drug_mixture.stan")
data = {"n": n, "y": y, "w": 0.95, "a": [a0, aw], "b": [b0, bw]}
fit = model.sample(data=data, **opts)
print(fit.summary())

draws = fit.draws_pd().rename(columns={"chain__": "chain"})
draws[["chain", "theta"]].to_csv(HERE / "mixture_draws.csv", index=False)
drug_mixture_draws = "mixture_draws.csv"
print("share in the upper peak, by chain:", (draws.theta > 0.68).groupby(draws.chain).mean().values)

sampled_mixture_p_above_60 = (draws.theta > 0.6).mean()
drug_mixture_p_25_of_40 = predictive_tail_from_draws(draws.theta, 40, 25)

right.hist(draws.theta, 60, density=True)
right.plot(t, w * post.pdf(t) + (1 - w) * post_winner.pdf(t))
fig.savefig(HERE / "posteriors.pdf")

data.update(n=0, y=0)
fit = model.sample(data=data, **opts)
sampled_mixture_prior_check = np.mean(fit.stan_variable("y_20") >= 15)

print(f"{'':24}{'exact':>8}{'Stan':>8}")
for label, exact, sampled in [
    ("P(theta > 0.6)", drug_p_above_60, drug_sampled_p_above_60),
    ("prior check", drug_prior_check, drug_sampled_prior_check),
    ("mixture P(theta > 0.6)", drug_mixture_p_above_60, sampled_mixture_p_above_60),
    ("mixture prior check", drug_mixture_prior_check, sampled_mixture_prior_check),
]:
    print(f"{label:24}{exact:8.4f}{sampled:8.4f}")
drug_sampling_compared = "b"  # sqrt(0.05 * 0.95 / 4000) = 0.0034

plt.show()
