from collections import namedtuple

import numpy as np
from scipy import stats

Gaussian = namedtuple("Gaussian", "mean covariance")


def linear_likelihood_form(design, y, noise_sd):
    a, b = design / noise_sd[:, None], y / noise_sd
    theta0 = np.linalg.lstsq(a, b, rcond=None)[0]
    return theta0, a.T @ a, stats.norm.logpdf(y, design @ theta0, noise_sd).sum()


def linear_posterior(design, y, noise_sd, prior_precision):
    theta0, fisher, _ = linear_likelihood_form(design, y, noise_sd)
    covariance = np.linalg.inv(fisher + prior_precision)
    return Gaussian(covariance @ fisher @ theta0, covariance)


def linear_log_evidence(design, y, noise_sd, prior_precision):
    covariance = np.diag(noise_sd**2) + design @ np.linalg.inv(prior_precision) @ design.T
    return stats.multivariate_normal(cov=covariance).logpdf(y)


xs, ys = np.loadtxt("LinearModel.txt", unpack=True)
line_design = np.column_stack([np.ones_like(xs), xs])
line = (line_design, ys, np.full(len(xs), 0.1), 0.01 * np.eye(2))
mean, cov = linear_posterior(*line)
sd = np.sqrt(np.diag(cov))

line_posterior_mean = mean
line_posterior_spread = {"intercept_sd": sd[0], "slope_sd": sd[1], "correlation": cov[0, 1] / sd.prod()}
line_log_evidence = linear_log_evidence(*line)
line_contour_levels = stats.chi2.ppf([0.6827, 0.9545, 0.9973], df=2)


def metropolis(log_target, x0, n_steps, step_size):
    x = np.array(x0, dtype=float)
    height = log_target(x)
    chain = np.empty((n_steps, len(x)))
    for step in range(n_steps):
        proposal = x + step_size * np.random.randn(len(x))
        proposed_height = log_target(proposal)
        if np.log(np.random.rand()) < proposed_height - height:
            x, height = proposal, proposed_height
        chain[step] = x
    return chain


def line_log_posterior(theta):
    residuals = (ys - line_design @ theta) / 0.1
    return -(residuals @ residuals + 0.01 * theta @ theta) / 2


draws = metropolis(line_log_posterior, [0, 0], 60_000, sd.min())[2000::4]
line_draws = "line.csv"
np.savetxt(line_draws, draws, delimiter=",", header="theta1,theta2", comments="")

line_slope_interval = stats.norm.interval(0.95, mean[1], sd[1])
line_intercept_interval = stats.norm.interval(0.95, mean[0], sd[0])
line_mcmc_agreement = "b"
