"""Prints pins.json: values at extreme arguments, from the textbook formulas in mpmath at 400 digits.

    python3 test/reference/extremes/pins.py | npx biome format --stdin-file-path=pins.json

A row is a function's arguments and then its value. A value too large for a double is left out.
"""
import json
from itertools import product

from mpmath import betainc, exp, findroot, gammainc, inf, log, loggamma, mp, mpf, ncdf, pi

mp.dps = 400


def log_beta(*alpha):
    return sum(map(loggamma, alpha)) - loggamma(sum(alpha))


def log_orderings(*counts):
    return loggamma(sum(counts) + 1) - sum(loggamma(k + 1) for k in counts)


def root(rising, top=710):
    """The x > 0 at which a rising function is zero, by bisecting ln x."""
    with mp.workdps(60):
        low, high = mpf(-800), mpf(top)
        for _ in range(62):
            middle = (low + high) / 2
            low, high = (middle, high) if rising(exp(middle)) < 0 else (low, middle)
        return exp(high)


def gamma_upper(shape, x):
    return gammainc(shape, x, inf, regularized=True) if x > 1 else 1 - gamma_lower(shape, x)


def gamma_lower(shape, x):
    return gammainc(shape, 0, x, regularized=True) if x < 1e4 else mpf(1)


def t_cdf(df, t):
    """For t <= 0."""
    if t * t < min(df, 30):
        return (1 - betainc(0.5, df / 2, 0, t * t / (df + t * t), regularized=True)) / 2
    return betainc(df / 2, 0.5, 0, df / (df + t * t), regularized=True) / 2


def t_quantile(df, p):
    size = root(lambda t: min(p, 1 - p) - t_cdf(df, -t), 710 if df <= 1000 else 1)
    return size if p > 0.5 else -size


def flat_evidence(x, sd, lower, upper):
    a, b = (lower - x) / sd, (upper - x) / sd
    return log((ncdf(b) - ncdf(a) if a < 0 else ncdf(-a) - ncdf(-b)) / (upper - lower))


def inverse_gamma_log_pdf(shape, scale, x):
    return shape * log(scale) - (shape + 1) * log(x) - scale / x - loggamma(shape)


def inverse_gamma_hpd_lower(shape, scale, level):
    def upper_for(lower):
        def gap(y):
            return inverse_gamma_log_pdf(shape, scale, exp(y)) - inverse_gamma_log_pdf(shape, scale, lower)
        return exp(findroot(gap, (log(mode), 1e7), solver="anderson", verify=False, maxsteps=200))

    def shortfall(lower):
        if lower < mode / 1e4:
            return -1
        return level - gamma_lower(shape, scale / lower) + gamma_lower(shape, scale / upper_for(lower))

    mode = scale / (shape + 1)
    return root(shortfall, log(mode))


def negative_binomial(shape, rate, exposure, k):
    p = rate / (rate + exposure)
    return loggamma(shape + k) - loggamma(shape) - loggamma(k + 1) + shape * log(p) + k * log(1 - p)


def dirichlet_evidence(a, b, c, i, j, k):
    return log_orderings(i, j, k) + log_beta(a + i, b + j, c + k) - log_beta(a, b, c)


SHAPES = [0.001, 0.01, 0.1, 0.5, 3, 50]
PROBABILITIES = [1e-200, 1e-30, 0.025, 0.5, 0.7, 1 - 1e-12]
COUNTS = [(1e13, 1e13), (1e4, 3e4), (1e4, 1e15), (3, 1e13), (1e13, 3)]

