import numpy as np
from scipy.stats import multivariate_normal


def chi_squared(data, model, covariance):
    r = np.subtract(model, data)
    return r @ np.linalg.inv(covariance) @ r


two_point_chi_squared = "(r1^2/s1^2 - 2*rho*r1*r2/(s1*s2) + r2^2/s2^2) / (1 - rho^2)"


def correlated_log_likelihood(data, model, covariance):
    return multivariate_normal.logpdf(data, model, covariance)


example = [1.2, 1.9, 3.4], [1, 2, 3], [[0.2**2, 0.02, 0.005], [0.02, 0.3**2, 0.03], [0.005, 0.03, 0.4**2]]
three_point_chi_squared = chi_squared(*example)
three_point_score = np.exp(-three_point_chi_squared / 2)
three_point_log_likelihood = correlated_log_likelihood(*example)
likelihood_constant_matters = "b"
priors_with_growing_data = "d"
