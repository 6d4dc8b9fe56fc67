sprouting_log_posterior <- function(beta, seeds) {
  logit <- beta[1] + beta[2] * seeds$years + beta[3] * (seeds$store == "warm")
  sum(dbinom(seeds$sprouted, 1, plogis(logit), log = TRUE), dnorm(beta, 0, 2.5, log = TRUE))
}

sprouting_mode <- optim(
  c(0, 0, 0), sprouting_log_posterior,
  seeds = read.csv("seeds.csv"), control = list(fnscale = -1, reltol = 1e-14)
)$par
