# Tells which form a model is given in.

stan_code <- function(value) {
  if (is.function(value)) value <- value()
  if (inherits(value, "CmdStanModel")) value <- value$code()
  if (inherits(value, "stanmodel")) value <- value@model_code
  if (is.character(value)) paste(value, collapse = "\n") else value
}

signature_of <- function(model) {
  parameters <- formals(model)
  if ("..." %in% names(parameters)) {
    return(NULL)
  }
  required <- vapply(parameters, function(default) identical(deparse(default), ""), TRUE)
  list(parameters = as.list(names(parameters)), required = as.list(names(parameters)[required]))
}

# A read passes the options alone, and a call passes its arguments before them.
adapt <- function(value, args, options = NULL) {
  if (is.null(options)) {
    return(stan_code(value))
  }
  if (options$step == "signature") {
    return(signature_of(value))
  }
  # A function of the data alone can be no model here, but it may be a placeholder, which raises.
  do.call(value, stats::setNames(args, unlist(options$names)))
  NULL
}
