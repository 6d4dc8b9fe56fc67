# Finds the file that a path or address meant on the student's own computer.
# lintr reads one file at a time, and cannot see the names of the driver's other parts.
# nolint start: object_usage_linter.

paths <- new.env()

is_address <- function(path) grepl("^(https?|ftp)://", path, ignore.case = TRUE)
is_absolute_path <- function(path) grepl("^([a-zA-Z]:[/\\\\]|[/\\\\~])", path)
is_one_path <- function(path) is.character(path) && isTRUE(grepl("^[^\n]+$", path, useBytes = TRUE))
with_slashes <- function(path) gsub("\\", "/", path, fixed = TRUE)
shown_path <- function(path) sub(paste0(paths$root, "/"), "", normalizePath(path, "/", FALSE), fixed = TRUE)

# Under Landlock, /tmp passes the test of permissions, but takes no file.
is_usable_folder <- function(place) {
  trial <- tempfile(tmpdir = place)
  file.create(trial, showWarnings = FALSE) && file.remove(trial)
}

path_steps <- function(path) {
  if (is_address(path)) path <- utils::URLdecode(sub("[?#].*", "", path))
  steps <- strsplit(with_slashes(path), "/", fixed = TRUE)[[1]]
  steps[!steps %in% c("", ".")]
}

# Packages look for settings and caches that need not exist.
is_for_package <- function(path) {
  own <- paste0(c("/dev", "/proc", "/sys", "/etc", "/usr", R.home(), .libPaths(), tempdir()), "/")
  is_hidden <- grepl("(^|/)\\.[^./]", sub(paths$root, "", path, fixed = TRUE))
  !is_address(path) && (is_hidden || any(startsWith(path, own)) || path %in% c("stdin", "clipboard"))
}

# How many last steps agree in any case, and a half if the name's case does too.
path_likeness <- function(entry, wanted) {
  steps <- rev(path_steps(entry))[seq_along(wanted)]
  sum(cumprod(!is.na(steps) & tolower(steps) == tolower(wanted))) + identical(steps[1], wanted[1]) / 2
}

# The one of `entries` most like `path`, or NULL. Copies of one file count as one.
namesake <- function(path, entries) {
  scores <- vapply(entries, path_likeness, 0, rev(path_steps(path)))
  best <- entries[scores >= max(scores, 1)]
  contents <- function(entry) {
    if (dir.exists(entry)) entry else readLines(entry, warn = FALSE, skipNul = TRUE)
  }
  if (length(best) > 1 && length(unique(lapply(best, contents))) > 1) {
    listed <- toString(shown_path(utils::head(best, 5)))
    notify(paste0(path, " could mean any of ", listed, ", so none was used."))
    return(NULL)
  }
  if (length(best)) best[[1]]
}

path_to_read <- function(path) {
  if (!is_one_path(path) || nchar(path, "bytes") > 1000) return(path)
  if (!is.null(paths$moved[[path]])) return(paths$moved[[path]])
  if (file.exists(path) || is_for_package(path)) return(path)
  found <- with_slashes(path)
  if (!file.exists(found)) found <- namesake(path, dir(paths$root, full.names = TRUE, recursive = TRUE))
  if (is.null(found)) return(path)
  notify(paste0("Your code reads ", path, ". Your ", shown_path(found), " was used for it."))
  found
}

# Beside the code, unless that would replace what was another file at home.
new_place <- function(path) {
  steps <- sub(":$", "", grep("^\\.\\.$", path_steps(path), value = TRUE, invert = TRUE))
  place <- file.path(paths$start, utils::tail(steps, 1))
  if (file.exists(place)) place <- paste(c(paths$start, "elsewhere", steps), collapse = "/")
  notify(paste0("Your code writes ", path, ". That went to ", shown_path(place), "."))
  paths$moved[[path]] <- place
}

