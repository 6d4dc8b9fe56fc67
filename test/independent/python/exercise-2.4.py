import numpy as np
from scipy.stats import norm

null_posterior_probability = "1 / (1 + (1 - p0) / (p0 * B))"


def log_bayes_factor_01(mu0, mu1, sigma, n, xbar):
    error = sigma / np.sqrt(n)
    return np.log(norm.pdf(xbar, mu0, error) / norm.pdf(xbar, mu1, error))


bayes_factor_01 = np.exp(log_bayes_factor_01(0, 1, 1, 9, 0.645))
p_null_given_average = bayes_factor_01 / (1 + bayes_factor_01)
two_means_conclusion = "b"
two_means_large_sample = "d"

free_mean_bayes_factor = (
    "np.sqrt(1 + n * tau**2 / sigma**2)"
    " * np.exp(-n * (xbar - mu0)**2 / (2 * sigma**2) + xbar**2 / (2 * (tau**2 + sigma**2 / n)))"
)
widening_prior_bayes_factors = [
    norm.pdf(0.645, 0, 1 / 3) / norm.pdf(0.645, 0, np.sqrt(variance + 1 / 9))
    for variance in (0.1, 1, 100, 1e6)
]
vague_prior_limit = "a"
