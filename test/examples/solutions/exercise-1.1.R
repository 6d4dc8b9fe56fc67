grid_posterior <- function(grid, prior, n, k) prop.table(prior * dbinom(k, n, 0.9 * grid))

theta <- seq(0, 1, length.out = 1000)
mass <- grid_posterior(theta, rep(0.001, 1000), 40, 31)
viability <- c(mean = weighted.mean(theta, mass), p_above = sum(mass[theta > 0.9]))
