import numpy as np
from scipy.stats import dirichlet


def dirichlet_posterior_parameters(alpha, counts):
    return [a + x for a, x in zip(alpha, counts)]


quadratic_loss_estimate = "(x + alpha) / (N + S)"


def dirichlet_posterior_mean(alpha, counts):
    return dirichlet.mean(dirichlet_posterior_parameters(alpha, counts))


die = dirichlet(dirichlet_posterior_parameters(np.ones(6), [10, 12, 12, 8, 7, 11]))
die_posterior_means = die.mean()
die_posterior_sds = np.sqrt(die.var())
