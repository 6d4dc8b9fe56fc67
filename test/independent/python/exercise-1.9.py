from math import exp

from scipy.stats import norm


def log_bayes_factor(x, sigma):
    return norm.logpdf(x, 1.74, sigma) - norm.logpdf(x, 1.74 / 2, sigma)


deflection_log_bayes_factor = "((x - alpha/2)^2 - (x - alpha)^2) / (2 sigma^2)"
eddington_bayes_factor = exp(log_bayes_factor(1.61, 0.40))
crommelin_log_bayes_factor = log_bayes_factor(1.98, 0.16)
both_teams_log_bayes_factor = log_bayes_factor(1.61, 0.40) + crommelin_log_bayes_factor
deflection_evidence_strength = "b"
