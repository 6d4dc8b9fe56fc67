# Turns draws, as R's tools hold them, into lists and records of arrays. See grader/tasks/draws/input/held.ts.

open_saved <- function(path, extension) {
  if (extension == "rds") return(readRDS(path))
  if (extension == "parquet") return(as.data.frame(arrow::read_parquet(path)))
  objects <- new.env()
  found <- mget(load(path, objects), objects)
  if (length(found) == 1) found[[1]] else found
}

# A matrix with named columns, or an array of iterations, chains and named variables.
by_variable <- function(x) {
  rank <- length(dim(x))
  variables <- dimnames(x)[[rank]]
  chains <- if (rank == 3) dim(x)[[2]] else attr(x, "nchains")
  table <- matrix(as.vector(unclass(x)), ncol = length(variables))
  columns <- structure(lapply(seq_along(variables), function(j) table[, j]), names = variables)
  if (is.null(chains)) return(columns)
  c(columns, list(.chain = rep(seq_len(chains), each = ceiling(nrow(table) / chains))[seq_len(nrow(table))]))
}

from_cmdstan <- function(fit) {
  diagnostics <- tryCatch(fit$sampler_diagnostics(format = "draws_array"), error = function(error) NULL)
  divergent <- if (!is.null(diagnostics)) by_variable(diagnostics)
  c(by_variable(fit$draws(format = "draws_array")), list(divergent__ = divergent$divergent__))
}

# JAGS puts the iterations and chains last.
from_jags <- function(x) {
  rank <- length(dim(x))
  aperm(unclass(x), c(rank, rank - 1, seq_len(rank - 2)))
}

has_variables <- function(x) {
  rank <- length(dim(x))
  rank %in% 2:3 && is.atomic(x) && !is.null(dimnames(x)[[rank]])
}

# What a package's object holds.
unwrap <- function(x) {
  if (inherits(x, "CmdStanMCMC")) return(from_cmdstan(x))
  if (inherits(x, "draws_rvars")) x <- posterior::as_draws_array(x)
  if (inherits(x, c("stanfit", "stanreg", "brmsfit"))) x <- as.array(x)
  if (inherits(x, "mcarray")) return(from_jags(x))
  if (inherits(x, c("mcmc.list", "draws_list"))) return(unname(unclass(x)))
  if (has_variables(x)) by_variable(x) else x
}

write_array <- function(x, file, options) {
  is_text <- is.character(x) || is.factor(x)
  shape <- if (is.null(dim(x))) length(x) else dim(x)
  numbers <- as.double(if (is_text) factor(x) else unclass(x))
  offset <- seek(file)
  if (offset + 8 * length(numbers) <= options$bytes) {
    writeBin(as.vector(aperm(array(numbers, shape))), file, endian = "little")
  }
  structure(list(c(offset, unname(shape))), names = if (is_text) "labels__" else "array__")
}

# A few strings are paths or names, and stay as they are.
is_array <- function(x, options) is.atomic(x) && length(x) > if (is.character(x)) options$chains else 1

is_needed <- function(names, options) {
  grepl("[^ -~]", names) | gsub("[^a-z]", "", tolower(names)) %in% unlist(options$stems)
}

# Writes arrays to the file as doubles, and leaves in the place of each its offset and shape.
pack <- function(x, file, options) {
  x <- unwrap(x)
  if (!is.list(x)) return(if (is_array(x, options)) write_array(x, file, options) else x)
  x <- unclass(x)
  if (is.null(names(x))) {
    if (length(x) > options$chains) return(pack(do.call(rbind, lapply(x, unlist)), file, options))
  } else if (length(x) > 1 && sum(lengths(x)) > options$large) {
    x[!is_needed(names(x), options)] <- list(NULL)
  }
  lapply(x, pack, file, options)
}

adapt <- function(value, options) {
  if (!is.null(options$extension)) {
    value <- open_saved(value, options$extension)
  } else if (is.function(value)) {
    value <- value()
  }
  if (is.character(value)) return(value)
  # The submission may have left its working folder.
  path <- file.path(Sys.getenv("PWD", getwd()), options$file)
  connection <- file(path, "wb")
  on.exit(close(connection))
  list(packed__ = pack(value, connection, options), file = path)
}
