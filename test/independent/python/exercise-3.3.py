import numpy as np
from scipy.optimize import brentq
from scipy.stats import beta

PRIORS = [(1, 1), (50, 50), (0.5, 0.5)]

first_head_density = "2 theta"
hhtt_density = "30 * theta**2 * (1 - theta)**2"
hhtt_interval_95 = beta.interval(0.95, 3, 3)


def coin_running_means(tosses, a, b):
    return (a + np.cumsum(tosses)) / (a + b + np.arange(1, len(tosses) + 1))


def coin_density_after(theta, heads, tails, a, b):
    return beta.pdf(theta, a + heads, b + tails)


three_priors_hhtt_sds = [beta.std(a + 2, b + 2) for a, b in PRIORS]
three_priors_long_run_means = [round(beta.mean(a + 250, b + 750), 4) for a, b in PRIORS]
tosses_to_overrule_prior = brentq(lambda n: (50 + n / 4) / (100 + n) - 0.26, 1, 1e6)
three_priors_lesson = "a"
