import numpy as np

weeds = np.array([2, 0, 5, 1, 3, 7, 0, 2, 4, 1, 6, 2])
rng = np.random.default_rng()
rates = rng.gamma(2 + weeds.sum(), 1 / (1 + len(weeds)), size=(4000, 1))
empty_trays = (rng.poisson(rates, size=(4000, len(weeds))) == 0).sum(axis=1)

empty_trays_p_value = np.mean(empty_trays >= 2)
check_conclusions = ["a", "c"]
