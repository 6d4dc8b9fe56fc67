library(rjags)

lots <- read.csv("lots.csv")
sampler <- jags.model(textConnection("model {
  for (j in 1:J) {
    sprouted[j] ~ dbin(ilogit(alpha[j]), sown[j])
    alpha[j] ~ dnorm(mu, 1 / tau^2)
  }
  mu ~ dnorm(0, 1 / 1.5^2)
  tau ~ dnorm(0, 1) T(0, )
}"),
  data = list(J = nrow(lots), sown = lots$sown, sprouted = lots$sprouted), n.chains = 4, quiet = TRUE,
  inits = function() list(.RNG.name = "base::Mersenne-Twister", .RNG.seed = sample.int(1e6, 1))
)
update(sampler, 500)
lots_draws <- coda.samples(sampler, c("mu", "tau", "alpha"), 2000)

lots_model <- function(J, sown, sprouted, mu, tau, alpha) { # nolint: object_name_linter.
  if (tau <= 0) return(-Inf)
  sum(
    dbinom(sprouted, sown, plogis(alpha), log = TRUE), dnorm(alpha, mu, tau, log = TRUE),
    dnorm(mu, 0, 1.5, log = TRUE), dnorm(tau, log = TRUE)
  )
}
