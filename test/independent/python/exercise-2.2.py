import numpy as np
from scipy import stats

normal_mean_information = "n / sigma**2"
normal_mean_jeffreys_prior = "c"


def normal_mean_posterior(xbar, n, sigma):
    return xbar, sigma**2 / n


def normal_mean_hpd(xbar, n, sigma, level):
    return stats.norm.interval(level, loc=xbar, scale=sigma / np.sqrt(n))


hpd_95 = normal_mean_hpd(10.1, 10, 1, 0.95)
