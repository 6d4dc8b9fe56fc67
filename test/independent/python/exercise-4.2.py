import numpy as np

dice_double_probability = "p_i^2"
dice_ordered_probability = "p_i p_j"
dice_unordered_probability = "2 p_i p_j"
dice_sum_count = "2I - 1"
dice_middle_sum = "b"
dice_sum_limits = "d"
dice_low_sum_terms = "k - 1"
dice_high_sum_terms = "2*I + 1 - k"


def dice_sum_distribution(faces):
    return np.convolve(faces, faces)


fair_dice_centred_probability = "(I - abs(m)) / I**2"
fair_dice_largest_offset = "I - 1"
fair_dice_peak_probability = "1/I"
ordinary_dice_table = dice_sum_distribution([1 / 6] * 6).round(4)
