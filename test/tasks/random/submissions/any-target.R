# Right chains for a target that is passed in.

metropolis <- function(log_target, x0, n_steps, step_size) {
  chain <- matrix(x0, n_steps, length(x0), byrow = TRUE)
  for (t in 2:n_steps) {
    x <- chain[t - 1, ]
    y <- x + rnorm(length(x), 0, step_size)
    chain[t, ] <- if (log(runif(1)) < log_target(y) - log_target(x)) y else x
  }
  chain
}

stretch <- function(log_target, walkers, n_steps) {
  chain <- array(0, c(n_steps, dim(walkers)))
  for (t in 1:n_steps) {
    for (k in sample(nrow(walkers))) {
      partner <- walkers[sample(seq_len(nrow(walkers))[-k], 1), ]
      z <- (1 + runif(1))^2 / 2
      y <- partner + z * (walkers[k, ] - partner)
      log_ratio <- (length(y) - 1) * log(z) + log_target(y) - log_target(walkers[k, ])
      if (log(runif(1)) < log_ratio) walkers[k, ] <- y
    }
    chain[t, , ] <- walkers
  }
  chain
}
