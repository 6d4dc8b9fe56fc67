variance_prior_density <- "v^(-1/2) / (2 * T)"
variance_prior_range <- "T^2"

mean_given_variance <- function(data, s, v) {
  n <- length(data)
  data.frame(mean = n * s^2 * mean(data) / (n * s^2 + v), variance = s^2 * v / (n * s^2 + v))
}

variance_conditional_kernel <- "v^(-(n + 1) / 2) * exp(-Q / (2 * v))"

variance_given_mean <- function(data, mu) {
  list(shape = (length(data) - 1) / 2, scale = crossprod(data - mu) / 2)
}

conditionals_use <- "c"