path_to_write <- function(path) {
  if (!is_one_path(path) || is_address(path) || is_for_package(path)) return(path)
  if (!is.null(paths$moved[[path]])) return(paths$moved[[path]])
  place <- with_slashes(path)
  leads_out <- is_absolute_path(path) || startsWith(place, "../")
  if (leads_out && !is_usable_folder(dirname(place))) place <- new_place(path)
  dir.create(dirname(place), showWarnings = FALSE, recursive = TRUE)
  place
}

path_to_open <- function(path, mode) {
  if (isTRUE(grepl("^[wa]", mode))) path_to_write(path) else path_to_read(path)
}

folder_to_enter <- function(path) {
  if (!is_one_path(path)) return(path)
  is_there <- dir.exists(path) && !startsWith(path, "~")
  if (is_there && (is_for_package(paste0(path, "/")) || is_usable_folder(path))) return(path)
  found <- namesake(path, list.dirs(paths$root)[-1])
  if (is.null(found)) found <- if (is_absolute_path(path)) paths$start else getwd()
  shown <- if (found == paths$root) "the submission" else shown_path(found)
  notify(paste0("Your code changes to the folder ", path, ". It went on in ", shown, "."))
  found
}

# Functions that test a path themselves or pass it to compiled code. It is the first argument of each.
package_readers <- list(
  readr = c("read_csv", "read_csv2", "read_tsv", "read_delim", "read_table", "read_lines"),
  data.table = "fread",
  readxl = c("read_excel", "read_xlsx", "read_xls"),
  rjags = "jags.model",
  cmdstanr = "cmdstan_model"
)

redirect_readers <- function(package, ...) {
  for (name in intersect(package_readers[[package]], names(asNamespace(package)))) {
    reader <- get(name, asNamespace(package))
    path <- as.name(names(formals(reader))[[1]])
    body(reader) <- bquote({
      if (!missing(.(path))) assign(.(as.character(path)), .(path_to_read)(.(path)))
      .(body(reader))
    })
    replace_in(asNamespace(package), name, reader)
  }
}

download_file <- function(url, destfile, ...) {
  found <- path_to_read(url)
  if (identical(found, url)) return(utils::download.file(url, destfile, ...))
  # Read whole, as the code may save it over the file that it comes from.
  bytes <- readBin(found, "raw", file.size(found))
  writeBin(bytes, destfile)
  invisible(0L)
}

# RStudio's way to ask for the script's own path, as in setwd(dirname(...)).
answer_for_rstudio <- function(package, ...) {
  for (name in c("getActiveDocumentContext", "getSourceEditorContext")) {
    replace_in(asNamespace(package), name, function(...) list(path = file.path(paths$start, "script.R")))
  }
}

redirect_files <- function(stand_ins) {
  paths$start <- normalizePath(getwd(), "/")
  paths$root <- normalizePath(Sys.getenv("BAYES_GRADER_WORK", getwd()), "/")
  paths$moved <- list()
  original <- mget(c("gzfile", "url", "setwd"), baseenv())
  replace_in(baseenv(), "file", function(description = "", open = "", ...) {
    # Standard input carries the grader's requests.
    if (isTRUE(description %in% c("stdin", "/dev/stdin"))) description <- nullfile()
    open_file(path_to_open(description, open), open, ...)
  })
  replace_in(baseenv(), "gzfile", function(description, open = "", ...) {
    original$gzfile(path_to_open(description, open), open, ...)
  })
  replace_in(baseenv(), "url", function(description, open = "", ...) {
    found <- path_to_read(description)
    if (identical(found, description)) original$url(description, open, ...) else open_file(found, open)
  })
  replace_in(baseenv(), "setwd", function(dir) {
    # The usual way into the script's own folder works without that package too.
    asks_rstudio <- "rstudioapi" %in% all.names(substitute(dir))
    if (asks_rstudio) dir <- tryCatch(dir, error = function(error) paths$start)
    original$setwd(folder_to_enter(dir))
  })
  assign("download.file", download_file, envir = stand_ins)
  for (package in names(package_readers)) setHook(packageEvent(package, "onLoad"), redirect_readers)
  setHook(packageEvent("rstudioapi", "onLoad"), answer_for_rstudio)
}
# nolint end
