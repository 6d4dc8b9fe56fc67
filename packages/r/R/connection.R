# Keeps a `grade live` process, and talks to it as grader/workflows/student/live/protocol.ts describes.

kept <- new.env()

built_file <- function(...) system.file("grader", "dist", ..., package = "bayesgrader", mustWork = TRUE)

# The grader's own code for reading and calling, where no name of the student's can mask its own.
load_driver <- function() {
  driver <- new.env(parent = baseenv())
  driver$folder <- built_file("drivers", "r")
  for (part in c("values.R", "session.R", "live.R")) {
    eval(parse(file.path(driver$folder, part), keep.source = FALSE), driver)
  }
  driver
}

find_node <- function() {
  # RStudio on macOS does not get the shell's PATH.
  for (node in Filter(file.exists, c(Sys.which("node"), "/usr/local/bin/node", "/opt/homebrew/bin/node"))) {
    version <- numeric_version(sub("^v([0-9.]+).*", "\\1", system2(node, "--version", stdout = TRUE)))
    if (version >= "20.19") return(node)
  }
  stop(
    "bayesgrader needs Node.js 20.19 or later, and found none. Get it from nodejs.org, and restart R.",
    call. = FALSE
  )
}

connect <- function() {
  rscript <- file.path(R.home("bin"), if (.Platform$OS.type == "windows") "Rscript.exe" else "Rscript")
  announcement <- tempfile()
  on.exit(unlink(announcement))
  arguments <- shQuote(c(built_file("grade.cjs"), "live", "r", "--rscript", rscript))
  system2(find_node(), arguments, stdout = announcement, stderr = FALSE, wait = FALSE)
  for (attempt in seq_len(3000)) {
    Sys.sleep(0.02)
    address <- if (file.exists(announcement)) scan(announcement, "", quiet = TRUE)
    if (length(address) == 2) break
  }
  if (length(address) != 2) stop("The grader did not start.", call. = FALSE)
  socket <- socketConnection(
    "127.0.0.1", as.integer(address[[1]]),
    blocking = TRUE, open = "r+b", timeout = 86400, options = "no-delay"
  )
  writeLines(address[[2]], socket)
  socket
}

# Between commands the grader says nothing, unless it has ended. closeAllConnections() may have closed it too.
is_usable <- function(socket) {
  tryCatch(
    identical(attr(getConnection(socket), "conn_id"), attr(socket, "conn_id")) &&
      !socketSelect(list(socket), timeout = 0),
    error = function(error) FALSE
  )
}

converse <- function(socket, command, driver) {
  send <- function(lines) writeLines(paste(lines, collapse = "\n"), socket, useBytes = TRUE)
  send(driver$to_json(command))
  repeat {
    line <- readLines(socket, n = 1, encoding = "UTF-8")
    if (length(line) == 0) stop("The grader stopped. Run this again.", call. = FALSE)
    request <- eval(parse(text = line, keep.source = FALSE, encoding = "UTF-8"), baseenv())
    if (request$op == "done") return(request)
    send(driver$answer(request))
  }
}

ask <- function(command, variables) {
  if (isTRUE(kept$is_busy)) stop(command$command, "() is called by the code being checked. Move it out.")
  kept$is_busy <- TRUE
  on.exit(kept$is_busy <- FALSE)
  command$folder <- getwd()
  if (is.null(command$course)) command$course <- Sys.getenv("BAYES_GRADER_COURSE")
  if (!is.null(command$student)) command$student <- format(command$student, scientific = FALSE)
  given <- Filter(function(option) !is.null(option) && !identical(option, ""), command)
  if (is.null(kept$driver)) kept$driver <- load_driver()
  socket <- if (is_usable(kept$socket)) kept$socket else connect()
  # The socket is kept only between commands, so that one which was cut short is never used again.
  kept$socket <- NULL
  on.exit(if (is.null(kept$socket)) close(socket), add = TRUE)
  done <- kept$driver$borrowed(variables, converse(socket, given, kept$driver))
  kept$socket <- socket
  if (!is.null(done$error)) stop(done$error, call. = FALSE)
  done
}
