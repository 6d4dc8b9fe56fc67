soil <- c(-0.566, 3.74, 5.55, -1.90, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732)
n <- length(soil)
prior <- list(mean = c(1, 5), sd = c(2 - 0, 7 - 3) / 4, weight = c(10, 5) / 15)

# The posterior mixture for a known variance: the UK component, then the US one.
update_mixture <- function(variance, weight = prior$weight) {
  precision <- 1 / prior$sd^2 + n / variance
  evidence <- weight * dnorm(mean(soil), prior$mean, sqrt(prior$sd^2 + variance / n))
  list(
    mean = (prior$mean / prior$sd^2 + sum(soil) / variance) / precision,
    sd = 1 / sqrt(precision),
    weight = evidence / sum(evidence)
  )
}

posterior <- update_mixture(30)
soil_uk_prior <- list(mean = prior$mean[1], sd = prior$sd[1])
soil_prior_reason <- "c"
soil_uk_posterior <- c(posterior$mean[1], posterior$sd[1])
soil_us_component <- c(mean = posterior$mean[2], sd = posterior$sd[2])
soil_uk_weight <- posterior$weight[1]

soil_posterior_density <- function(mu) sum(posterior$weight * dnorm(mu, posterior$mean, posterior$sd))

gibbs <- function(steps, burn_in = 200) {
  mu <- tau <- rep(1, burn_in + steps)
  for (i in 2:length(mu)) {
    given_tau <- update_mixture(1 / tau[i - 1])
    panel <- sample(2, 1, prob = given_tau$weight)
    mu[i] <- rnorm(1, given_tau$mean[panel], given_tau$sd[panel])
    tau[i] <- rgamma(1, 0.1 + n / 2, 0.1 + sum((soil - mu[i])^2) / 2)
  }
  tail(data.frame(mu, tau), steps)
}

draws <- gibbs(12000)
soil_draws <- "soil.csv"
write.csv(draws, soil_draws)
soil_mu_summary <- c(mean = mean(draws$mu), quantile(draws$mu, c(0.25, 0.5, 0.75)))
soil_p_mu_below_1 <- mean(draws$mu < 1)

any_negative_from_draws <- function(mu, sigma, k) mean(1 - pnorm(mu / sigma)^k)

soil_p_any_negative <- any_negative_from_draws(draws$mu, 1 / sqrt(draws$tau), 5)

unnormalised <- function(mu, w) {
  (w * dnorm(mu, prior$mean[1], prior$sd[1]) + (1 - w) * dnorm(mu, prior$mean[2], prior$sd[2])) *
    dnorm(mean(soil), mu, sqrt(30 / n))
}
# The density is linear in w, so its integral over w is its value at one half.
evidence <- integrate(unnormalised, -Inf, Inf, w = 0.5)$value
soil_joint_density <- function(mu, w) unnormalised(mu, w) / evidence

w_density <- Vectorize(function(w) integrate(soil_joint_density, -Inf, Inf, w = w)$value)
soil_weight_marginal <- c(w_density(0:1), integrate(function(w) w * w_density(w), 0, 1)$value)

moment <- function(k) integrate(function(mu) mu^k * soil_joint_density(mu, 0.5), -Inf, Inf)$value
soil_mu_marginal <- c(mean = moment(1), sd = sqrt(moment(2) - moment(1)^2))
soil_weight_lesson <- "b"

soil_model <- function(y, mu, tau) {
  panels <- sum(c(2, 1) * dnorm(mu, c(1, 5), c(0.5, 1)))
  log(panels) + dgamma(tau, 0.1, 0.1, log = TRUE) + sum(dnorm(y, mu, 1 / sqrt(tau), log = TRUE))
}
