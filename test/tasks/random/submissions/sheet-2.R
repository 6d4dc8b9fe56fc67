# Right answers to the random exercises, in several usual styles.

set.seed(1)

sample_pareto <- function(n, a, x0) x0 / runif(n)^(1 / a)

sample_beta_rejection <- function(n, a, b) {
  height <- dbeta((a - 1) / (a + b - 2), a, b)
  draws <- c()
  while (length(draws) < n) {
    x <- runif(n)
    draws <- c(draws, x[runif(n, 0, height) < dbeta(x, a, b)])
  }
  draws[1:n]
}

sheep_gibbs <- function(x0, n_steps, counts) {
  adults <- counts[-1]
  years <- sum((seq_along(adults) - 1) * adults)
  sapply(1:n_steps, function(step) {
    c(rbeta(1, 1 + sum(adults), 1 + counts[1]), rbeta(1, 1 + years, 1 + sum(head(adults, -1))))
  })
}

gibbs_bivariate_normal <- function(x0, n_steps, rho) {
  x <- rep(x0[1], n_steps)
  y <- rep(x0[2], n_steps)
  for (t in 2:n_steps) {
    x[t] <- rnorm(1, rho * y[t - 1], sqrt(1 - rho^2))
    y[t] <- rnorm(1, rho * x[t], sqrt(1 - rho^2))
  }
  data.frame(step = 1:n_steps, x, y)
}

acceptance_probability <- function(x, y, a, tau, sigma) {
  min(1, dnorm(y, 0, sigma) * dnorm(x, a * y, tau) / (dnorm(x, 0, sigma) * dnorm(y, a * x, tau)))
}

autoregressive_chain <- function(x0, n_steps, a, tau, sigma) {
  chain <- x0
  for (t in 1:n_steps) {
    y <- rnorm(1, a * chain[t], tau)
    chain[t + 1] <- if (runif(1) < acceptance_probability(chain[t], y, a, tau, sigma)) y else chain[t]
  }
  chain
}

mh_kernel <- function(target, proposal) {
  kernel <- pmin(target * proposal, t(target * proposal)) / target
  kernel + diag(1 - rowSums(kernel))
}
