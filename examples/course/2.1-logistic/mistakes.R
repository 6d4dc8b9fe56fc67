solution <- new.env()
source("solution.R", local = solution)

no_prior <- function(beta, seeds) {
  solution$sprouting_log_posterior(beta, seeds) - sum(dnorm(beta, 0, 2.5, log = TRUE))
}

maximum_likelihood <- unname(coef(glm(sprouted ~ years + store, binomial, read.csv("seeds.csv"))))
