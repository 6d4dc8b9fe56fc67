tosses_for_tails <- function(a, b, n, k) {
  list(a = a + k, b = b + n)
}

observed_frequency <- 7 / 10
