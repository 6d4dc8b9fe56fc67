importance_summary <- function(draws, log_weights) {
  weights <- exp(log_weights - max(log_weights))
  weights <- weights / sum(weights)
  list(mean = sum(weights * draws), ess = 1 / sum(weights^2))
}

prior_draws <- rcauchy(4000)
mass_shift <- importance_summary(prior_draws, dnorm(2.5, prior_draws, log = TRUE))$mean
