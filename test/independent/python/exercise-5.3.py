import numpy as np
from scipy.stats import chi2


def grid_marginal_density(heights, step1, step2):
    density = heights / (heights.sum() * step1 * step2)
    return density.sum(axis=1) * step2


def grid_contour_height(heights, level):
    descending = np.sort(heights, axis=None)[::-1]
    return descending[np.searchsorted(np.cumsum(descending) / descending.sum(), level)]


covariance = np.array([[4, 0.8], [0.8, 0.25]])
tilted_marginal_sds = np.sqrt(np.diag(covariance))
tilted_conditional_sd = np.linalg.inv(covariance)[0, 0] ** -0.5
tilted_conditional_sd_again = np.linalg.inv([[9, 0.9], [0.9, 0.25]])[0, 0] ** -0.5
one_parameter_delta_chi2 = chi2.ppf([0.68, 0.95, 0.99], 1)
two_parameter_delta_chi2 = "-2 ln(1 - p)"
two_parameter_height_ratio = "1 - p"
unit_contour_probability = chi2.cdf(1, 2)
marginal_from_chain = "a"
