import numpy as np
from scipy import special, stats


def importance_summary(draws, log_weights):
    w = special.softmax(log_weights)
    return {"mean": np.dot(w, draws), "effective_sample_size": 1 / np.dot(w, w)}


theta = stats.cauchy.rvs(size=4000)
mass_shift = np.average(theta, weights=stats.norm.pdf(2.5, loc=theta))
