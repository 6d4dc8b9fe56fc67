import numpy as np
from numpy.typing import NDArray


def pareto_posterior(a: float, x0: float, data: NDArray[np.float64]) -> dict[str, float]:
    return {"shape": a + len(data), "scale": max(x0, data.max())}


pareto_posterior_density = "(a + n) * m**(a + n) / theta**(a + n + 1)"

shape, scale = pareto_posterior(2, 0.1, np.array([3.0, 10.0, 17.0])).values()

yield_prior_mean = 2 * 0.1 / (2 - 1)
yield_prior_median = 0.1 * 2 ** (1 / 2)
yield_posterior_mean = shape * scale / (shape - 1)
yield_posterior_median = scale * 2 ** (1 / shape)
yield_uniform_prior = "b"
