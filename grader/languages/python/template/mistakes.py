def tosses_for_tails(a: float, b: float, n: int, k: int) -> dict[str, float]:
    return {"a": a + k, "b": b + n}


observed_frequency = 7 / 10
