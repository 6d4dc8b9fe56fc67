acceptance_probability <- function(x, y, a, tau, sigma) {
  min(1, dnorm(y, 0, sigma) * dnorm(x, a * y, tau) / (dnorm(x, 0, sigma) * dnorm(y, a * x, tau)))
}

autoregressive_chain <- function(x0, n_steps, a, tau, sigma) {
  chain <- numeric(n_steps)
  x <- x0
  for (i in 1:n_steps) {
    y <- rnorm(1, a * x, tau)
    if (runif(1) < acceptance_probability(x, y, a, tau, sigma)) x <- y
    chain[i] <- x
  }
  ts(chain)
}

never_reject_variance <- "(1 - a^2) * sigma^2"
zero_coefficient_sampler <- "a"
