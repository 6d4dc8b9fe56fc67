import numpy as np


def routes_given_quick_trip(habits, p_quick):
    joint = np.array(habits) * np.array(p_quick)
    return joint / joint.sum()


chances = [0.2, 0.5, 0.8, 0.9]
quick_trip_probability = np.mean(chances)
route_posterior = routes_given_quick_trip(np.ones(4), chances)
routes_given_ninety_minutes = "c"
