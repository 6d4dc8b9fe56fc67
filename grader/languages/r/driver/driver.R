# Loads an R submission statement by statement and calls it, as grader/core/protocol.ts describes.
# The driver lives under the base environment, where no name of the submission's can mask its own.
local(envir = new.env(parent = baseenv()), {
  script <- grep("^--file=", commandArgs(), value = TRUE)[[1]]
  # Rscript spells a space in this argument as ~+~.
  folder <- dirname(gsub("~+~", " ", sub("^--file=", "", script), fixed = TRUE))
  for (part in c("values.R", "statements.R", "sketch.R", "packages.R", "environment.R", "session.R")) {
    eval(parse(file.path(folder, part), keep.source = FALSE))
  }
  serve()
})
