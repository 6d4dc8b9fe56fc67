weeds <- c(2, 0, 5, 1, 3, 7, 0, 2, 4, 1, 6, 2)
empty <- replicate(4000, sum(rpois(12, rgamma(1, shape = 2 + sum(weeds), rate = 13)) == 0))
empty_trays_p_value <- mean(empty >= 2)
check_conclusions <- c("c", "a")
