null_posterior_probability <- "B * p0 / (B * p0 + 1 - p0)"

log_bayes_factor_01 <- function(mu0, mu1, sigma, n, xbar) {
  n * ((xbar - mu1)^2 - (xbar - mu0)^2) / (2 * sigma^2)
}

bayes_factor_01 <- exp(log_bayes_factor_01(0, 1, 1, 9, 0.645))
p_null_given_average <- plogis(log(bayes_factor_01))
two_means_conclusion <- "b"
two_means_large_sample <- "d"

free_mean_bayes_factor <- "sqrt((sigma^2 + n * tau^2) / sigma^2) *
  exp(-n / 2 * ((xbar - mu0)^2 / sigma^2 - xbar^2 / (sigma^2 + n * tau^2)))"
widening_prior_bayes_factors <- dnorm(0.645, 0, 1 / 3) / dnorm(0.645, 0, sqrt(c(0.1, 1, 100, 1e6) + 1 / 9))
vague_prior_limit <- "a"
