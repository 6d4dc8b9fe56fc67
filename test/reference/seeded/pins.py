"""Prints pins.json: seeded data for exercises 1.6, 1.7, 1.12 and 3.4, with answers from NumPy and SciPy.

    python3 test/reference/seeded/pins.py | npx biome format --stdin-file-path=pins.json

The answers have the names that those for the original data have in the sheets' known.json.
"""
import json

import numpy as np
from scipy import interpolate, linalg, optimize, special, stats

random = np.random.default_rng(1763)


def line():
    x = random.uniform(0, 1, 12).round(4)
    y = random.normal(0.2 + 0.9 * x, 0.1).round(4)
    design = np.vander(x, 2, increasing=True)
    mle = linalg.lstsq(design, y)[0]
    fisher = design.T @ design / 0.1**2
    covariance = linalg.inv(fisher + 0.01 * np.eye(2))
    mean, sd = covariance @ fisher @ mle, np.sqrt(np.diag(covariance))
    predictive = stats.multivariate_normal(cov=design @ design.T / 0.01 + 0.1**2 * np.eye(len(x)))
    return np.column_stack([x, y]), {
        "mle": mle,
        "chi2_min": np.sum((y - design @ mle) ** 2) / 0.1**2,
        "ln_max_likelihood": stats.norm.logpdf(y, design @ mle, 0.1).sum(),
        "likelihood_fisher": fisher,
        "posterior_fisher": linalg.inv(covariance),
        "posterior_mean": mean,
        "posterior_covariance": covariance,
        "posterior_sd": sd,
        "posterior_correlation": covariance[0, 1] / sd.prod(),
        "intercept_equal_tailed_95": stats.norm.interval(0.95, mean[0], sd[0]),
        "slope_equal_tailed_95": stats.norm.interval(0.95, mean[1], sd[1]),
        "ln_evidence": predictive.logpdf(y),
    }


def plate_fit(design, displacement, nuisance_names):
    mean = linalg.lstsq(design, displacement)[0]
    sd = 0.05 * np.sqrt(np.diag(linalg.inv(design.T @ design)))
    bending = stats.norm(19.8 * mean[-1], 19.8 * sd[-1])
    return {
        **{f"{name}_mean_sd": [mean[i], sd[i]] for i, name in enumerate(nuisance_names)},
        "alpha_arcsec_mean": bending.mean(),
        "alpha_arcsec_sd": bending.std(),
        "alpha_plate_units": mean[-1],
        "chi2_min": np.sum((displacement - design @ mean) ** 2) / 0.05**2,
        "ln_bayes_factor_einstein_over_newton": bending.logpdf(1.75) - bending.logpdf(0.875),
    }


def eclipse():
    x, y = random.uniform(-1.5, 1.5, (2, 7)).round(3)
    ex, ey = (np.array([x, y]) / (x**2 + y**2)).round(3)
    shift = np.column_stack([x, y, np.ones(7)])
    design = np.column_stack([linalg.block_diag(shift, shift), np.r_[ex, ey]])
    lines, each = ["plate,x,y,Ex,Ey,Dx_raw,Dy_raw,Dx_zero,Dy_zero"], []
    for plate in ["I", "III", "II"]:
        zero = np.repeat(random.uniform(-1, 1, 2).round(1), 7)
        raw = random.normal(zero + design @ np.r_[random.normal(0, 0.2, 6), 1.75 / 19.8], 0.05).round(3)
        table = np.column_stack([x, y, ex, ey, raw[:7], raw[7:], zero[:7], zero[7:]])
        lines += [",".join([plate, *map(str, row)]) for row in table]
        moved = raw - zero
        both = plate_fit(design, moved, "abcdef")
        bending = {name: value for name, value in both.items() if "arcsec" in name}
        each.append({"given": {"plate": plate}, **bending})
    # The loop ends on plate II.
    return lines, {
        "plate_2_x_only": plate_fit(np.column_stack([shift, ex]), moved[:7], "abc"),
        "plate_2_y_only": plate_fit(np.column_stack([shift, ey]), moved[7:], "def"),
        "plate_2_x_and_y": both,
        "plate_2_x_only_nuisance_fixed_at_zero": plate_fit(ex[:, None], moved[:7], ""),
        "each_plate_x_and_y": each,
    }


def rule(lower, upper, points=200):
    """Gauss-Legendre nodes and weights."""
    nodes, weights = special.roots_sh_legendre(points)
    return lower + (upper - lower) * nodes, (upper - lower) * weights


@np.errstate(all="ignore")
def distances(redshifts, matter, vacuum):
    """Luminosity distances in Mpc at ascending redshifts, on a last axis. NaN where there is none."""
    matter, vacuum = (np.asarray(density, float)[..., None] for density in (matter, vacuum))
    k = 1 - matter - vacuum
    edges = np.r_[0, redshifts]
    steps = 0
    for node, weight in zip(*rule(0, 1, 4)):
        a = 1 + edges[:-1] + node * np.diff(edges)
        steps = steps + weight * np.diff(edges) / np.sqrt((matter * a + k) * a * a + vacuum)
    chi = np.cumsum(steps, axis=-1)
    angle = np.sqrt(abs(k)) * chi + 1e-30
    return 299792.458 / 72 * (1 + redshifts) * chi * np.where(k > 0, np.sinh(angle), np.sin(angle)) / angle


