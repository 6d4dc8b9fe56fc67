import numpy as np
from random_walk import metropolis, save_draws
from scipy.stats import norm

data = np.array([-0.566, 3.74, 5.55, -1.90, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732])
error_variance = 30 / len(data)

# Each array holds the UK panel, then the US panel.
prior_mean = np.array([1, 5])
prior_sd = np.array([2 - 0, 7 - 3]) / 4
prior_weight = np.array([10, 5]) / 15

sd = (1 / prior_sd**2 + 1 / error_variance) ** -0.5
mean = sd**2 * (prior_mean / prior_sd**2 + data.mean() / error_variance)
evidence = norm.pdf(data.mean(), prior_mean, np.sqrt(prior_sd**2 + error_variance))
weight = prior_weight * evidence / (prior_weight @ evidence)

soil_uk_prior = prior_mean[0], prior_sd[0]
soil_prior_reason = "c"
soil_uk_posterior = {"mean": mean[0], "sd": sd[0]}
soil_us_component = [mean[1], sd[1]]
soil_uk_weight = weight[0]


def soil_posterior_density(mu):
    return weight @ norm.pdf(mu, mean, sd)


def log_posterior(mu, log_tau):
    tau = np.exp(log_tau)
    mixture = np.exp(-(((mu[:, None] - prior_mean) / prior_sd) ** 2) / 2) @ (prior_weight / prior_sd)
    squares = np.sum((data - mu[:, None]) ** 2, axis=1)
    return np.log(mixture) + (0.1 + len(data) / 2) * log_tau - tau * (0.1 + squares / 2)


draws = metropolis(log_posterior, [2, -np.log(data.var())], np.diag([2.5, 0.6]) ** 2, steps=16000)
mu_draws, tau_draws = draws[..., 0], np.exp(draws[..., 1])
soil_draws = save_draws("soil.csv", mu=mu_draws, tau=tau_draws)
soil_mu_summary = (mu_draws.mean(), *np.quantile(mu_draws, [0.25, 0.5, 0.75]))
soil_p_mu_below_1 = np.mean(mu_draws < 1)


def any_negative_from_draws(mu, sigma, k):
    return 1 - np.mean(norm.sf(0, mu, sigma) ** k)


soil_p_any_negative = any_negative_from_draws(mu_draws, tau_draws**-0.5, 5)

share = evidence / evidence.sum()


def soil_joint_density(mu, w):
    return 2 * np.sum(np.array([w, 1 - w]) * share * norm.pdf(mu, mean, sd))


soil_weight_marginal = {
    "density_at_0": 2 * share[1],
    "density_at_1": 2 * share[0],
    "mean": (2 * share[0] + share[1]) / 3,
}
soil_mu_marginal = share @ mean, np.sqrt(share @ (sd**2 + mean**2) - (share @ mean) ** 2)
soil_weight_lesson = "b"


def soil_model(N, y, mu, tau):
    panels = norm.pdf(mu, [1, 5], [0.5, 1]) @ [0.67, 0.33]
    return np.log(panels) - 0.9 * np.log(tau) - 0.1 * tau + norm.logpdf(y, mu, tau**-0.5).sum()
