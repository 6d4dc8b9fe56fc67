# A Gibbs sampler for the soil samples, saved by write.csv2 with one file for each chain.
y <- c(-0.566, 3.74, 5.55, -1.90, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732)
centres <- c(1, 5)
variances <- c(0.25, 1)

run_chain <- function(steps) {
  draws <- matrix(0, steps, 2, dimnames = list(NULL, c("mu", "tau")))
  mu <- 1
  for (step in seq_len(steps)) {
    tau <- rgamma(1, 0.1 + 5, 0.1 + sum((y - mu)^2) / 2)
    spreads <- sqrt(variances + 1 / (10 * tau))
    panel <- sample(2, 1, prob = c(2, 1) * dnorm(mean(y), centres, spreads))
    precision <- 1 / variances[panel] + 10 * tau
    centre <- (centres[panel] / variances[panel] + tau * sum(y)) / precision
    mu <- rnorm(1, centre, precision^-0.5)
    draws[step, ] <- c(mu, tau)
  }
  draws
}

soil_draws <- c("soil-1.csv", "soil-2.csv")
for (path in soil_draws) write.csv2(run_chain(2500), path)
