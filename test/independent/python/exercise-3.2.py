import numpy as np
from scipy.special import gammaln

inscribed_ball_probability = "pi^(N/2) / (2^N * gamma(1 + N/2))"


def ball_log10_probability(n):
    return (n / 2 * np.log(np.pi) - n * np.log(2) - gammaln(1 + n / 2)) / np.log(10)


ball_log10_probability_1000d = round(ball_log10_probability(1000), 1)
cube_rms_distance = "sqrt(N / 12)"
cube_skin_probability = 1 - 0.98**100
flat_prior_lesson = "d"