def magnitudes(matter, vacuum):
    with np.errstate(all="ignore"):
        return 5 * np.log10(distances(REDSHIFTS, matter, vacuum)) + 25 - 19.3


REDSHIFTS = np.sort(random.uniform(0.02, 1.2, 60)).round(5)
OBSERVED = random.normal(magnitudes(0.3, 0.7), 0.35).round(4)


def misfit(matter, vacuum):
    return np.nan_to_num(np.sum((OBSERVED - magnitudes(matter, vacuum)) ** 2, axis=-1), nan=1e9)


def sn(matter, vacuum):
    return misfit(matter, vacuum) / 0.4**2


def sn_cmb(matter, vacuum):
    return sn(matter, vacuum) + ((matter + 1.41 * vacuum - 1.3) / 0.04) ** 2


def sn_cmb_bao(matter, vacuum):
    angular = distances(np.array([0.1, 0.2, 0.3]), matter, vacuum)[..., -1] / 1.3**2
    return sn_cmb(matter, vacuum) + np.nan_to_num(((angular - 893) / 27) ** 2, nan=1e9)


def spline(f, lower, upper):
    """A density, normalised, from its values on a grid."""
    x = np.linspace(lower, upper, 401)
    curve = interpolate.make_interp_spline(x, [f(at) for at in x], k=7)
    return interpolate.BSpline(curve.t, curve.c / curve.integrate(lower, upper), curve.k)


def summary(density):
    lower, upper = density.t[0], density.t[-1]
    x, weights = rule(lower, upper, 1000)
    mean = weights @ (density(x) * x)

    def quantiles(*levels):
        return [optimize.brentq(lambda at: density.integrate(lower, at) - p, lower, upper) for p in levels]

    return {
        "mean": mean,
        "sd": np.sqrt(weights @ (density(x) * (x - mean) ** 2)),
        "median": quantiles(0.5)[0],
        "equal_tailed_68": quantiles(*stats.norm.cdf([-1, 1])),
        "equal_tailed_95": quantiles(0.025, 0.975),
    }


def densities_summary(chi2, top):
    x, weights = rule(0, top)
    matter = summary(spline(lambda at: weights @ np.exp(-chi2(at, x) / 2), 0, top))
    vacuum = summary(spline(lambda at: weights @ np.exp(-chi2(x, at) / 2), 0, top))
    mass = np.outer(weights, weights) * np.exp(-chi2(x[:, None], x) / 2)
    u, v = ((x - marginal["mean"]) / marginal["sd"] for marginal in (matter, vacuum))
    return {"omega_m": matter, "omega_lambda": vacuum, "correlation": u @ mass @ v / mass.sum()}


def best_fit(chi2):
    found = optimize.minimize(lambda at: chi2(*at), [0.3, 0.7], method="Nelder-Mead", bounds=[(0, 2)] * 2,
                              options={"xatol": 1e-10, "fatol": 1e-13})
    return {"best_fit_omega_m_omega_lambda": found.x, "chi2_min": found.fun}


def flatness(chi2):
    def along(k, lower, upper):
        matter, weights = rule(lower, upper)
        return weights @ np.exp(-chi2(matter, 1 - k - matter) / 2)

    def flat_over(half_width, top=lambda k: 2):
        ks, weights = rule(-half_width, half_width, 400)
        curved = weights @ [along(k, 0, top(k)) / top(k) for k in ks] / (2 * half_width)
        return along(0, 0, top(0)) / top(0) / curved

    curvature = spline(lambda k: along(k, max(0, -1 - k), min(2, 1 - k)), -3, 1)
    at_flat = float(curvature(0))
    return {
        "omega_k": summary(curvature),
        "posterior_density_at_flat": at_flat,
        "bayes_factor_flat_over_curved": {
            "literal_divide_by_half": at_flat / 0.5,
            "triangular_prior": at_flat / 0.25,
            "reweighted_to_uniform": flat_over(1, lambda k: 1 - k),
            **{f"independent_uniform_half_width_{w}".replace(".", "_"): flat_over(w)
               for w in [0.1, 0.5, 1, 2]},
        },
    }


def unknown_sigma():
    x, weights = rule(0, 2)
    grid, n = misfit(x[:, None], x), len(REDSHIFTS)
    sigma = spline(lambda at: weights @ np.exp(-grid / (2 * at**2)) @ weights / at ** (n + 1), 0.15, 1)
    return {**densities_summary(lambda *at: n * np.log(misfit(*at)), 2), "sigma": summary(sigma)}


line_rows, line_answers = line()
plate_lines, plate_answers = eclipse()
surveys = [sn, sn_cmb, sn_cmb_bao]
pins = {
    "data": {"line": line_rows, "supernovae": np.column_stack([REDSHIFTS, OBSERVED]), "plates": plate_lines},
    "1.6": line_answers,
    "1.7": {
        **{chi2.__name__: {**densities_summary(chi2, 2), **best_fit(chi2)} for chi2 in surveys},
        "sn_sigma_unknown": unknown_sigma(),
        "sn_prior_0_to_1": densities_summary(sn, 1),
        "sn_chi2_at_om03_ol07": sn(0.3, 0.7),
    },
    "1.12": {chi2.__name__: flatness(chi2) for chi2 in surveys},
    "3.4": plate_answers,
}
print(json.dumps(pins, default=np.ndarray.tolist))
