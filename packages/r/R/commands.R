# `name` is an exercise such as "2.3", a sheet such as "sheet-2", or one task. `course` and `student` are
# as for the command `grade`. Without them, what `grade start` remembered holds.

run <- function(command, name, ...) {
  if (!is.character(name) || length(name) != 1) {
    stop("Give the name in quotes, as in ", command, "(\"2.3\").", call. = FALSE)
  }
  is_knitting <- isTRUE(getOption("knitr.in.progress"))
  variables <- if (is_knitting) knitr::knit_global() else globalenv()
  done <- ask(list(command = command, name = name, ...), variables)
  report <- list(score = done$score, max_score = done$maxScore, text = done$text, html = done$html)
  structure(report, class = "bayesgrader_report")
}

# Marks an exercise or a task. Another `seed` tries other inputs.
check <- function(name, seed = NULL, course = NULL, student = NULL) {
  run("check", name, seed = seed, course = course, student = student)
}

# Gives one more hint each time, or `all` of them.
hint <- function(name, all = FALSE, course = NULL, student = NULL) {
  run("hint", name, all = all, course = course, student = student)
}

# Shows the question. It masks R's own `show`, which therefore gets anything but a name.
show <- function(name, course = NULL, student = NULL) {
  if (!is.character(name) || length(name) != 1) return(methods::show(name))
  run("show", name, course = course, student = student)
}

# Zips and marks the saved work at `path`, and says where its marks differ from those of `check`.
pack <- function(name, path = NULL, out = NULL, course = NULL, student = NULL) {
  run("pack", name, path = path, out = out, course = course, student = student)
}

report_as_html <- function(obj, ...) obj$html

report_as_text <- function(obj, ...) obj$text

report_in_document <- function(x, ...) {
  if (!knitr::is_html_output()) return(cat(x$text))
  knitr::asis_output(paste0("\n``````{=html}\n", x$html, "\n``````\n"))
}

# RStudio also shows the typeset report, in its Viewer.
print.bayesgrader_report <- function(x, ...) {
  cat(x$text, "\n", sep = "")
  viewer <- getOption("viewer")
  if (is.function(viewer)) {
    page <- tempfile(fileext = ".html")
    writeLines(c("<!doctype html><meta charset=\"utf-8\">", x$html), page, useBytes = TRUE)
    viewer(page)
  }
  invisible(x)
}
