# Cuts source code into top-level statements that can run one by one.

is_call_to <- function(code, functions) {
  is.call(code) && is.name(code[[1]]) && as.character(code[[1]]) %in% functions
}

is_assignment <- function(code) is_call_to(code, c("<-", "=", "<<-")) && length(code) == 3

bound_names <- function(code) {
  if (is_assignment(code)) {
    target <- code[[2]]
    while (is.call(target) && length(target) > 1) target <- target[[2]]
    return(c(as.character(target)[1], bound_names(code[[3]])))
  }
  if (!is_call_to(code, c("{", "(", "if", "for", "while", "repeat"))) return(character())
  unique(unlist(lapply(as.list(code)[-1], bound_names)))
}

role_of <- function(code) {
  if (is_assignment(code) && is_call_to(code[[3]], "function")) return("function")
  loaders <- c("library", "require", "suppressMessages", "suppressPackageStartupMessages")
  if (is_call_to(code, loaders)) "import" else "other"
}

# R's counterpart of Python's test for __main__.
is_main_guard <- function(code) {
  guards <- c("sys.nframe() == 0", "sys.nframe() == 0L", "!interactive()")
  is_call_to(code, "if") && deparse(code[[2]])[[1]] %in% guards
}

# Each statement is an expression vector of one, which carries its own source position.
split_statements <- function(codes, positions) {
  statements <- Map(function(code, position) {
    if (is_main_guard(code)) code <- code[[3]]
    if (is_call_to(code, "if") && identical(code[[2]], quote(.chunk_is_run))) return(split_chunk(code[[3]]))
    if (is_call_to(code, "{")) return(split_statements(as.list(code)[-1], attr(code, "srcref")[-1]))
    list(structure(as.expression(list(code)), srcref = list(position)))
  }, codes, positions)
  unlist(statements, recursive = FALSE, use.names = FALSE)
}

# The statements of a chunk that may be switched off, each under its own test.
split_chunk <- function(body) {
  lapply(split_statements(list(body), list(NULL)), function(statement) {
    statement[[1]] <- call("if", quote(.chunk_is_run), statement[[1]])
    statement
  })
}

syntax_error <- function(error, file, last_line) {
  text <- conditionMessage(error)
  found <- regmatches(text, regexec(":([0-9]+):[0-9]+: ([^\n]*)", text))[[1]]
  line <- if (length(found)) found[[2]] else regmatches(text, regexec("line ([0-9]+)", text))[[1]][2]
  errorCondition(
    if (length(found)) found[[3]] else text,
    class = "syntaxError", frames = if (!is.na(line)) json_frame(file, min(as.integer(line), last_line))
  )
}

parse_block <- function(block, file) {
  lines <- c(character(block$line - 1), strsplit(block$code, "\n", fixed = TRUE)[[1]], "")
  codes <- tryCatch(
    parse(text = lines, srcfile = srcfilecopy(file, lines), keep.source = TRUE, encoding = "UTF-8"),
    error = function(error) stop(syntax_error(error, file, max(1, which(nzchar(lines)))))
  )
  split_statements(as.list(codes), attr(codes, "srcref"))
}

json_statement <- function(statement, sketches) {
  code <- statement[[1]]
  position <- as.integer(attr(statement, "srcref")[[1]])
  # A comment such as `#line 5` shifts the first pair of lines, but not the last.
  lines <- position[7:8]
  drawn <- if (sketches) tryCatch(node("discard", sketch(code)), error = function(error) NA) else NA
  bound <- json_array(json_strings(bound_names(code)))
  json_array(c(position[[1]], quoted(role_of(code)), bound, json_strings(drawn), json_array(lines)))
}
