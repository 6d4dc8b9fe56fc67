import cosmology
import numpy as np
from random_walk import metropolis, save_draws
from scipy import integrate, stats


def luminosity_distance(z, omega_m, omega_lambda):
    chi, _ = integrate.quad(cosmology.integrand, 0, z, args=(omega_m, omega_lambda))
    return cosmology.luminosity_distance(z, chi, 1 - omega_m - omega_lambda)


def distance_modulus(z, omega_m, omega_lambda):
    return 5 * np.log10(luminosity_distance(z, omega_m, omega_lambda)) + 25


def angular_diameter_distance(z, omega_m, omega_lambda):
    return luminosity_distance(z, omega_m, omega_lambda) / (1 + z) ** 2


def magnitude(z, omega_m, omega_lambda):
    return np.vectorize(distance_modulus)(z, omega_m, omega_lambda) + cosmology.ABSOLUTE_MAGNITUDE


def sn_log_likelihood(z, m, omega_m, omega_lambda, sigma):
    return stats.norm.logpdf(m, magnitude(z, omega_m, omega_lambda), sigma).sum()


def sample(log_density, start, scales):
    """A short pilot run shapes the proposal."""
    pilot = metropolis(log_density, start, np.diag(scales) ** 2, steps=150, chains=16, burn_in=100)
    pilot = pilot.reshape(-1, len(start))
    draws = metropolis(log_density, pilot.mean(axis=0), 2 * np.cov(pilot.T), 2000, chains=16, burn_in=100)
    return dict(zip(["omega_m", "omega_lambda", "sigma"], np.moveaxis(draws, 2, 0)))


def limits(draws):
    return np.percentile(draws, [15.85, 84.15, 2.5, 97.5])


def moments(columns):
    summaries = {"mean": np.mean, "sd": np.std}
    return {f"{name}_{kind}": f(draws) for name, draws in columns.items() for kind, f in summaries.items()}


sn_concordance_chi2 = np.sum(((cosmology.magnitudes - magnitude(cosmology.redshifts, 0.3, 0.7)) / 0.4) ** 2)

alone = sample(cosmology.log_supernovae, [0.3, 0.7], [0.1, 0.15])
sn_draws = save_draws("sn.csv", **alone)
sn_omega_m_limits = limits(alone["omega_m"])
sn_omega_lambda_limits = limits(alone["omega_lambda"])


def log_unknown_sigma(omega_m, omega_lambda, sigma):
    return cosmology.log_supernovae(omega_m, omega_lambda, sigma) - np.log(sigma)


sn_sigma_marginalised = "R^(-N/2)"
unknown_sigma = sample(log_unknown_sigma, [0.3, 0.7, 0.4], [0.1, 0.15, 0.015])
sn_sigma_posterior = unknown_sigma["sigma"].mean(), unknown_sigma["sigma"].std()
sn_sigma_draws = save_draws("sn_sigma.csv", **unknown_sigma)

with_cmb = sample(lambda *p: cosmology.log_supernovae(*p) + cosmology.log_cmb(*p), [0.3, 0.7], [0.04, 0.04])
sn_cmb_limits = moments(with_cmb)
sn_cmb_draws = save_draws("sn_cmb.csv", **with_cmb)
sn_cmb_why_tighter = "c"

bao_matter_only_penalty = ((angular_diameter_distance(0.3, 1, 0) - 893) / 27) ** 2 / 2
with_bao = sample(cosmology.log_all_data, [0.3, 0.7], [0.04, 0.04])
sn_cmb_bao_limits = moments(with_bao)
sn_cmb_bao_draws = save_draws("sn_cmb_bao.csv", **with_bao)
bao_effect = "a"

few = sample(lambda *p: cosmology.log_supernovae(*p, count=30) - np.log(p[2]), [1, 1, 0.4], [0.4, 0.4, 0.04])
sn_sigma_from_thirty = few["sigma"].mean(), few["sigma"].std()


def log_sharp_bao(*p):
    return cosmology.log_supernovae(*p) + cosmology.log_cmb(*p) + cosmology.log_bao(*p, 880, 4)


sn_sharp_bao_limits = moments(sample(log_sharp_bao, [0.3, 0.7], [0.03, 0.03]))
