import numpy as np

frequency_conditional = "N_AB / N_B"
frequency_product = "(N_AB / N_A) * (N_A / N)"
frequency_bayes_step = "c"


def iterate_theories(priors, likelihoods):
    belief = np.array(priors)
    history = []
    for row in likelihoods:
        belief = belief * row / np.dot(belief, row)
        history.append(belief)
    return history


three_theories_posterior = iterate_theories([2, 1, 1], [(0.1, 0.5, 0.9), (0.8, 0.4, 0), (0.2, 0.7, 0.3)])[-1]
iteration_convergence_condition = "b"
rescaled_prior_posterior = "c p L1 / (c p L1 + c (1 - p) L2)"
iteration_normalisation_cause = "a"


def surviving_theory_counts(priors, likelihoods):
    return np.count_nonzero(np.cumprod(likelihoods, axis=0) * priors, axis=1)


no_theory_survives = "d"
sole_survivor_open_list = "c"
sole_survivor_full_list = "b"
