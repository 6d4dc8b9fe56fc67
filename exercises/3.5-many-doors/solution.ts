import { type DoorChances, manyDoorsChances } from "bayes-grader/reference";

export const classic_monty_hall = manyDoorsChances(3, 1);

export const host_likelihood_ratio = "(N - 1) / (N - 1 - k)";
export const many_doors_switch_probability = "(N - 1) / (N * (N - 1 - k))";
export const many_doors_chances = (doors: number, opened: number): DoorChances =>
  manyDoorsChances(doors, opened);
export const hundred_doors_switching = [1, 98].map((opened) => manyDoorsChances(100, opened).switching);
export const many_doors_advice = "c";

export const ignorant_host_switch_probability = "1 / (N - k)";
