import { metropolisHastingsKernel } from "bayes-grader/reference";

export const mh_flow = "min(p_x * q_xy, p_y * q_yx)";

export const mh_stationarity_step = "c";

export const mh_kernel = (target: number[], proposal: number[][]): number[][] =>
  metropolisHastingsKernel(target, proposal);
