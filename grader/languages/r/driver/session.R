# Serves the grader's requests.

max_frames <- 60

json_frame <- function(path, line) sprintf("[%s,%d]", json_strings(path), as.integer(line))

# Only code that was parsed with its source has positions, so the driver's own calls drop out.
json_frames <- function(calls) {
  positions <- Filter(Negate(is.null), lapply(calls, attr, "srcref"))
  vapply(positions[seq_along(positions) > length(positions) - max_frames], function(position) {
    json_frame(attr(position, "srcfile")$filename, position[[1]])
  }, "")
}

waiting <- new.env()

# A sentence for the student. It goes out with the next reply, and is shown once however often it is sent.
notify <- function(sentence) waiting$notices <- union(waiting$notices, sentence)

json_notices <- function() {
  on.exit(waiting$notices <- NULL)
  if (length(waiting$notices)) c(",\"notices\":", json_array(json_strings(waiting$notices)))
}

# `said` holds the last warning and the messages that came before the error. R names a missing file only in a
# warning, and cmdstanr passes on the compiler's words as messages.
json_failure <- function(error, calls, said) {
  text <- substr(paste(conditionMessage(error), collapse = " "), 1, 8000)
  if (grepl("^cannot open", text) && isTRUE(grepl("^cannot open", said$warning))) text <- said$warning
  output <- if (grepl("compil|syntax error|above", text, ignore.case = TRUE) && length(said$messages)) {
    json_strings(substr(paste(c(said$messages, text), collapse = ""), 1, 8000))
  } else {
    "null"
  }
  kind <- "exception"
  label <- if (inherits(error, "syntaxError")) "Syntax error: " else "Error: "
  if (grepl("^(cannot allocate|vector memory|memory exhausted|cons memory)", text)) {
    kind <- "crash"
    text <- paste0("the program ran out of memory (", text, ").")
  } else if (inherits(error, "notAFunction")) {
    kind <- "not-a-function"
    label <- ""
  }
  package <- if (inherits(error, "packageNotFoundError")) json_strings(error$package) else "null"
  frames <- if (inherits(error, "syntaxError")) error$frames else json_frames(calls)
  json_object(
    c("kind", "message", "frames", "missingPackage", "output"),
    c(json_strings(c(kind, paste0(label, text))), json_array(frames), package, output)
  )
}

# Evaluates `json` with the submission's output diverted, sends it or its failure, and tells which.
reply <- function(json) {
  calls <- NULL
  said <- list()
  sink(nullfile())
  line <- tryCatch(
    withCallingHandlers(
      c("{\"value\":", json),
      error = function(error) calls <<- sys.calls(),
      warning = function(warning) said$warning <<- conditionMessage(warning),
      message = function(note) said$messages <<- utils::tail(c(said$messages, conditionMessage(note)), 100)
    ),
    error = function(error) c("{\"failure\":", json_failure(error, calls, said))
  )
  while (sink.number() > 0) sink()
  writeLines(c("\n\036", line, json_notices(), "}\n"), sep = "", useBytes = TRUE)
  flush(stdout())
  line[[1]] == "{\"value\":"
}

look_up <- function(name) get(name, envir = globalenv(), inherits = FALSE)

# Calls by name from the top level, as the student would, so that match.call() and parent.frame() behave.
call_by_name <- function(name, args) eval(as.call(c(as.name(name), args)), globalenv())

# Runs the file adapter_NAME.R. `folder` is the driver's own.
adapt <- function(adapter, ...) {
  definitions <- new.env(parent = environment(adapt))
  eval(parse(file.path(folder, paste0("adapter_", adapter$name, ".R")), keep.source = FALSE), definitions)
  definitions$adapt(..., adapter$options)
}

is_blank <- function(value) {
  any(vapply(list(NULL, NA, NA_real_, NA_integer_, NA_character_), identical, TRUE, value))
}

on_start <- function(request, session) {
  session$file <- request$file
  session$seed <- request$seed
  prepare_environment()
  watch_packages()
  set.seed(request$seed)
  reply(json_strings(getwd()))
}

on_parse <- function(request, session) {
  # Compiling the functions that walk the code would take longer than running them.
  level <- compiler::enableJIT(0)
  on.exit(compiler::enableJIT(level))
  for (block in request$blocks) {
    if (grepl("bayesgrader", block$code, fixed = TRUE, useBytes = TRUE)) stand_in_for_checks()
    reply({
      statements <- parse_block(block, session$file)
      json <- json_array(vapply(statements, json_statement, "", request$sketches))
      session$statements <- c(session$statements, statements)
      json
    })
  }
}

on_run <- function(request, session) {
  going <- TRUE
  for (item in request$statements) {
    going <- reply(if (going) {
      before <- names(globalenv())
      if (!is.null(item$seed)) set.seed(item$seed)
      eval(session$statements[[item$id + 1]], globalenv())
      added <- sort(setdiff(names(globalenv()), before))
      lists <- c(json_array(json_strings(added)), json_array(json_strings(take_lacks())))
      json_object(c("added", "lacks"), lists)
    } else {
      "null"
    }) && going
  }
}

on_names <- function(request, session) {
  reply({
    defined <- ls(globalenv())
    blank <- vapply(defined, function(name) is_blank(look_up(name)), TRUE)
    json_array(sprintf("[%s,%s]", json_strings(defined), json_atoms(blank)))
  })
}

on_read <- function(request, session) {
  reply({
    value <- look_up(request$name)
    set.seed(session$seed)
    if (!is.null(request$adapter)) {
      value <- adapt(request$adapter, value)
    } else if (is.function(value)) {
      value <- call_by_name(request$name, list())
    }
    to_json(value)
  })
}

on_call <- function(request, session) {
  name <- request$name
  # Function arguments see R's own packages, and none of the submission's names.
  functions <- lapply(request$functions, function(text) {
    eval(parse(text = text, keep.source = FALSE), parent.env(globalenv()))
  })
  for (item in request$calls) {
    reply({
      if (!is.function(look_up(name))) {
        text <- paste0(name, " is of class ", class(look_up(name))[[1]], ", not a function.")
        stop(errorCondition(text, class = "notAFunction"))
      }
      args <- .mapply(native_argument, list(item$args, request$forms), list(functions))
      if (!is.null(item$seed)) set.seed(item$seed)
      to_json(if (is.null(request$adapter)) {
        call_by_name(name, bind_arguments(look_up(name), args, request$forms))
      } else {
        adapt(request$adapter, look_up(name), args)
      })
    })
  }
}

# The connection is open only while it reads, so closeAllConnections() cannot harm it.
read_request <- function() {
  input <- open_file("stdin", "r", encoding = "native.enc")
  on.exit(close(input))
  line <- readLines(input, n = 1, encoding = "UTF-8")
  if (length(line)) eval(parse(text = line, keep.source = FALSE, encoding = "UTF-8"), baseenv())
}

serve <- function() {
  session <- new.env()
  while (!is.null(request <- read_request())) get(paste0("on_", request$op))(request, session)
}
