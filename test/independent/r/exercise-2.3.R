pareto_posterior <- function(a, x0, data) c(shape = a + length(data), scale = max(x0, data))

pareto_posterior_density <- "(a + n) * m^(a + n) * theta^-(a + n + 1)"

pareto_mean <- function(p) p["shape"] * p["scale"] / (p["shape"] - 1)
pareto_median <- function(p) 2^(1 / p["shape"]) * p["scale"]

prior <- c(shape = 2, scale = 0.1)
posterior <- pareto_posterior(2, 0.1, c(3, 10, 17))
yield_prior_mean <- pareto_mean(prior)
yield_prior_median <- pareto_median(prior)
yield_posterior_mean <- signif(pareto_mean(posterior), 3)
yield_posterior_median <- signif(pareto_median(posterior), 3)
yield_uniform_prior <- "b"
