import numpy as np


def joint_table_marginal(joint):
    return np.sum(joint, axis=1)


def joint_table_conditional(joint):
    return [[entry / sum(row) for entry in row] for row in joint]


unit_square_conditional = "(x + y) / (x + 1/2)"
p_man_given_beard = 0.5 * 0.1 / (0.5 * 0.1 + 0.5 * 0.001)

allergy_wanted_probability = "c"
p_allergy_test_positive = 0.8 * 0.01 + 0.1 * 0.99
p_allergic = round(0.8 * 0.01 / p_allergy_test_positive, 3)
p_not_allergic = 1 - p_allergic
allergy_posterior_formula = "s q / (s q + f (1 - q))"
bayes_denominator_role = "b"
