# Turns arguments into native values, and results into JSON.

max_depth <- 16

# Names the arguments if the function has all the stated names. Otherwise they go in order.
bind_arguments <- function(callee, args, forms) {
  stated <- unlist(lapply(forms, function(form) form[["name"]]))
  own <- names(formals(callee))
  if (length(stated) != length(args) || identical(stated, own)) return(args)
  # A starter writes a reserved word such as `repeat` as `repeat_`.
  stated <- ifelse(stated %in% own, stated, paste0(stated, "_"))
  if (all(stated %in% own)) names(args) <- stated
  args
}

data_frame <- function(table, columns) {
  cells <- .mapply(function(values, column) {
    numbers <- as.double(unlist(values))
    if (column$type == "label") unlist(column$labels)[numbers + 1] else numbers
  }, list(table, columns), NULL)
  names(cells) <- vapply(columns, function(column) column$name, "")
  data.frame(cells, check.names = FALSE, stringsAsFactors = FALSE)
}

native_argument <- function(value, form, functions) {
  if (form$type == "function") return(functions[[value + 1]])
  if (form$type == "table") return(data_frame(value, form$columns))
  numbers <- as.double(unlist(value))
  if (form$dimensions == 2) matrix(numbers, nrow = length(value), byrow = TRUE) else numbers
}

json_strings <- function(x) {
  text <- iconv(enc2utf8(as.character(x)), "UTF-8", "UTF-8", sub = "?")
  text <- gsub("([\"\\\\])", "\\\\\\1", text)
  if (any(grepl("[\001-\037]", text))) {
    for (code in 1:31) text <- gsub(intToUtf8(code), sprintf("\\u%04x", code), text, fixed = TRUE)
  }
  ifelse(is.na(text), "null", paste0("\"", text, "\""))
}

json_array <- function(items) paste0("[", paste(items, collapse = ","), "]")

json_object <- function(keys, items) paste0("{", paste0(json_strings(keys), ":", items, collapse = ","), "}")

json_atoms <- function(x) {
  if (is.factor(x) || is.character(x)) return(json_strings(x))
  x <- unclass(x)
  if (is.logical(x)) return(ifelse(is.na(x), "null", ifelse(x, "true", "false")))
  if (!is.complex(x)) return(sprintf("%.17g", as.double(x)))
  ifelse(Im(x) %in% 0, json_atoms(Re(x)), json_strings(paste0("<complex number ", x, ">")))
}

# Nests the items of an array with the first index outermost, so that a matrix is its rows.
json_nest <- function(items, extents) {
  if (length(items) == 0) return("[]")
  for (extent in rev(extents)) {
    slices <- matrix(items, ncol = extent)
    items <- paste0("[", if (nrow(slices) == 1) {
      paste(slices, collapse = ",")
    } else {
      do.call(paste, c(lapply(seq_len(extent), function(j) slices[, j]), sep = ","))
    }, "]")
  }
  items
}

# A lone row or column keeps its labels: they may name the fields of a record, in any order.
json_matrix <- function(x, items) {
  along <- which(dim(x) > 1)
  keys <- if (is.matrix(x) && length(along) == 1) dimnames(x)[[along]]
  if (!has_keys(keys)) return(json_nest(items, dim(x)))
  json_array(if (along == 2) json_object(keys, items) else paste0("{", json_strings(keys), ":", items, "}"))
}

json_code <- function(x) {
  if (is.expression(x) && length(x) == 1) x <- x[[1]]
  if (inherits(x, "formula")) x <- x[[length(x)]]
  json_strings(paste(trimws(deparse(x, width.cutoff = 500)), collapse = " "))
}

has_keys <- function(keys) length(keys) > 0 && !anyNA(keys) && all(nzchar(keys)) && !anyDuplicated(keys)

json_other <- function(x, depth) {
  if (is.null(x)) return("null")
  if (is.language(x)) return(json_code(x))
  # Matrices of the Matrix package come from ordinary algebra on one.
  if (isS4(x) && length(dim(x)) == 2) return(to_json(as.matrix(x), depth + 1))
  json_strings(paste0("<", class(x)[[1]], ">"))
}

json_items <- function(x, depth) {
  if (is.atomic(x)) return(json_atoms(x))
  if (is.data.frame(x)) return(vapply(x, to_json, "", depth = depth + 1, column = TRUE))
  vapply(unclass(x), to_json, "", depth = depth + 1)
}

to_json <- function(x, depth = 0, column = FALSE) {
  if (depth > max_depth) stop("the result is nested too deeply")
  if (!typeof(x) %in% c("double", "integer", "logical", "character", "complex", "list")) {
    return(json_other(x, depth))
  }
  items <- json_items(x, depth)
  if (length(attr(x, "dim")) > 1) return(json_matrix(x, items))
  if (column) return(json_array(items))
  if (has_keys(names(x))) return(json_object(names(x), items))
  if (length(items) == 1 && is.atomic(x)) items else json_array(items)
}
