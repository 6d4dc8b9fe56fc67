import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import gamma

posterior = gamma(5 + 1)

five_photon_density = "mu^5 exp(-mu) / 5!"
five_photon_summary = {
    "mode": minimize_scalar(lambda mu: -posterior.pdf(mu), bounds=(0, 20), method="bounded").x,
    "median": posterior.median(),
    "mean": posterior.mean(),
    "sd": posterior.std(),
}
five_photon_equal_tailed = posterior.ppf([0.025, 0.975])


def photon_count_hpd(count, level):
    """Takes grid points from the highest density downwards, until they hold the level."""
    grid, step = np.linspace(0, 100, 20001, retstep=True)
    density = gamma.pdf(grid, count + 1)
    order = np.argsort(-density)
    inside = grid[order[np.cumsum(density[order]) * step <= level]]
    return inside.min(), inside.max()


five_photon_hpd = photon_count_hpd(5, 0.6827)


def photon_mean_density(mu, count, s):
    return gamma.pdf(mu, count + 1 - s)


photon_posterior_mean_formula = "n + 1 - s"
no_photon_prior = "b"

flux = posterior.mean() * 1.6e-16 / (0.04 * 1e4)
five_photon_log_luminosity = np.log10(4 * np.pi * 3.086e19**2 * flux)
