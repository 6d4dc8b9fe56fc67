# Drawn evenly from their whole range, the weights would nearly always leave just one draw that counts.
comparable_weights <- function(args) {
  list(log_weights = sample(c(0, -1000), 1) + runif(length(args$draws), -3, 3))
}

constant_is_irrelevant <- function(args, output, call) {
  shifted <- call(list(log_weights = args$log_weights + 1))
  if (abs(shifted$mean - output$mean) > 1e-6) "Adding 1 to every log weight must not change the mean."
}

checks <- list(
  importance_summary = list(generator = comparable_weights, laws = list(constant = constant_is_irrelevant))
)
