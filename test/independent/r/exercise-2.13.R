year <- c(1900, 1904, 1906, 1908, 1912, seq(1920, 1936, 4), seq(1948, 2008, 4))
jump <- c(
  7.185, 7.340, 7.200, 7.480, 7.600, 7.150, 7.445, 7.730, 7.640, 8.060, 7.825, 7.570, 7.830,
  8.120, 8.070, 8.900, 8.240, 8.350, 8.540, 8.540, 8.720, 8.670, 8.500, 8.550, 8.590, 8.370
)

# One Metropolis step in log(nu), given the standardised residuals.
update_nu <- function(nu, z) {
  log_target <- function(nu) sum(dt(z, nu, log = TRUE)) + dgamma(nu, 2, 0.1, log = TRUE) + log(nu)
  proposal <- nu * exp(rnorm(1, 0, 1.5))
  if (log(runif(1)) < log_target(proposal) - log_target(nu)) proposal else nu
}

# Gibbs sampling. A t error is a normal one whose precision has a gamma-distributed weight.
run_chain <- function(x, nu, free_nu, steps, burn_in = 200) {
  design <- cbind(1, x)
  n <- length(jump)
  weights <- rep(1, n)
  tau <- 1
  states <- matrix(NA, burn_in + steps, 4, dimnames = list(NULL, c("beta0", "beta1", "sigma", "nu")))
  for (i in seq_len(nrow(states))) {
    root <- chol(tau * crossprod(design, weights * design) + diag(0.001, 2))
    beta <- chol2inv(root) %*% crossprod(design, tau * weights * jump) + backsolve(root, rnorm(2))
    residuals <- drop(jump - design %*% beta)
    tau <- rgamma(1, 0.1 + n / 2, 0.1 + sum(weights * residuals^2) / 2)
    if (free_nu) nu <- update_nu(nu, residuals * sqrt(tau))
    if (is.finite(nu)) weights <- rgamma(n, (nu + 1) / 2, (nu + tau * residuals^2) / 2)
    states[i, ] <- c(beta, 1 / sqrt(tau), nu)
  }
  states[-seq_len(burn_in), seq_len(3 + free_nu)]
}

fit <- function(path, x, nu = Inf, free_nu = FALSE, steps = 700) {
  chains <- lapply(1:2, function(chain) data.frame(chain, run_chain(x, nu, free_nu, steps)))
  write.csv(do.call(rbind, chains), path, row.names = FALSE)
  path
}

long_jump_raw_draws <- fit("jump_raw.csv", year)
slopes <- 1000 * read.csv(long_jump_raw_draws)$beta1
long_jump_slope <- c(mean = mean(slopes), sd = sd(slopes))

chain_autocorrelation <- function(chain, lag) acf(chain, lag.max = lag, plot = FALSE)$acf[lag + 1]

geometric_chain_ess <- "n * (1 - r) / (1 + r)"

gelman_rubin <- function(chains) {
  n <- ncol(chains)
  within <- mean(apply(chains, 1, var))
  between <- n * var(rowMeans(chains))
  sqrt(((n - 1) * within + between) / (n * within))
}

long_jump_slow_mixing <- "b"

centred <- year - mean(year)
long_jump_draws <- fit("jump.csv", centred)
long_jump_centring_effect <- "d"

long_jump_robust_draws <- fit("jump_t3.csv", centred, nu = 3, steps = 1200)
long_jump_free_nu_draws <- fit("jump_nu.csv", centred, nu = 10, free_nu = TRUE, steps = 2500)
long_jump_robust_effect <- "a"

vague_priors <- function(beta0, beta1, tau) {
  sum(dnorm(c(beta0, beta1), 0, 31.6, log = TRUE)) + dgamma(tau, 0.1, 0.1, log = TRUE)
}

long_jump_model <- function(x, y, beta0, beta1, tau) {
  vague_priors(beta0, beta1, tau) + log(prod(dnorm(y, beta0 + beta1 * x, 1 / sqrt(tau))))
}

long_jump_robust_model <- function(x, y, beta0, beta1, tau, nu) {
  errors <- dt((y - beta0 - beta1 * x) * sqrt(tau), nu, log = TRUE) + log(tau) / 2
  vague_priors(beta0, beta1, tau) + dgamma(nu, 2, 0.1, log = TRUE) + sum(errors)
}
