# Serves the grader from the student's own session, as grader/workflows/student/live/protocol.ts describes.
# It is read after values.R and session.R, and replaces what there belongs to a process of the grader's.

# Code that only waits is stopped after this multiple of its time.
wall_factor <- 6

live <- new.env()

# Where the student's variables are. Under knitr that need not be the global environment.
globalenv <- function() live$variables

# A frame has no path, and carries its code. Those that led to the check are not the student's work.
json_frames <- function(calls) {
  positions <- Filter(Negate(is.null), lapply(calls[seq_along(calls) > live$depth], attr, "srcref"))
  vapply(utils::tail(positions, max_frames), function(position) {
    sprintf("[\"\",%d,%s]", position[[1]], json_strings(as.character(position)[[1]]))
  }, "")
}

clock <- function() {
  now <- proc.time()
  c(now[["user.self"]] + now[["sys.self"]], now[["elapsed"]] / wall_factor)
}

spent <- function() max(clock() - live$started)

reply <- function(json) {
  calls <- NULL
  said <- list()
  line <- tryCatch(
    withCallingHandlers(
      c("{\"value\":", json),
      error = function(error) calls <<- sys.calls(),
      warning = function(warning) {
        said$warning <<- conditionMessage(warning)
        tryInvokeRestart("muffleWarning")
      },
      message = function(note) tryInvokeRestart("muffleMessage")
    ),
    error = function(error) c("{\"failure\":", json_failure(error, calls, said))
  )
  # R's own limit is an ordinary error, which the student's code may have caught.
  if (spent() >= live$seconds) stop("The time is up.")
  live$lines[[length(live$lines) + 1]] <- paste(c("\036", line, json_notices(), "}"), collapse = "")
}

# The lines that answer one request: its replies, and then the time that it took.
answer <- function(request) {
  list2env(list(lines = list(), started = clock(), seconds = request$seconds, depth = sys.nframe()), live)
  on.exit(setTimeLimit())
  is_time_up <- tryCatch(
    {
      limit <- request$seconds + 0.05
      setTimeLimit(cpu = limit, elapsed = wall_factor * limit, transient = TRUE)
      get(paste0("on_", request$op))(request, list(seed = 0))
      setTimeLimit()
      FALSE
    },
    error = function(error) if (spent() >= request$seconds) TRUE else stop(error)
  )
  c(unlist(live$lines), json_object(c("seconds", "isTimeUp"), c(json_atoms(spent()), json_atoms(is_time_up))))
}

# Gives a function that puts an environment's variables back. The generator's state is one of the global ones.
keeper_of <- function(place) {
  is_plain <- function(name) !bindingIsActive(name, place)
  kept <- mget(Filter(is_plain, names(place)), envir = place)
  function() {
    rm(list = setdiff(Filter(is_plain, names(place)), names(kept)), envir = place)
    list2env(kept[!vapply(names(kept), function(name) {
      exists(name, envir = place, inherits = FALSE) && bindingIsLocked(name, place)
    }, TRUE)], place)
  }
}

# Evaluates `conversation` on these variables, with nothing shown, and leaves them as they were.
borrowed <- function(variables, conversation) {
  live$variables <- variables
  keepers <- lapply(unique(list(variables, .GlobalEnv)), keeper_of)
  folder <- getwd()
  sinks <- sink.number()
  devices <- grDevices::dev.list()
  device <- grDevices::dev.cur()
  on.exit({
    while (sink.number() > sinks) sink()
    for (opened in setdiff(grDevices::dev.list(), devices)) grDevices::dev.off(opened)
    if (device %in% grDevices::dev.list()) grDevices::dev.set(device)
    setwd(folder)
    for (put_back in keepers) put_back()
  })
  sink(nullfile())
  grDevices::pdf(NULL)
  conversation
}
