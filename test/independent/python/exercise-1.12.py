import cosmology
import numpy as np

step = 0.01
axis = np.arange(step / 2, 2, step)
omega_m, omega_lambda = (grid.ravel() for grid in np.meshgrid(axis, axis))
omega_k = 1 - omega_m - omega_lambda


def cell_probabilities(log_density):
    weights = np.exp(log_density - log_density.max())
    return weights / weights.sum()


def curvature_moments(probabilities):
    mean = np.average(omega_k, weights=probabilities)
    return {"mean": mean, "sd": np.sqrt(np.average((omega_k - mean) ** 2, weights=probabilities))}


def density_at_flat(probabilities):
    return probabilities[abs(omega_k) < step / 2].sum() / step


def bayes_factor_within(w):
    """The curved model's posterior is cut off where its prior ends. Cells on the edge count half."""
    inside = everything * np.clip((w - abs(omega_k)) / step + 0.5, 0, 1)
    return density_at_flat(inside / inside.sum()) * 2 * w


log_supernovae = np.concatenate([cosmology.log_supernovae(axis, np.full_like(axis, row)) for row in axis])
log_others = cosmology.log_cmb(omega_m, omega_lambda) + cosmology.log_bao(omega_m, omega_lambda)
supernovae = cell_probabilities(log_supernovae)
everything = cell_probabilities(log_supernovae + log_others)

concordance_posterior_density = supernovae[np.hypot(omega_m - 0.3, omega_lambda - 0.7).argmin()] / step**2
curvature_posterior_sn = curvature_moments(supernovae)
curvature_posterior_all = curvature_moments(everything)
implied_curvature_prior = "(2 - abs(k + 1)) / 4"
flatness_bayes_factor_sn = density_at_flat(supernovae) / 0.5
flatness_bayes_factor_all = density_at_flat(everything) / 0.5
flatness_bayes_factor_by_range = [bayes_factor_within(w) for w in (0.1, 0.5, 2)]
flatness_range_dependence = "d"

log_sharp = cosmology.log_cmb(omega_m, omega_lambda) + cosmology.log_bao(omega_m, omega_lambda, 880, 4)
curvature_with_sharp_bao = curvature_moments(cell_probabilities(log_supernovae + log_sharp))
