# Notes the packages that the submission looks for in vain. `require` raises no error that would name them.

sought <- new.env()

watch_packages <- function() {
  noted <- function(package, found) {
    if (!found) sought$lacks <- union(sought$lacks, package)
    invisible(found)
  }
  watchers <- attach(NULL, name = "bayes-grader:packages")
  watchers$require <- function(package, ...) {
    options <- list(...)
    name <- if (isTRUE(options$character.only)) package else as.character(substitute(package))
    options$character.only <- TRUE
    noted(name, do.call(base::require, c(name, options)))
  }
  watchers[["requireNamespace"]] <- function(package, ...) {
    noted(package, base::requireNamespace(package, ...))
  }
}

take_lacks <- function() {
  on.exit(sought$lacks <- NULL)
  as.character(sought$lacks)
}
