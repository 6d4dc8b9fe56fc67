from scipy import stats

coin_likelihood = "choose(N, H) * theta**H * (1 - theta)**(N - H)"
coin_likelihood_roles = "c"
coin_vague_prior = "b"
coin_posterior_density = "(N + 1)! / (H! * (N - H)!) * θ^H * (1 - θ)^(N - H)"
coin_mean_formula = r"\frac{H + 1}{N + 2}"
coin_sd_formula = "np.sqrt((H + 1) * (H + 2) / ((N + 2) * (N + 3)) - ((H + 1) / (N + 2))**2)"


def coin_posterior(n, heads, a, b):
    posterior = stats.beta(a + heads, b + n - heads)
    return posterior.mean(), posterior.std()


coin_widest_sd = "1 / (2 * sqrt(N + 3))"
coin_prior_influence = "d"
next_heads_probability = "(H+1)/(N+2)"
