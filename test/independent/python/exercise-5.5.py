import numpy as np
from random_walk import save_draws
from scipy.optimize import minimize

rng = np.random.default_rng()
points = np.loadtxt("emcee_line.csv", delimiter=",", skiprows=1, unpack=True)

line, covariance = np.polyfit(points[0], points[1], 1, w=1 / points[2], cov="unscaled")
trusting_line_fit = (*line, *np.sqrt(np.diag(covariance)))


def scatter_log_likelihood(theta, x, y, yerr):
    m, b, log_f = theta
    mu = m * x + b
    variance = yerr**2 + np.exp(2 * log_f) * mu**2
    return -0.5 * np.sum((y - mu) ** 2 / variance + np.log(variance))


best = minimize(lambda theta: -scatter_log_likelihood(theta, *points), [*line, np.log(0.5)])
scatter_best_fit = best.x
scatter_peak_log_likelihood = -best.fun


def scatter_log_prior(theta):
    m, b, log_f = theta
    return 0.0 if -5 < m < 0.5 and 0 < b < 10 and -10 < log_f < 1 else -np.inf


def scatter_log_posterior(theta, x, y, yerr):
    return scatter_log_prior(theta) + scatter_log_likelihood(theta, x, y, yerr)


stretch_factor_density = "1 / (2 * (sqrt(a) - 1 / sqrt(a)) * sqrt(z))"


def stretch_factor(u, a):
    return ((a - 1) * u + 1) ** 2 / a


def stretch_proposed_point(walker, partner, u, a):
    return partner + stretch_factor(u, a) * (walker - partner)


def stretch_accept_probability(z, d, log_p_current, log_p_proposed):
    return min(1, z ** (d - 1) * np.exp(log_p_proposed - log_p_current))


def stretch_ensemble(log_target, x0, n_steps):
    walkers = np.array(x0, dtype=float)
    count, d = walkers.shape
    heights = [log_target(walker) for walker in walkers]
    chain = np.empty((n_steps, count, d))
    for step in range(n_steps):
        partners = (np.arange(count) + rng.integers(1, count, count)) % count
        for k, z in enumerate(stretch_factor(rng.random(count), 2)):
            proposal = walkers[partners[k]] + z * (walkers[k] - walkers[partners[k]])
            height = log_target(proposal)
            if rng.random() < stretch_accept_probability(z, d, heights[k], height):
                walkers[k], heights[k] = proposal, height
        chain[step] = walkers
    return chain


start = best.x + 1e-4 * rng.standard_normal((32, 3))
draws = stretch_ensemble(lambda theta: scatter_log_posterior(theta, *points), start, 2000)[200:].T
scatter_draws = save_draws("scatter.csv", m=draws[0], b=draws[1], log_f=draws[2])
scatter_slope_percentiles, scatter_intercept_percentiles, scatter_log_f_percentiles = (
    np.percentile(column, [16, 50, 84]) for column in draws
)
scatter_versus_least_squares = "d"
