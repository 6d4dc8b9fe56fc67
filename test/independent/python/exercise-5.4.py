import numpy as np
from scipy.special import expit, logit, logsumexp
from scipy.stats import norm

THRESHOLDS = [1, 2.5, 5]


def discrete_log_evidence(log_likelihoods, prior_weights):
    return logsumexp(log_likelihoods, b=prior_weights / np.sum(prior_weights))


def compare_two_evidences(log_evidence_0, log_evidence_1, prior_1):
    log_b = log_evidence_1 - log_evidence_0
    return np.array([log_b, expit(log_b + logit(prior_1))])


def jeffreys_scale_grade(log_b):
    return np.digitize(abs(log_b), THRESHOLDS)


jeffreys_threshold_odds = np.exp(THRESHOLDS)
jeffreys_threshold_probabilities = expit(THRESHOLDS)
three_sigma_log_b = norm.logpdf(3, scale=np.hypot(1, 10)) - norm.logpdf(3)
three_sigma_wider_prior = "c"
