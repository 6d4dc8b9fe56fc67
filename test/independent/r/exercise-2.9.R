sheep_first_year_conditional <- function(counts, phi_a) list(a = 1 + sum(counts[-1]), b = 1 + counts[1])

sheep_adult_conditional <- function(counts, phi_1) {
  years <- length(counts) - 1
  list(a = 1 + sum((0:(years - 1)) * counts[-1]), b = 1 + sum(counts[2:years]))
}

sheep_gibbs <- function(x0, n_steps, counts) {
  phi_1 <- c(x0[1], numeric(n_steps))
  phi_a <- c(x0[2], numeric(n_steps))
  for (i in seq_len(n_steps)) {
    first <- sheep_first_year_conditional(counts, phi_a[i])
    phi_1[i + 1] <- rbeta(1, first$a, first$b)
    adult <- sheep_adult_conditional(counts, phi_1[i + 1])
    phi_a[i + 1] <- rbeta(1, adult$a, adult$b)
  }
  data.frame(phi_1, phi_a)
}

sheep_gibbs_mixing <- "d"

gibbs_bivariate_normal <- function(x0, n_steps, rho) {
  chain <- matrix(NA, n_steps, 2, dimnames = list(NULL, c("x", "y")))
  y <- x0[2]
  for (i in 1:n_steps) {
    x <- rnorm(1, rho * y, sqrt(1 - rho^2))
    y <- rnorm(1, rho * x, sqrt(1 - rho^2))
    chain[i, ] <- c(x, y)
  }
  chain
}
