import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
SPROUTS = 0.9


def grid_posterior(grid: Vector, prior: Vector, n: int, k: int) -> Vector:
    chance = SPROUTS * grid
    weights = prior * chance**k * (1 - chance) ** (n - k)
    return np.asarray(weights / weights.sum())


def viability() -> dict[str, float]:
    midpoints = (np.arange(20000) + 0.5) / 20000
    posterior = grid_posterior(midpoints, np.ones(20000) / 20000, 40, 31)
    return {"mean": float(posterior @ midpoints), "above": posterior[midpoints > 0.9].sum()}
