"""Distances and likelihoods for exercises 1.7 and 1.12, for many universes at once."""

import numpy as np
from scipy.integrate import cumulative_trapezoid

HUBBLE_DISTANCE = 299792.458 / 72
ABSOLUTE_MAGNITUDE = -19.3

redshifts, magnitudes = np.loadtxt("SNe_simulated.dat", unpack=True)

# χ is tabulated at the nodes, and multiplying the table by `interpolation` gives it at the supernovae.
nodes = np.linspace(0, redshifts.max(), 100)
interpolation = np.array([np.interp(redshifts, nodes, row) for row in np.eye(len(nodes))])


def integrand(u, omega_m, omega_lambda):
    return 1 / np.sqrt(omega_m * (1 + u) ** 3 + (1 - omega_m - omega_lambda) * (1 + u) ** 2 + omega_lambda)


def luminosity_distance(z, chi, omega_k):
    r = np.sqrt(np.abs(omega_k)) + 1e-12
    return HUBBLE_DISTANCE * (1 + z) * np.where(omega_k > 0, np.sinh(r * chi), np.sin(r * chi)) / r


@np.errstate(all="ignore")
def log_supernovae(omega_m, omega_lambda, sigma=0.4, count=len(redshifts)):
    """Includes the priors of the densities. It uses the first `count` supernovae."""
    matter, vacuum = omega_m[:, None], omega_lambda[:, None]
    chi = cumulative_trapezoid(integrand(nodes, matter, vacuum), nodes, initial=0) @ interpolation
    modulus = 5 * np.log10(luminosity_distance(redshifts, chi, 1 - matter - vacuum)) + 25
    squares = np.sum((magnitudes - ABSOLUTE_MAGNITUDE - modulus)[:, :count] ** 2, axis=1)
    allowed = np.isfinite(squares) & (abs(omega_m - 1) <= 1) & (abs(omega_lambda - 1) <= 1)
    return np.where(allowed, -squares / (2 * sigma**2) - count * np.log(sigma), -np.inf)


def log_cmb(omega_m, omega_lambda):
    return -(((omega_m + 1.41 * omega_lambda - 1.30) / 0.04) ** 2) / 2


@np.errstate(all="ignore")
def log_bao(omega_m, omega_lambda, measured=893, error=27):
    u = (np.arange(20) + 0.5) * 0.3 / 20
    chi = 0.3 * integrand(u[:, None], omega_m, omega_lambda).mean(axis=0)
    distance = luminosity_distance(0.3, chi, 1 - omega_m - omega_lambda) / 1.3**2
    return np.where(distance > 0, -(((distance - measured) / error) ** 2) / 2, -np.inf)


def log_all_data(*densities):
    return log_supernovae(*densities) + log_cmb(*densities) + log_bao(*densities)
