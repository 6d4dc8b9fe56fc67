from collections import namedtuple

import numpy as np

Normal = namedtuple("Normal", "mean variance")

variance_prior_density = "1 / (2 * T * sqrt(v))"
variance_prior_range = "T**2"


def mean_given_variance(data, s, v):
    precision = len(data) / v + 1 / s**2
    return Normal(np.sum(data) / v / precision, 1 / precision)


variance_conditional_kernel = "(2 * pi * v)**(-n / 2) * exp(-Q / (2 * v)) / sqrt(v)"


def variance_given_mean(data, mu):
    return (len(data) - 1) / 2, np.sum((np.asarray(data) - mu) ** 2) / 2


conditionals_use = "c"
