# Writes draws.csv, four seeded chains of ten variables, and pins.csv, their diagnostics by the posterior
# package. Run it in this folder with `Rscript pins.R`. The stored files come from posterior 1.6.1.
set.seed(1763)
iterations <- 501
chains <- 4

autoregressive <- function(rho) {
  replicate(chains, as.numeric(stats::filter(rnorm(iterations), rho, method = "recursive")))
}

# Rejections repeat a draw, as in a real sampler.
metropolis <- function(log_density, start, step) {
  move <- function(x, unused) {
    proposal <- rnorm(1, x, step)
    if (log(runif(1)) < log_density(proposal) - log_density(x)) proposal else x
  }
  replicate(chains, Reduce(move, seq_len(iterations - 1), start, accumulate = TRUE))
}

log_posterior <- function(theta) dbeta(theta, 3, 9, log = TRUE)
theta <- metropolis(log_posterior, 0.3, 0.3)
variables <- list(
  theta = theta,
  lp__ = log_posterior(theta),
  independent = autoregressive(0),
  alternating = autoregressive(-0.4),
  slow = autoregressive(0.99),
  heavy_tailed = autoregressive(0.5) / autoregressive(0.5),
  one_chain_apart = sweep(autoregressive(0.3), 2, c(0, 0, 0, 2), "+"),
  one_chain_wide = sweep(autoregressive(0.3), 2, c(1, 1, 1, 4), "*"),
  drifting = autoregressive(0.3) + seq(0, 2, length.out = iterations),
  whole_numbers = round(2 * autoregressive(0.6))
)
draws <- data.frame(chain = rep(seq_len(chains), each = iterations), lapply(variables, \(x) signif(c(x), 4)))
write.csv(draws, "draws.csv", row.names = FALSE, quote = FALSE)

diagnose <- function(column) {
  x <- matrix(column, iterations)
  c(
    ess_bulk = posterior::ess_bulk(x),
    ess_tail = posterior::ess_tail(x),
    ess_mean = posterior::ess_mean(x),
    ess_quantile10 = posterior::ess_quantile(x, 0.1, names = FALSE),
    rhat_rank = posterior::rhat(x),
    rhat_raw = posterior::rhat_basic(x, split = FALSE),
    mcse_mean = posterior::mcse_mean(x)
  )
}
write.csv(t(sapply(read.csv("draws.csv")[-1], diagnose)), "pins.csv", quote = FALSE)
