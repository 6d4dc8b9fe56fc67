import numpy as np

top_given_twitter_formula = "0.1 * u / 0.2"
twitter_sensitivity = 0.1 * np.array([0.02, 0.1, 0.5]) / 0.2


def top_given_twitter_from_shares(p_top, share_of_top, share_of_others):
    return p_top * share_of_top / (p_top * share_of_top + (1 - p_top) * share_of_others)


twitter_verdict = "a"
