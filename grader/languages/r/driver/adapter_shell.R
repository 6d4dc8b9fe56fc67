# Runs a script of the grader's own in the sandbox, as to compile a Stan program.

adapt <- function(value, options) {
  for (name in names(options$files)) {
    dir.create(dirname(name), recursive = TRUE, showWarnings = FALSE)
    writeBin(charToRaw(options$files[[name]]), name)
  }
  status <- suppressWarnings(system2("sh", "script.sh", stdout = "output", stdin = nullfile()))
  list(status = status, output = paste(readLines("output", warn = FALSE, encoding = "UTF-8"), collapse = "\n"))
}
