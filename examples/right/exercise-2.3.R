pareto_posterior <- function(a, x0, data) {
  list(shape = a + length(data), scale = max(x0, data))
}

pareto_posterior_density <- "(a + n) * m^(a + n) / theta^(a + n + 1)"

posterior <- pareto_posterior(2, 0.1, c(3, 10, 17))

yield_prior_mean <- 2 * 0.1 / (2 - 1)
yield_prior_median <- 0.1 * 2^(1 / 2)
yield_posterior_mean <- posterior$shape * posterior$scale / (posterior$shape - 1)
yield_posterior_median <- posterior$scale * 2^(1 / posterior$shape)
yield_uniform_prior <- "b"
