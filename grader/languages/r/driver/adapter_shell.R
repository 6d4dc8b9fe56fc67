# Runs a script of the grader's own in the sandbox, as to compile a Stan program.

adapt <- function(value, options) {
  for (entry in options$files) {
    dir.create(dirname(entry[[1]]), recursive = TRUE, showWarnings = FALSE)
    writeBin(charToRaw(entry[[2]]), entry[[1]])
  }
  status <- suppressWarnings(system2("sh", "script.sh", stdout = "output", stdin = nullfile()))
  lines <- readLines("output", warn = FALSE, encoding = "UTF-8")
  list(status = status, output = paste(lines, collapse = "\n"))
}
