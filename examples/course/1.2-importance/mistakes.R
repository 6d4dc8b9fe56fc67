weights_ignored <- function(draws, log_weights) list(mean = mean(draws), ess = length(draws))
