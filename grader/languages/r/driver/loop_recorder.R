# Takes notes on a submission's loops, as grader/core/loop-rules.ts describes.

note_seconds <- 0.04
max_items <- 50
max_depth <- 3

notes <- file.path(getwd(), "LOOP_NOTES")
entries <- integer()
due <- numeric()

clock <- function() .Internal(Sys.time())

measure <- function(value, depth = 0) {
  if (is.null(value) || is.function(value)) return(c(0, 0))
  if (inherits(value, "connection")) return(c(clock(), 0))
  if (is.character(value)) return(c(length(value) + sum(nchar(value), na.rm = TRUE), 0))
  if (typeof(value) %in% c("double", "integer", "logical")) {
    is_finite <- is.finite(value)
    return(c(length(value), sum(as.numeric(value[is_finite])) + sum(!is_finite)))
  }
  if (!is.list(value)) return(c(clock(), 0))
  items <- unclass(value)[seq_len(if (depth < max_depth) min(length(value), max_items) else 0)]
  Reduce(`+`, lapply(items, measure, depth + 1), c(length(value), 0))
}

enter <- function(loop) {
  entries[loop] <<- sum(entries[loop], 1L, na.rm = TRUE)
  if (is.na(due[loop])) due[loop] <<- 0
  FALSE
}

turn <- function(loop, names) {
  if (clock() < due[[loop]]) return(FALSE)
  frame <- parent.frame()
  measures <- lapply(strsplit(names, " ")[[1]], function(name) {
    # An argument that was left out has no value.
    tryCatch(measure(get0(name, frame)), error = function(error) c(0, 0))
  })
  cat(loop, entries[[loop]], paste0(paste(sprintf("%.17g", unlist(measures)), collapse = " "), "\n"),
      file = notes, append = TRUE)
  due[loop] <<- clock() + note_seconds
  FALSE
}

list2env(list(.grader_enter = enter, .grader_turn = turn), attach(NULL, name = "bayes-grader-loops"))
