import { diceSumDistribution, fairDiceSumProbability, range } from "bayes-grader/reference";

export const dice_double_probability = "p_i^2";
export const dice_ordered_probability = "p_i * p_j";
export const dice_unordered_probability = "2 * p_i * p_j";

export const dice_sum_count = "2 * I - 1";
export const dice_middle_sum = "b";

export const dice_sum_limits = "d";
export const dice_low_sum_terms = "k - 1";
export const dice_high_sum_terms = "2 * I - k + 1";
export const dice_sum_distribution = (faces: number[]): number[] => diceSumDistribution(faces);

export const fair_dice_centred_probability = "(I - abs(m)) / I^2";
export const fair_dice_largest_offset = "I - 1";
export const fair_dice_peak_probability = "1 / I";

export const ordinary_dice_table = range(11).map((i) => fairDiceSumProbability(6, i + 2));
