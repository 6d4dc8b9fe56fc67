import numpy as np

pareto_cdf_formula = "1 - (x0 / theta)**a"


def pareto_quantile(u, a, x0):
    return x0 / (1 - u) ** (1 / a)


inversion_with_complement = "c"


def sample_pareto(n, a, x0):
    return pareto_quantile(np.random.rand(n), a, x0)


def sample_by_inversion(n, quantile):
    return [quantile(u) for u in np.random.rand(n)]
