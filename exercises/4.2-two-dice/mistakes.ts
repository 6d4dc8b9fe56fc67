import { diceSumDistribution, range, sum } from "bayes-grader/reference";
import { type dice_sum_distribution, ordinary_dice_table } from "./solution.ts";

/** The probability of the double, if any, that gives the sum at this index. */
const double = (faces: number[], index: number): number => (faces[index / 2] ?? 0) ** 2;

export const counts_two_orders_in_double_probability = "2 * p_i^2";
export const adds_in_double_probability = "2 * p_i";

export const counts_two_orders_in_ordered_probability = "2 * p_i * p_j";
export const adds_in_ordered_probability = "p_i + p_j";

export const one_order = "p_i * p_j";
export const includes_doubles = "(p_i + p_j)^2";

export const counts_from_one = "2 * I";
export const fence_post_in_sum_count = "2 * I - 2";
export const counts_throws = "I^2";

export const face_zero = "k";
export const all_faces = "I";

export const fence_post_in_sum_terms = "2 * I - k";
export const low_form = "k - 1";

export const assumes_fair_dice: typeof dice_sum_distribution = (faces) =>
  diceSumDistribution(faces.map(() => 1 / faces.length));
export const one_order_only: typeof dice_sum_distribution = (faces) =>
  diceSumDistribution(faces).map((p, k) => (p + double(faces, k)) / 2);
export const doubles_counted_twice: typeof dice_sum_distribution = (faces) =>
  diceSumDistribution(faces).map((p, k) => p + double(faces, k));
export const second_die_reversed: typeof dice_sum_distribution = (faces) =>
  range(2 * faces.length - 1).map((k) => sum(faces.map((p, i) => p * (faces.toReversed()[k - i] ?? 0))));

export const high_side_only = "(I - m) / I^2";
export const one_die_normalisation = "(I - abs(m)) / I";
export const diagonal_too_long = "(I + 1 - abs(m)) / I^2";

export const first_impossible = "I";
export const greatest_sum = "2 * I";

export const one_throw = "1 / I^2";
export const sums_equally_likely = "1 / (2 * I - 1)";

export const unordered_pairs = [1, 1, 2, 2, 3, 3, 3, 2, 2, 1, 1].map((pairs) => pairs / 21);
export const counts_in_dice_table = ordinary_dice_table.map((p) => 36 * p);