CASES = {
    "flatPriorLogEvidence": (flat_evidence, [
        (0.7, 0.05, 0, 0.7e120), (0.7, 0.05, 0, 1e17), (0.7, 0.05, 0, 1e20), (-5, 1, 0, 1e18),
        (3, 1, 0, 1e120), (3, 1, -1e120, 0), (0, 1, -1e-12, 1e-12), (30, 2, 0, 1e-13), (0, 1, -0.49, 0.49),
        (0, 1, -0.51, 0.51), (9, 2, 0, 0.3), (9, 2, 0, 0.4), (-40, 1, 0, 1), (1e17, 1, 0, 1),
        (1e6, 1, 0, 2e-6), (0, 1, -8, 8), (1e9, 1e-3, 1e9 - 1e-4, 1e9 + 2e-4)]),
    "probabilityWithinSigmas": (lambda n: 1 - 2 * ncdf(-n), [(1e-13,), (1,), (7,)]),
    "gamma quantile": (
        lambda shape, p: root(lambda x: gamma_lower(shape, x) - p), product(SHAPES, PROBABILITIES)),
    "inverseGamma quantile": (
        lambda shape, p: 1 / root(lambda x: p - gamma_upper(shape, x)), product(SHAPES, PROBABILITIES)),
    "beta quantile": (
        lambda a, b, p: root(lambda x: betainc(a, b, 0, x, regularized=True) - p, 0),
        product([0.001, 0.5, 5, 200], [0.01, 0.5, 30], [1e-200, 1e-30, 0.025, 0.7, 1 - 1e-12])),
    "studentT quantile": (t_quantile, [
        *product([0.01, 0.5, 1, 2, 4, 7.5, 1000], [1e-200, 1e-30, 0.025, 0.4999999, 0.5 + 1e-15, 1 - 1e-12]),
        *product([1e6, 1e10], [0.025, 0.4999999, 0.5000001])]),
    "studentT cdf": (t_cdf, product([1e-3, 0.5, 1.5, 7], [-1e308, -1e200, -1e25, -1e19, -1e4, -1e-9])),
    "studentT logPdf": (
        lambda df, t: -(df + 1) / 2 * log(1 + t * t / df) - log(df * pi) / 2
        + loggamma((df + 1) / 2) - loggamma(df / 2),
        product([0.5, 1e13], [-1e200, 2, 1e160])),
    "inverseGamma hpd lower": (
        inverse_gamma_hpd_lower, [(0.1, 0.1, 0.95), (0.01, 0.01, 0.95), (0.2, 3, 0.9), (0.5, 1, 0.99)]),
    "betaBinomial logPmf": (
        lambda n, a, b, k: log_orderings(k, n - k) + log_beta(a + k, b + n - k) - log_beta(a, b),
        [(40, 1e13, 1e13, 20), (40, 1e15, 3e15, 0), (40, 0.5, 1e13, 2), (1e13, 2, 3, 4e12),
         (9, 1e-20, 1, 9)]),
    "dirichlet logEvidence": (dirichlet_evidence, [(1e13, 2e13, 1e13, 3, 0, 5), (1, 2, 3, 1e13, 2e13, 7)]),
    "gammaPoisson logEvidence": (negative_binomial, [
        (1, 1e12, 1e-3, 3), (1e15, 1e15, 2, 3), (2, 1e20, 1, 1), (2, 1e-12, 1e3, 1e15), (1e13, 1, 1, 1e13),
        (1e18, 1e14, 2, 2e4), (1e4, 1, 3, 31000)]),
    "negativeBinomial logPmf": (
        lambda r, p, k: negative_binomial(r, p, 1 - p, k),
        [(2.5, 0.3, 4), (3, 1 - 1e-13, 2), (3, 1e-13, 1e13)]),
    "gammaPoisson survival": (
        lambda shape, rate, exposure, k: 1 - sum(
            exp(negative_binomial(shape, rate, exposure, i)) for i in range(int(k) + 1)),
        [(1, 1e12, 1e-3, 3), (1e15, 1e15, 2, 3), (2, 1e20, 1, 0), (1e-3, 1e-20, 1, 4)]),
    "gammaPoisson cdf": (
        lambda shape, rate, exposure, k: sum(
            exp(negative_binomial(shape, rate, exposure, i)) for i in range(int(k) + 1)),
        [(1e15, 1e15, 2, 3), (2, 1e-20, 1, 4)]),
    "uniformPareto logEvidence": (
        lambda a, x0, x: log(a / (a + 1)) + a * log(x0) - (a + 1) * log(max(x, x0)),
        [(1e14, 7, 3), (1e14, 7, 7 + 1e-13)]),
    "poisson logPmf": (
        lambda mean, k: k * log(mean) - mean - loggamma(k + 1),
        [(1e12, 1e12), (1e12, 1e12 + 2e6), (1e4, 1e4), (1e-9, 1e4), (1e4, 2), (7e3, 1e4)]),
    "gamma logPdf": (
        lambda shape, rate, x: shape * log(rate) + (shape - 1) * log(x) - rate * x - loggamma(shape),
        [(1e13, 4, 2.5e12), (1e13, 4, 2.500001e12), (1e4, 3, 3000)]),
    "inverseGamma logPdf": (inverse_gamma_log_pdf, [(1e13, 2e13, 2), (1e13, 2e13, 2.000001), (1e4, 3e4, 4)]),
    "binomial logPmf": (
        lambda n, p, k: log_orderings(k, n - k) + k * log(p) + (n - k) * log(1 - p),
        [(k + m, k / (k + m), k) for k, m in COUNTS]),
    "beta logPdf": (
        lambda a, b, x: (a - 1) * log(x) + (b - 1) * log(1 - x) - log_beta(a, b),
        [(a, b, a / (a + b)) for a, b in COUNTS]),
    "logMultivariateBeta": (log_beta, [(1e14, 2, 3), (0.5, 1e14, 1)]),
    "logMultinomialCoefficient": (log_orderings, [(1e14, 2, 3), (1, 0, 1e14)]),
}

pins = {}
for name, (function, cases) in CASES.items():
    rows = [[*case, float(function(*map(mpf, case)))] for case in cases]
    pins[name] = [row for row in rows if abs(row[-1]) < 1e308]
print(json.dumps(pins))
