import numpy as np
from random_walk import metropolis, rng, save_draws
from scipy import optimize, special
from scipy.stats import beta, betabinom, binom

a0, b0 = 9.2, 13.8
responded, failed = 15, 5

drug_posterior_parameters = (a0 + responded, b0 + failed)
posterior = beta(*drug_posterior_parameters)
drug_posterior_mean = posterior.mean()


def beta_hpd(a, b, level):
    def width(tail):
        return beta.ppf(tail + level, a, b) - beta.ppf(tail, a, b)

    tail = optimize.minimize_scalar(width, bounds=(0, 1 - level), method="bounded").x
    return beta.ppf([tail, tail + level], a, b)


drug_hpd_interval = np.round(beta_hpd(*drug_posterior_parameters, 0.95), 4)
drug_equal_tailed_interval = posterior.interval(0.95)
drug_intervals_compared = "c"

drug_p_above_60 = posterior.sf(0.6)
drug_p_above_60_uniform = beta.sf(0.6, 1 + responded, 1 + failed)
drug_p_above_60_jeffreys = beta.sf(0.6, 0.5 + responded, 0.5 + failed)
drug_prior_sensitivity = "b"


def predictive_tail(a, b, n, k):
    return betabinom.sf(k - 1, n, a, b)


drug_p_25_of_40 = predictive_tail(*drug_posterior_parameters, 40, 25)
drug_prior_check = predictive_tail(a0, b0, 20, 15)
drug_prior_check_verdict = "a"

size = 0.8 * 0.2 / 0.1**2 - 1
aw, bw = 0.8 * size, 0.2 * size
drug_winner_parameters = {"a": aw, "b": bw}


def drug_mixture_prior_density(theta):
    return 0.95 * beta.pdf(theta, a0, b0) + 0.05 * beta.pdf(theta, aw, bw)


def beta_mixture_weight(w, a1, b1, a2, b2, n, y):
    first = w * special.beta(a1 + y, b1 + n - y) / special.beta(a1, b1)
    second = (1 - w) * special.beta(a2 + y, b2 + n - y) / special.beta(a2, b2)
    return first / (first + second)


drug_p_winner = beta_mixture_weight(0.05, aw, bw, a0, b0, 20, 15)
winner_above_60 = beta.sf(0.6, aw + responded, bw + failed)
drug_mixture_p_above_60 = drug_p_winner * winner_above_60 + (1 - drug_p_winner) * drug_p_above_60
drug_mixture_prior_check = 0.95 * drug_prior_check + 0.05 * predictive_tail(aw, bw, 20, 15)
drug_mixture_check_verdict = "d"


def sample_theta(prior_density):
    def log_posterior(theta):
        with np.errstate(divide="ignore"):
            return np.log(prior_density(theta) * theta**responded * np.abs(1 - theta) ** failed)

    return metropolis(log_posterior, [0.6], [[0.2**2]], steps=6000, burn_in=200)[:, :, 0]


def predictive_tail_from_draws(theta, n, k):
    return np.mean(binom.sf(k - 1, n, theta))


draws = sample_theta(lambda theta: beta.pdf(theta, a0, b0))
drug_draws = save_draws("drug.csv", theta=draws)
drug_sampled_summary = [draws.mean(), draws.std(), *np.percentile(draws, [2.5, 97.5])]
drug_sampled_p_above_60 = np.mean(draws > 0.6)
sampled_probability_error = "sqrt(p * (1 - p) / E)"

trials = 20000
drug_sampled_prior_check = np.mean(rng.binomial(20, rng.beta(a0, b0, trials)) >= 15)

mixture_draws = sample_theta(drug_mixture_prior_density)
drug_mixture_draws = save_draws("drug_mixture.csv", theta=mixture_draws)
sampled_mixture_p_above_60 = np.mean(mixture_draws > 0.6)
drug_mixture_p_25_of_40 = predictive_tail_from_draws(mixture_draws, 40, 25)

rates = np.where(rng.random(trials) < 0.05, rng.beta(aw, bw, trials), rng.beta(a0, b0, trials))
sampled_mixture_prior_check = np.mean(rng.binomial(20, rates) >= 15)
drug_sampling_compared = "b"


def drug_model(n, y, a, b, theta):
    return beta.logpdf(theta, a, b) + binom.logpmf(y, n, theta)
