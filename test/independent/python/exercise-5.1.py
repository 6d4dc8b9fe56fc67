from itertools import count

from scipy import stats

run_of_heads_density = "(n + 1) b^n"

posterior = stats.beta(4, 1)
three_heads_bias_summary = dict(mean=posterior.mean(), sd=posterior.std(), median=posterior.median())
three_heads_central_interval = posterior.interval(0.95)
three_heads_shortest_interval = [posterior.ppf(0.05), 1]
three_heads_p_favours_heads = posterior.sf(0.5)
three_heads_exactly_fair = "c"


def evidences(n):
    return {"fair": 0.5**n, "biased": 1 / (n + 1)}


def p_fair_after_run(n, prior_fair):
    fair, biased = evidences(n).values()
    return prior_fair * fair / (prior_fair * fair + (1 - prior_fair) * biased)


three_heads_evidences = evidences(3)
three_heads_p_fair = p_fair_after_run(3, 0.5)
three_heads_fourth_toss = three_heads_p_fair / 2 + (1 - three_heads_p_fair) * posterior.mean()
heads_to_doubt_bank_coin = next(n for n in count() if p_fair_after_run(n, 0.99) < 0.5)
