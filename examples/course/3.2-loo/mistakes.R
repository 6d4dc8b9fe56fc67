within_sample <- function(log_lik) sum(log(colMeans(exp(log_lik))))
