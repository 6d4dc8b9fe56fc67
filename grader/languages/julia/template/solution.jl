function example_posterior(a, b, n, k)
    return (a = a + k, b = b + n - k)
end

posterior = example_posterior(1, 1, 10, 7)
example_next_heads = posterior.a / (posterior.a + posterior.b)
