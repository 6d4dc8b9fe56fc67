from solution import SPROUTS, Vector, grid_posterior


def perfect_test(grid: Vector, prior: Vector, n: int, k: int) -> Vector:
    return grid_posterior(grid / SPROUTS, prior, n, k)
