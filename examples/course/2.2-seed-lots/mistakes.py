import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]


def flat_hyperpriors(J: int, sown: Vector, sprouted: Vector, mu: float, tau: float, alpha: Vector) -> float:
    if tau <= 0:
        return -np.inf
    population = -J * np.log(tau) - 0.5 * np.sum(((alpha - mu) / tau) ** 2)
    return float(population + np.sum(sprouted * alpha - sown * np.logaddexp(0, alpha)))
