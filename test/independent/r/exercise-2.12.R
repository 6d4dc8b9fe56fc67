prior <- c(a = 9.2, b = 13.8)
trial <- c(15, 5)
above_60 <- function(shapes) pbeta(0.6, shapes[1], shapes[2], lower.tail = FALSE)

posterior <- prior + trial
drug_posterior_parameters <- posterior
drug_posterior_mean <- posterior["a"] / sum(posterior)

beta_hpd <- function(a, b, level) {
  ends <- function(tail) qbeta(c(tail, tail + level), a, b)
  ends(optimize(function(tail) diff(ends(tail)), c(0, 1 - level))$minimum)
}

drug_hpd_interval <- round(beta_hpd(posterior["a"], posterior["b"], 0.95), 4)
drug_equal_tailed_interval <- qbeta(c(0.025, 0.975), posterior["a"], posterior["b"])
drug_intervals_compared <- "c"

drug_p_above_60 <- above_60(posterior)
drug_p_above_60_uniform <- above_60(1 + trial)
drug_p_above_60_jeffreys <- above_60(0.5 + trial)
drug_prior_sensitivity <- "b"

predictive_tail <- function(a, b, n, k) {
  integrate(function(theta) pbinom(k - 1, n, theta, lower.tail = FALSE) * dbeta(theta, a, b), 0, 1)$value
}

drug_p_25_of_40 <- predictive_tail(posterior["a"], posterior["b"], 40, 25)
drug_prior_check <- predictive_tail(prior["a"], prior["b"], 20, 15)
drug_prior_check_verdict <- "a"

winner <- c(a = 0.8, b = 0.2) * (0.8 * 0.2 / 0.1^2 - 1)
drug_winner_parameters <- winner

prior_density <- function(theta) dbeta(theta, prior["a"], prior["b"])
drug_mixture_prior_density <- function(theta) {
  0.95 * prior_density(theta) + 0.05 * dbeta(theta, winner["a"], winner["b"])
}

beta_mixture_weight <- function(w, a1, b1, a2, b2, n, y) {
  evidence <- function(a, b) choose(n, y) * beta(a + y, b + n - y) / beta(a, b)
  w * evidence(a1, b1) / (w * evidence(a1, b1) + (1 - w) * evidence(a2, b2))
}

drug_p_winner <- 1 - beta_mixture_weight(0.95, prior["a"], prior["b"], winner["a"], winner["b"], 20, 15)
drug_mixture_p_above_60 <- drug_p_winner * above_60(winner + trial) + (1 - drug_p_winner) * drug_p_above_60
drug_mixture_prior_check <- 0.95 * drug_prior_check + 0.05 * predictive_tail(winner["a"], winner["b"], 20, 15)
drug_mixture_check_verdict <- "d"

sample_theta <- function(density, steps = 24000, burn_in = 500) {
  target <- function(theta) if (theta <= 0 || theta >= 1) 0 else density(theta) * dbinom(15, 20, theta)
  chain <- rep(0.5, burn_in + steps)
  for (i in 2:length(chain)) {
    proposal <- rnorm(1, chain[i - 1], 0.2)
    chain[i] <- if (runif(1) < target(proposal) / target(chain[i - 1])) proposal else chain[i - 1]
  }
  tail(chain, steps)
}

predictive_tail_from_draws <- function(theta, n, k) mean(1 - pbinom(k - 1, n, theta))

draws <- sample_theta(prior_density)
drug_draws <- "drug.csv"
write.csv(data.frame(theta = draws), drug_draws)
drug_sampled_summary <- c(mean(draws), sd(draws), quantile(draws, c(0.025, 0.975)))
drug_sampled_p_above_60 <- mean(draws > 0.6)
sampled_probability_error <- "sqrt(p * (1 - p) / E)"

trials <- 20000
rates <- rbeta(trials, prior["a"], prior["b"])
drug_sampled_prior_check <- mean(rbinom(trials, 20, rates) >= 15)

mixture_draws <- sample_theta(drug_mixture_prior_density)
drug_mixture_draws <- "drug_mixture.csv"
write.csv(data.frame(theta = mixture_draws), drug_mixture_draws, row.names = FALSE)
sampled_mixture_p_above_60 <- mean(mixture_draws > 0.6)
drug_mixture_p_25_of_40 <- mean(rbinom(length(mixture_draws), 40, mixture_draws) >= 25)

mixture_rates <- ifelse(runif(trials) < 0.05, rbeta(trials, winner["a"], winner["b"]), rates)
sampled_mixture_prior_check <- mean(rbinom(trials, 20, mixture_rates) >= 15)
drug_sampling_compared <- "b"

drug_model <- function(n, y, a, b, theta) log(dbeta(theta, a, b) * dbinom(y, n, theta))
