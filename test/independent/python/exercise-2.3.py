from scipy import stats


def pareto_posterior(a, x0, data):
    return {"shape": a + len(data), "scale": max(x0, *data)}


pareto_posterior_density = "(a + n) / m * (m / theta)**(a + n + 1)"

prior = stats.pareto(2, scale=0.1)
updated = pareto_posterior(2, 0.1, [3, 10, 17])
posterior = stats.pareto(updated["shape"], scale=updated["scale"])

yield_prior_mean = prior.mean()
yield_prior_median = prior.median()
yield_posterior_mean = posterior.mean()
yield_posterior_median = posterior.median()
yield_uniform_prior = "b"
