import numpy as np
from scipy import special, stats


def elpd_from_draws(log_lik):
    return np.sum(np.log(len(log_lik)) - special.logsumexp(-log_lik, axis=0))


weeds = np.array([2, 0, 5, 1, 3, 7, 0, 2, 4, 1, 6, 2])
rate = stats.gamma.rvs(2 + weeds.sum(), scale=1 / 13, size=(100_000, 1))
q = stats.beta.rvs(13, 1 + weeds.sum(), size=(100_000, 1))
weed_elpd = {
    "poisson": elpd_from_draws(stats.poisson.logpmf(weeds, rate)),
    "geometric": elpd_from_draws(np.log(q) + weeds * np.log1p(-q)),
}
weed_verdict = "c"
