deer_posterior <- function(alpha, beta, counts) {
  c(alpha + sum((seq_along(counts) - 1) * counts), beta + sum(head(counts, -1)))
}

beta_envelope_height <- function(a, b) {
  optimize(dbeta, c(0, 1), shape1 = a, shape2 = b, maximum = TRUE)$objective
}

deer_acceptance_rate <- 1 / beta_envelope_height(91, 9)

sample_beta_rejection <- function(n, a, b) {
  height <- dbeta((a - 1) / (a + b - 2), a, b)
  draws <- c()
  while (length(draws) < n) {
    x <- runif(1)
    if (runif(1) * height < dbeta(x, a, b)) draws <- c(draws, x)
  }
  draws
}

deer_report_flaw <- "b"

sample_by_rejection <- function(n, f, height) {
  replicate(n, {
    x <- runif(1)
    while (runif(1, 0, height) > f(x)) x <- runif(1)
    x
  })
}
