def example_posterior(a: float, b: float, n: int, k: int) -> dict[str, float]:
    return {"a": a + k, "b": b + n - k}


posterior = example_posterior(1, 1, 10, 7)
example_next_heads = posterior["a"] / (posterior["a"] + posterior["b"])
