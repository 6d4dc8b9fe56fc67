normal_mean_information <- "n / sigma^2"
normal_mean_jeffreys_prior <- "c"

normal_mean_posterior <- function(xbar, n, sigma) list(mean = xbar, variance = sigma^2 / n)

normal_mean_hpd <- function(xbar, n, sigma, level) {
  xbar + c(-1, 1) * qnorm((1 + level) / 2) * sigma / sqrt(n)
}

hpd_95 <- signif(normal_mean_hpd(10.1, 10, 1, 0.95), 3)
