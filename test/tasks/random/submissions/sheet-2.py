"""Right answers to the random exercises, in several usual styles."""

import math
import random

import numpy as np
from scipy import stats

rng = np.random.default_rng(42)


def sample_pareto(n, a, x0):
    return x0 * rng.uniform(size=n) ** (-1 / a)


def sample_beta_rejection(n, a, b):
    def shape(x):
        return x ** (a - 1) * (1 - x) ** (b - 1)

    height = 1.5 * shape((a - 1) / (a + b - 2))
    draws = []
    while len(draws) < n:
        x = random.random()
        if random.uniform(0, height) < shape(x):
            draws.append(x)
    return draws


def sheep_gibbs(x0, n_steps, counts):
    years = sum(year * count for year, count in enumerate(counts[1:]))
    return {
        "phi_a": stats.beta.rvs(1 + years, 1 + sum(counts[1:-1]), size=n_steps),
        "phi_1": stats.beta.rvs(1 + sum(counts[1:]), 1 + counts[0], size=n_steps),
    }


def gibbs_bivariate_normal(x0, n_steps, rho):
    chain = [x0]
    for _ in range(n_steps):
        state = chain[-1][:]  # A copy of a list, but only a view of an array.
        for i in (0, 1):
            state[i] = random.gauss(rho * state[1 - i], math.sqrt(1 - rho**2))
        chain.append(state)
    return chain


def acceptance_probability(x, y, a, tau, sigma):
    return min(1, math.exp((x**2 - y**2) / 2 * (1 / sigma**2 - (1 - a**2) / tau**2)))


def autoregressive_chain(x0, n_steps, a, tau, sigma):
    generator = np.random.default_rng()
    chain = np.full(n_steps, x0, dtype=np.float32)
    for t in range(1, n_steps):
        x = float(chain[t - 1])
        y = generator.normal(a * x, tau)
        chain[t] = (
            y if generator.random() < acceptance_probability(x, y, a, tau, sigma) else x
        )
    return chain


def mh_kernel(target, proposal):
    flow = target[:, None] * proposal
    kernel = np.minimum(flow, flow.T) / target[:, None]
    return kernel + np.diag(1 - kernel.sum(axis=1))
