# Runs the generators, filters and laws of an author's checks.R, as grader/course/script-checks.ts asks.

# The keys of the checks, with "function" for each function.
outline <- function(value, depth = 0) {
  if (is.list(value) && depth < 3) return(lapply(value, outline, depth + 1))
  if (is.function(value)) "function"
}

# Calls a function with as many of the offered arguments as it takes.
with_arguments <- function(callee, ...) {
  offered <- list(...)
  do.call(callee, offered[seq_along(offered) <= length(formals(callee))])
}

native <- function(output) {
  if (!is.null(names(output))) return(lapply(output, native))
  if (length(output) > 0 && is.list(output[[1]])) return(do.call(rbind, lapply(output, native)))
  as.double(unlist(output))
}

apply_law <- function(law, args, options) {
  outputs <- lapply(options$outputs, native)
  used <- 1
  # With no reply left, the law stops, and the grader fetches one from the function under test.
  call_again <- function(other) {
    used <<- used + 1
    if (used > length(outputs)) invokeRestart("needs_call", other)
    outputs[[used]]
  }
  withRestarts(
    list(broken = with_arguments(law, args, outputs[[1]], call_again)),
    needs_call = function(other) list(needs = other)
  )
}

adapt <- function(subject, arguments, options) {
  if (missing(options)) return(outline(subject))
  check <- subject()[[options$task]][[options$check]]
  args <- structure(arguments, names = as.character(options$names))
  if (options$check == "laws") return(apply_law(check[[options$law]], args, options))
  with_arguments(check, args)
}
