mh_flow <- "p_x * q_xy * min(1, p_y * q_yx / (p_x * q_xy))"
mh_stationarity_step <- "c"

mh_kernel <- function(target, proposal) {
  flow <- target * proposal
  kernel <- pmin(flow, t(flow)) / target
  diag(kernel) <- 0
  diag(kernel) <- 1 - rowSums(kernel)
  kernel
}
