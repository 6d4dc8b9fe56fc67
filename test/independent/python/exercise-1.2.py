from fractions import Fraction

half = Fraction(1, 2)


def stay_and_change(likelihoods):
    return tuple(likelihood / sum(likelihoods) for likelihood in likelihoods[:2])


host_opens_c_likelihoods = [half, 1, 0]
doors_win_with_host = stay_and_change(host_opens_c_likelihoods)
doors_win_with_coin = stay_and_change([half, half, 0])
doors_what_decides = "B"
