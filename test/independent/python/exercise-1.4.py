def update(prior, truthful):
    return prior * truthful / (prior * truthful + (1 - prior) * (1 - truthful))


p_statement_true_after_a = update(1 / 2, 4 / 5)
p_statement_true = round(update(p_statement_true_after_a, 1 - 3 / 4), 3)
p_statement_true_formula = "p a b / (p a b + (1 - p)(1 - a)(1 - b))"
