from scipy.integrate import quad
from scipy.stats import norm

theory_posterior_odds = "k p1 / p2"
odds_without_full_list = "d"
parameter_elimination_name = "c"


def flat_prior_evidence(x, sigma, lower, upper):
    return quad(lambda theta: norm.pdf(x, theta, sigma) / (upper - lower), lower, upper)[0]


occam_bayes_factors = [flat_prior_evidence(2.5, 1, -w, w) / norm.pdf(2.5) for w in (3, 30)]
best_fit_likelihood_ratio = norm.pdf(2.5, loc=2.5) / norm.pdf(2.5)
modest_bayes_factor_caution = "a"
