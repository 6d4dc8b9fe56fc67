import numpy as np


def posterior_given_positive(prevalence, sensitivity, false_positive_rate):
    sick = prevalence * sensitivity
    return sick / (sick + (1 - prevalence) * false_positive_rate)


screening_95_percent_meaning = "c"
p_positive_result = np.dot([0.01, 0.99], [0.95, 0.05])
p_sick_given_positive = posterior_given_positive(0.01, 0.95, 0.05)
rare_disease_best_posterior = posterior_given_positive(1e-6, 1, 0.05)
rare_disease_sensitivity_needed = "b"

# The posterior odds are the prior odds times r / (1 - r).
likelihood_ratio = (0.99 / 0.01) / (1e-6 / (1 - 1e-6))
rare_disease_error_rate = 1 / (1 + likelihood_ratio)
rare_disease_practicality = "d"
