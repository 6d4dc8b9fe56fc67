# What a submission finds around it: no keyboard, no windows, no installing and no way out.

open_file <- file

eval(parse(file.path(folder, "paths.R"), keep.source = FALSE))

replace_in <- function(place, name, value) {
  is_locked <- bindingIsLocked(name, place)
  unlockBinding(name, place)
  assign(name, value, envir = place)
  if (is_locked) lockBinding(name, place)
}

# Wherever it runs, in a sourced file too, rm(list = ls()) would remove the answers to other tasks.
remove_named <- function(...) {
  call <- sys.call()
  if (any(c("ls", "objects") %in% all.names(call[["list"]]))) return(invisible(NULL))
  call[[1]] <- base::rm
  eval.parent(call)
}

prepare_environment <- function() {
  no_window <- function(...) {
    grDevices::pdf(NULL, bg = "white")
    # As on a screen, so that recordPlot() has something to record.
    grDevices::dev.control("enable")
  }
  do_nothing <- function(...) invisible(NULL)
  options(keep.source = TRUE, keep.parse.data = FALSE, device = no_window)

  stand_ins <- attach(NULL, name = "bayes-grader")
  for (name in c("X11", "x11", "windows", "quartz")) assign(name, no_window, envir = stand_ins)
  for (name in c("install.packages", "update.packages", "View", "help", "?", "browseURL")) {
    assign(name, do_nothing, envir = stand_ins)
  }
  for (name in c("rm", "remove")) assign(name, remove_named, envir = stand_ins)

  for (name in c("quit", "q")) replace_in(baseenv(), name, function(...) stop("the code called quit()."))
  redirect_files(stand_ins) # nolint: object_usage_linter.
}
