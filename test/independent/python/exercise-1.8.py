import numpy as np
from scipy import stats
from scipy.special import betaln


def log_bayes_factor(n, heads, a):
    return betaln(heads + a, n - heads + a) - betaln(a, a) + n * np.log(2)


def coin_log_bayes_factor(n, heads):
    return -np.log(n + 1) - stats.binom.logpmf(heads, n, 0.5)


coin_bias_bayes_factor = np.exp(coin_log_bayes_factor(250, 140))
p_coin_fair = 1 / (1 + coin_bias_bayes_factor)
coin_heads_favouring_fair = np.flatnonzero(coin_log_bayes_factor(250, np.arange(251)) < 0)[[0, -1]]
coin_p_value = stats.binomtest(140, 250, alternative="greater").pvalue
coin_test_versus_evidence = "c"
coin_bayes_factor_by_prior = np.exp(log_bayes_factor(250, 140, np.array([0.5, 10, 50, 1000])))
coin_largest_bayes_factor = stats.binom.pmf(140, 250, 140 / 250) / stats.binom.pmf(140, 250, 0.5)
