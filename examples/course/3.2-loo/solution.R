elpd_from_draws <- function(log_lik) -sum(log(colMeans(exp(-log_lik))))

weeds <- c(2, 0, 5, 1, 3, 7, 0, 2, 4, 1, 6, 2)
n <- length(weeds)
others <- sum(weeds) - weeds

weed_elpd <- list(
  poisson = sum(dnbinom(weeds, size = 2 + others, prob = n / (n + 1), log = TRUE)),
  geometric = sum(lbeta(n + 1, 1 + sum(weeds)) - lbeta(n, 1 + others))
)
weed_verdict <- "c"
