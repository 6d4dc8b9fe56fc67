# Draws plots as PNG, for grader/tasks/figure. Whatever is no plot, such as a path, is left as it is.

is_plot <- function(value) inherits(value, c("recordedplot", "ggplot", "trellis", "grob", "gg"))

# `draw` may fill several pages, and each becomes a picture.
drawn <- function(draw) {
  pages <- tempfile()
  dir.create(pages)
  grDevices::png(file.path(pages, "%03d.png"), width = 7, height = 5, units = "in", res = 110)
  device <- grDevices::dev.cur()
  tryCatch(draw(), finally = grDevices::dev.off(device))
  lapply(list.files(pages, full.names = TRUE), function(page) {
    list(hex = paste(readBin(page, "raw", file.size(page)), collapse = ""))
  })
}

show_plot <- function(plot) if (inherits(plot, "grob")) grid::grid.draw(plot) else print(plot)

adapt <- function(value, options) {
  if (is.function(value)) {
    result <- NULL
    pictures <- drawn(function() result <<- value())
    return(if (length(pictures) > 0) pictures else adapt(result, options))
  }
  plots <- if (is_plot(value)) list(value) else if (is.list(value)) Filter(is_plot, value)
  if (length(plots) == 0) return(value)
  pictures <- do.call(c, lapply(unname(plots), function(plot) drawn(function() show_plot(plot))))
  if (length(pictures) > 0) pictures else list(hex = "")
}
