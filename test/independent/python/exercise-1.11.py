import numpy as np
from scipy.optimize import brentq
from scipy.stats import norm


def log_bayes_factor(sd, mean, width):
    return norm.logpdf(0, mean, sd) + np.log(width)


def lambda_break_even_sd(mean, width):
    return brentq(log_bayes_factor, mean / 1000, mean, args=(mean, width))


vacuum_log10_bayes_factor = log_bayes_factor(0.05, 0.7, 0.7e120) / np.log(10)
vacuum_result_meaning = "c"
vacuum_break_even_sd = lambda_break_even_sd(0.7, 0.7e120)
anthropic_argument = "a"
anthropic_log10_bayes_factor = log_bayes_factor(0.05, 0.7, 100) / np.log(10)
anthropic_estimate = "b"
