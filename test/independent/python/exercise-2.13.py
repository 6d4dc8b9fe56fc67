import numpy as np
from random_walk import metropolis, save_draws
from scipy.special import gammaln

year = np.array([1900, 1904, 1906, 1908, 1912, *range(1920, 1937, 4), *range(1948, 2009, 4)])
jump = np.array([
    7.185, 7.340, 7.200, 7.480, 7.600, 7.150, 7.445, 7.730, 7.640, 8.060, 7.825, 7.570, 7.830,
    8.120, 8.070, 8.900, 8.240, 8.350, 8.540, 8.540, 8.720, 8.670, 8.500, 8.550, 8.590, 8.370,
])
centred = year - year.mean()


def log_posterior(x, beta0, beta1, log_tau, nu=None):
    """A density in log(tau), so the gamma prior gains a factor of tau."""
    tau = np.exp(log_tau)
    squares = tau * (jump[:, None] - beta0 - beta1 * x[:, None]) ** 2
    if nu is None:
        terms = -squares / 2
    else:
        constant = gammaln((nu + 1) / 2) - gammaln(nu / 2) - np.log(nu) / 2
        terms = constant - (nu + 1) / 2 * np.log1p(squares / nu)
    log_prior = -0.001 * (beta0**2 + beta1**2) / 2 + 0.1 * log_tau - 0.1 * tau
    return log_prior + np.sum(terms + log_tau / 2, axis=0)


def log_posterior_free_nu(beta0, beta1, log_tau, log_nu):
    nu = np.exp(log_nu)
    return log_posterior(centred, beta0, beta1, log_tau, nu) + 2 * log_nu - 0.1 * nu


def fit(log_density, x, *more_starts):
    """Starts at the least-squares line, whose covariance shapes the proposal."""
    line, line_covariance = np.polyfit(x, jump, 1, cov=True)
    start = [*line[::-1], -np.log(np.var(jump - np.polyval(line, x))), *more_starts]
    covariance = np.diag([0, 0, 0.1] + [0.5] * len(more_starts))
    covariance[:2, :2] = line_covariance[::-1, ::-1]
    draws = metropolis(log_density, start, 1.8 * covariance, steps=4500)
    columns = {"beta0": draws[..., 0], "beta1": draws[..., 1], "sigma": np.exp(-draws[..., 2] / 2)}
    if more_starts:
        columns["nu"] = np.exp(draws[..., 3])
    return columns


raw = fit(lambda *p: log_posterior(year, *p), year)
long_jump_raw_draws = save_draws("jump_raw.csv", **raw)
long_jump_slope = {"mean": 1000 * raw["beta1"].mean(), "sd": 1000 * raw["beta1"].std()}


def chain_autocorrelation(chain, lag):
    x = np.array(chain) - np.mean(chain)
    sums = np.correlate(x, x, mode="full")[len(x) - 1 :]
    return sums[lag] / sums[0]


geometric_chain_ess = "n / (1 + 2 * r / (1 - r))"


def gelman_rubin(chains):
    n = len(chains[0])
    within = np.var(chains, axis=1, ddof=1).mean()
    between = n * np.mean(chains, axis=1).var(ddof=1)
    return np.sqrt(((n - 1) * within + between) / (n * within))


long_jump_slow_mixing = "b"

long_jump_draws = save_draws("jump.csv", **fit(lambda *p: log_posterior(centred, *p), centred))
long_jump_centring_effect = "d"

long_jump_robust_draws = save_draws("jump_t3.csv", **fit(lambda *p: log_posterior(centred, *p, 3), centred))
long_jump_free_nu_draws = save_draws("jump_nu.csv", **fit(log_posterior_free_nu, centred, np.log(15)))
long_jump_robust_effect = "a"


def vague_priors(beta0, beta1, tau):
    return -0.0005 * (beta0**2 + beta1**2) - 0.9 * np.log(tau) - 0.1 * tau


def long_jump_model(N, x, y, beta0, beta1, tau):
    squares = np.sum((y - beta0 - beta1 * x) ** 2)
    return vague_priors(beta0, beta1, tau) + (N * np.log(tau) - tau * squares) / 2


def long_jump_robust_model(N, x, y, beta0, beta1, tau, nu):
    height = gammaln((nu + 1) / 2) - gammaln(nu / 2) + np.log(tau / nu) / 2
    tails = (nu + 1) / 2 * np.log1p(tau * (y - beta0 - beta1 * x) ** 2 / nu).sum()
    return vague_priors(beta0, beta1, tau) + np.log(nu) - 0.1 * nu + N * height - tails
