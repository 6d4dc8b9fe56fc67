# Lists the files outside the working folder on which an author's code depends.

# Every name and string in a file, also within functions that have not run.
mentions <- function(path) {
  kept <- options(keep.parse.data = TRUE)
  on.exit(options(kept))
  tokens <- tryCatch(utils::getParseData(parse(path, keep.source = TRUE)), error = function(error) NULL)
  gsub("^[\"']|[\"']$", "", tokens$text[tokens$token %in% c("STR_CONST", "SYMBOL", "SYMBOL_PACKAGE")])
}

adapt <- function(value, options) {
  unread <- list.files(pattern = "\\.[Rr]$", recursive = TRUE)
  words <- own <- character()
  while (length(unread) > 0) {
    words <- unique(c(words, unlist(lapply(unread, mentions))))
    paths <- grep("^(/|~/|[A-Za-z]:)", words, value = TRUE)
    found <- setdiff(path.expand(paths[utils::file_test("-f", paths)]), own)
    own <- c(own, found)
    unread <- grep("\\.[Rr]$", found, value = TRUE)
  }
  packages <- intersect(c(loadedNamespaces(), words), list.files(.libPaths()))
  # A DESCRIPTION says when its package was built.
  descriptions <- file.path(find.package(packages, quiet = TRUE), "DESCRIPTION")
  list(own = as.list(own), installed = as.list(descriptions))
}
