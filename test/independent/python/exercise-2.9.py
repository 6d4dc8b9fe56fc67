import numpy as np
from scipy import stats

rng = np.random.default_rng()


def sheep_first_year_conditional(counts, phi_a):
    return 1 + sum(counts[1:]), 1 + counts[0]


def sheep_adult_conditional(counts, phi_1):
    adults = np.array(counts[1:])
    return {"a": 1 + adults @ np.arange(len(adults)), "b": 1 + adults[:-1].sum()}


def sheep_gibbs(x0, n_steps, counts):
    phi_1, phi_a = x0
    chain = []
    for _ in range(n_steps):
        phi_1 = stats.beta.rvs(*sheep_first_year_conditional(counts, phi_a))
        phi_a = stats.beta.rvs(**sheep_adult_conditional(counts, phi_1))
        chain.append((phi_1, phi_a))
    return chain


sheep_gibbs_mixing = "d"


def gibbs_bivariate_normal(x0, n_steps, rho):
    chain = np.zeros((n_steps + 1, 2))
    chain[0] = x0
    sd = np.sqrt(1 - rho**2)
    for i in range(1, n_steps + 1):
        chain[i, 0] = rng.normal(rho * chain[i - 1, 1], sd)
        chain[i, 1] = rng.normal(rho * chain[i, 0], sd)
    return chain
