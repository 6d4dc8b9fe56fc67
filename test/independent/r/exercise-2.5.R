dirichlet_posterior_parameters <- function(alpha, counts) alpha + counts

quadratic_loss_estimate <- "(alpha + x) / (S + N)"

dirichlet_posterior_mean <- function(alpha, counts) (alpha + counts) / sum(alpha + counts)

throws <- table(rep(1:6, c(10, 12, 12, 8, 7, 11)))
die_posterior_means <- dirichlet_posterior_mean(rep(1, 6), throws)
die_posterior_sds <- sqrt(die_posterior_means * (1 - die_posterior_means) / (sum(throws + 1) + 1))
