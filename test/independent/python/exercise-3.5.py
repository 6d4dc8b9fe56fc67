from fractions import Fraction


def many_doors_chances(doors, opened):
    staying = 1 / doors
    return {"staying": staying, "switching": (1 - staying) / (doors - 1 - opened)}


classic_monty_hall = (Fraction(1, 3), 1 - Fraction(1, 3))
host_likelihood_ratio = "choose(N - 1, k) / choose(N - 2, k)"
many_doors_switch_probability = "(N - 1) / (N (N - k - 1))"
hundred_doors_switching = [many_doors_chances(100, opened)["switching"] for opened in (1, 98)]
many_doors_advice = "c"
ignorant_host_switch_probability = "1 / (N - k)"
