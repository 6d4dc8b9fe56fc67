import numpy as np
from scipy.stats import norm


def acceptance_probability(x, y, a, tau, sigma):
    forward = norm.pdf(x, 0, sigma) * norm.pdf(y, a * x, tau)
    backward = norm.pdf(y, 0, sigma) * norm.pdf(x, a * y, tau)
    return min(1, backward / forward)


def autoregressive_chain(x0, n_steps, a, tau, sigma):
    chain = [x0]
    for _ in range(n_steps):
        x = chain[-1]
        y = np.random.normal(a * x, tau)
        chain.append(y if np.random.rand() < acceptance_probability(x, y, a, tau, sigma) else x)
    return chain


never_reject_variance = "sigma**2 * (1 - a**2)"
zero_coefficient_sampler = "a"
