# Reduces a statement to how its values flow, as grader/core/sketch.ts describes. Each function gives JSON.

longest_text <- 200
operators <- c(
  "+", "-", "*", "/", "^", ":", "!", "&", "|", "<", ">", "<=", ">=", "==", "!=", "%*%", "%%", "%/%", "%in%"
)
# These give the value of their argument.
wrappers <- c("(", "invisible", "suppressWarnings", "suppressMessages", "suppressPackageStartupMessages")
# These may leave an argument unevaluated, catch its error, or look for its names elsewhere.
guards <- c(
  "&&", "||", "switch", "try", "tryCatch", "quote", "bquote", "expression", "substitute", "local", "with",
  "within", "subset", "transform", "filter", "mutate", "summarise", "summarize", "aes", "curve", "replicate"
)

node <- function(tag, ...) paste0("[\"", tag, "\"", paste0(",", c(...), collapse = "", recycle0 = TRUE), "]")

quoted <- function(text) {
  if (grepl("[^\\w. ]", text, perl = TRUE)) json_strings(text) else paste0("\"", text, "\"")
}

sketch_each <- function(codes) vapply(codes, sketch, "", USE.NAMES = FALSE)

sketch <- function(code) {
  if (is.name(code)) {
    name <- as.character(code)
    return(if (nzchar(name)) quoted(sub("^\\.\\.[0-9]+$", "...", name)) else "null")
  }
  if (is.character(code) && !is.na(code)) {
    return(node("text", quoted(substring(code, nchar(code) - longest_text))))
  }
  if (!is.call(code)) return("null")
  sketch_form(code)
}

sketch_form <- function(code) {
  callee <- code[[1]]
  if (is_call_to(callee, c("::", ":::"))) return(sketch_call(sketch(callee), as.character(callee[[3]]), code))
  name <- if (is.call(callee)) "" else as.character(callee)
  args <- as.list(code)[-1]
  if (name %in% operators) return(node("new", sketch_each(Filter(Negate(is.numeric), args))))
  if (name %in% wrappers) return(node("all", sketch_each(args)))
  form <- forms[[match(name, names(forms))]]
  if (!is.null(form)) return(form(args))
  sketch_call(if (nzchar(name)) quoted(name) else sketch(code[[1]]), name, code)
}

discarded <- function(codes) vapply(sketch_each(codes), node, "", tag = "discard")

# The calls that are syntax, each as a function of its arguments.
forms <- list(
  "<-" = function(args) sketch_assignment("let", args[[1]], sketch(args[[2]])),
  "<<-" = function(args) sketch_assignment("set", args[[1]], sketch(args[[2]])),
  "%<>%" = function(args) sketch_assignment("let", args[[1]], node("call", quoted("%>%"), sketch_each(args))),
  "{" = function(args) node("steps", discarded(args[-length(args)]), sketch_each(args[length(args)])),
  "if" = function(args) node("all", node("new", sketch(args[[1]])), node("either", sketch_each(args[2:3]))),
  "for" = function(args) {
    step <- node("let", sketch(args[[1]]), node("part", sketch(args[[2]]), "null"))
    node("all", sketch(args[[2]]), node("loop", step, discarded(args[3])))
  },
  "while" = function(args) node("loop", discarded(args)),
  "break" = function(args) "null",
  "function" = function(args) sketch_function(as.list(args[[1]]), args[[2]]),
  "~" = function(args) sketch_function(list(), as.call(c(as.name("+"), args))),
  "return" = function(args) node("return", node("all", sketch_each(args))),
  "$" = function(args) node("part", sketch(args[[1]]), quoted(as.character(args[[2]]))),
  "[" = function(args) {
    part <- node("part", sketch(args[[1]]), "null", node("all", sketch_each(args[-1])))
    if (":=" %in% all.names(as.expression(args))) node("grow", part) else part
  },
  "::" = function(args) node("import", quoted(as.character(args[[2]]))),
  "rm" = function(args) {
    removed <- Filter(function(arg) is.name(arg) || is.character(arg), args)
    node("either", "null", vapply(removed, function(name) sketch_assignment("let", name, "null"), ""))
  }
)
synonyms <- c(
  "=" = "<-", "repeat" = "while", "next" = "break", "@" = "$", "[[" = "[", ":::" = "::", "remove" = "rm"
)
forms[names(synonyms)] <- forms[synonyms]

sketch_call <- function(callee, name, code) {
  args <- as.list(code)[-1]
  if (name == "c") args <- Filter(Negate(is.numeric), args)
  parts <- sketch_each(args)
  if (name %in% guards) parts <- vapply(parts, node, "", tag = "either", "null")
  labels <- if (is.null(names(args))) character(length(args)) else names(args)
  for (index in which(nzchar(labels))) {
    parts[[index]] <- node("named", quoted(labels[[index]]), parts[[index]])
  }
  parts[parts == "\"...\""] <- node("named", "null", "\"...\"")
  node("call", callee, parts)
}

# `names(x)[2] <- value` is an assignment to a part of x.
sketch_assignment <- function(how, target, value) {
  as_part <- function(code) {
    if (!is.call(code)) return(quoted(as.character(code)))
    others <- if (is_call_to(code, c("$", "@"))) list() else as.list(code)[-(1:2)]
    setter <- node("call", quoted(paste0(deparse(code[[1]])[[1]], "<-")))
    node("part", as_part(code[[2]]), "null", node("all", setter, sketch_each(others)))
  }
  # A method for an operator runs with no call that names it.
  is_operator <- !is.call(target) && grepl("^((Ops|Math|Summary)[.]|[-+*/^<>=!$[])", as.character(target))
  node(how, as_part(target), if (is_operator) node("call", "\"eval\"", value) else value)
}

sketch_function <- function(parameters, body) {
  names <- as.character(names(parameters))
  defaults <- sketch_each(parameters)
  given <- defaults != "null"
  # A default is worked out only if it is needed, and inside the function.
  assign_default <- function(name, default) node("either", node("let", quoted(name), default), "null")
  prologue <- unlist(Map(assign_default, names[given], defaults[given]))
  node(
    "function", json_array(vapply(sub("^\\.\\.\\.$", "*...", names), quoted, "")),
    node("all", prologue, node("return", sketch(body)))
  )
}
