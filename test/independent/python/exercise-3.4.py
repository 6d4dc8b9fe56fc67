import numpy as np
from random_walk import metropolis, save_draws
from scipy.stats import norm

ARCSEC = 19.8
SIGMA = 0.05

table = np.genfromtxt("sobral_1919_plates.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")


def design(x, y, e):
    return np.column_stack([x, y, np.ones(len(x)), e])


def plate_log_likelihood(theta, x, y, ex, dx, sigma):
    return norm.logpdf(dx, design(x, y, ex) @ theta, sigma).sum()


def linear_posterior(matrix, values, sigma=SIGMA):
    covariance = sigma**2 * np.linalg.inv(matrix.T @ matrix)
    return covariance @ matrix.T @ values / sigma**2, covariance


def plate_posterior(x, y, ex, dx, sigma):
    return linear_posterior(design(x, y, ex), dx, sigma)


def one_direction(plate, axis):
    stars = table[table["plate"] == plate]
    return design(stars["x"], stars["y"], stars[f"E{axis}"]), stars[f"D{axis}_raw"] - stars[f"D{axis}_zero"]


def both_directions(plate):
    (along_x, dx), (along_y, dy) = one_direction(plate, "x"), one_direction(plate, "y")
    zeros = np.zeros((len(dx), 3))
    matrix = np.block([[along_x[:, :3], zeros, along_x[:, 3:]], [zeros, along_y]])
    return matrix, np.concatenate([dx, dy])


def bending(matrix, values):
    """The mean and sd, in arcseconds, of the last parameter."""
    mean, covariance = linear_posterior(matrix, values)
    return ARCSEC * mean[-1], ARCSEC * np.sqrt(covariance[-1, -1])


eclipse_wanted_distribution = "b"

A, D = one_direction("II", "x")
best, spread = linear_posterior(A, D)
eclipse_alpha_from_x = bending(A, D)
eclipse_plate_constants = best[:3]
eclipse_scale_correlation = spread[0, 3] / np.sqrt(spread[0, 0] * spread[3, 3])


def log_posterior(*theta):
    return -0.5 * np.sum((D[:, None] - A @ np.array(theta)) ** 2, axis=0) / SIGMA**2


draws = metropolis(log_posterior, best, 2.38**2 / 4 * spread, steps=4000)
eclipse_draws = save_draws(
    "eclipse.csv", a=draws[..., 0], b=draws[..., 1], c=draws[..., 2], alpha=ARCSEC * draws[..., 3]
)

eclipse_alpha_unmarginalised = dict(zip(["mean", "sd"], bending(A[:, 3:], D)))
eclipse_fixing_nuisance = "d"
bicep_dust_lesson = "c"

eclipse_alpha_from_y = list(bending(*one_direction("II", "y")))
eclipse_alpha_from_both = bending(*both_directions("II"))
eclipse_alpha_by_plate = [bending(*both_directions(plate))[0] for plate in "I II III IV V VII VIII".split()]

# The evidence for a fixed bending is proportional to the marginal posterior there.
marginal = norm(*eclipse_alpha_from_both)
eclipse_log_bayes_factor = marginal.logpdf(1.75) - marginal.logpdf(0.875)
