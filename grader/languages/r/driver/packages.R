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

# Takes the place of the package bayesgrader, installed or not, so that a document's checks do nothing.
# It goes last on the search path, where it masks nothing.
stand_in_for_checks <- function() {
  if (isNamespaceLoaded("bayesgrader")) return()
  names <- c("check", "hint", "pack", "show")
  package <- attach(NULL, pos = length(search()), name = "package:bayesgrader")
  namespace <- new.env(parent = .BaseNamespaceEnv)
  for (name in names) package[[name]] <- namespace[[name]] <- function(...) invisible(NULL)
  namespace[[".__NAMESPACE__."]] <- list2env(list(
    spec = c(name = "bayesgrader", version = "0"),
    exports = list2env(as.list(structure(names, names = names))),
    lazydata = new.env()
  ))
  .Internal(registerNamespace("bayesgrader", namespace))
}
