from itertools import product
from math import factorial, prod

import numpy as np
from scipy.stats import multinomial


def multinomial_coefficient(counts):
    return factorial(sum(counts)) // prod(factorial(n) for n in counts)


def multinomial_term(counts, weights):
    return multinomial_coefficient(counts) * np.prod(np.power(weights, counts))


multinomial_terms_total = sum(
    multinomial_term(counts, (0.5, 1, 1.5)) for counts in product(range(6), repeat=3) if sum(counts) == 5
)
multinomial_terms_total_again = sum(
    multinomial_term(counts, (0.5, 1.5, 2)) for counts in product(range(5), repeat=3) if sum(counts) == 4
)
multinomial_total_meaning = "c"
multinomial_example_probability = multinomial.pmf([1, 2, 3], 6, [0.2, 0.3, 0.5])
multinomial_operator_result = "N p_j S^(N-1)"
multinomial_mean_count = "N * p_j"
multinomial_count_variance = "N p_j (1 - p_j)"
multinomial_count_covariance = "-N p_j p_k"


def multinomial_covariance_matrix(n, p):
    return multinomial(n, p).cov()


multinomial_covariance_cause = "a"
binomial_coefficient_formula = "factorial(N) / (factorial(k) * factorial(N - k))"
binomial_probability_formula = "N! / (k! (N - k)!) p^k (1 - p)^(N - k)"
