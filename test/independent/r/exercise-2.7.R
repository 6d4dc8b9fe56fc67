pareto_cdf_formula <- "1 - x0^a / theta^a"

pareto_quantile <- function(u, a, x0) x0 * (1 - u)^(-1 / a)

inversion_with_complement <- "c"

sample_pareto <- function(n, a, x0) x0 * runif(n)^(-1 / a)

sample_by_inversion <- function(n, quantile) sapply(runif(n), quantile)
