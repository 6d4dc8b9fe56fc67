import { many_doors_chances } from "./solution.ts";

export const closed_doors_alike_in_monty_hall = { staying: 1 / 2, switching: 1 / 2 };
export const prior_unchanged_in_monty_hall = { staying: 1 / 3, switching: 1 / 3 };

export const inverted_in_likelihood_ratio = "(N - 1 - k) / (N - 1)";
export const own_door_counted = "N / (N - k)";

export const all_other_doors_in_switch_probability = "(N - 1) / N";
export const closed_doors_alike_in_switch_probability = "1 / (N - k)";
export const assumes_first_choice_wrong = "1 / (N - 1 - k)";

export const closed_doors_alike_in_doors_chances: typeof many_doors_chances = (doors, opened) => ({
  staying: 1 / (doors - opened),
  switching: 1 / (doors - opened),
});
export const all_other_doors_in_doors_chances: typeof many_doors_chances = (doors) => ({
  staying: 1 / doors,
  switching: 1 - 1 / doors,
});
export const always_opens_one: typeof many_doors_chances = (doors) => many_doors_chances(doors, 1);

export const closed_doors_alike_in_doors_switching = [1 / 99, 1 / 2];
export const all_other_doors_in_doors_switching = [0.99, 0.99];

export const host_who_knows = "(N - 1) / (N * (N - 1 - k))";
export const prior_unchanged_in_switch_probability = "1 / N";
