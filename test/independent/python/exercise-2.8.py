import numpy as np
from scipy import optimize, stats


def deer_posterior(alpha, beta, counts):
    years_survived = sum(t * x for t, x in enumerate(counts))
    return alpha + years_survived, beta + sum(counts[:-1])


def beta_envelope_height(a, b):
    peak = optimize.minimize_scalar(lambda x: -stats.beta.pdf(x, a, b), bounds=(0, 1), method="bounded")
    return -peak.fun


deer_acceptance_rate = 1 / beta_envelope_height(91, 9)


def sample_beta_rejection(n, a, b):
    height = 1.01 * beta_envelope_height(a, b)
    draws = []
    while len(draws) < n:
        x = np.random.uniform()
        if np.random.uniform(0, height) < stats.beta.pdf(x, a, b):
            draws.append(x)
    return draws


deer_report_flaw = "b"


def sample_by_rejection(n, f, height):
    draws = []
    while len(draws) < n:
        x, y = np.random.rand(2)
        if y * height < f(x):
            draws.append(x)
    return draws
