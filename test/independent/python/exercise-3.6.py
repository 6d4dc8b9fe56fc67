import numpy as np
from scipy.integrate import quad
from scipy.stats import norm


def flat_universe_age(h, omega_m):
    return 9.778 / h * quad(lambda a: np.sqrt(a / (omega_m + (1 - omega_m) * a**3)), 0, 1)[0]


def midpoints(lower, upper, count):
    return lower + (upper - lower) * (np.arange(count) + 0.5) / count


concordance_age = flat_universe_age(0.7, 0.3)

omegas = midpoints(0, 1, 500)
ages_at_unit_h = np.array([flat_universe_age(1, omega) for omega in omegas])


def age_cut_survival(h):
    ages = ages_at_unit_h / h
    return np.mean((ages > 10) & (ages < 20))


hs = midpoints(0.4, 1, 300)
kept_a = np.array([age_cut_survival(h) for h in hs])
# Under B, the density of omega_m at a given h is h^2.
kept_b = hs**2 * kept_a


def mean_and_sd(weights):
    mean = np.average(hs, weights=weights)
    return mean, np.sqrt(np.average((hs - mean) ** 2, weights=weights))


age_cut_share_kept = [kept_a.mean(), kept_b.mean()]
implied_hubble_prior_a = mean_and_sd(kept_a)
implied_hubble_prior_b = mean_and_sd(kept_b)
implied_prior_peak_cause = "b"
hubble_posterior_b = mean_and_sd(kept_b * norm.pdf(0.6, hs, 0.1))
implied_prior_check = "d"
