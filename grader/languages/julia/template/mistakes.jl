function tosses_for_tails(a, b, n, k)
    return (a = a + k, b = b + n)
end

observed_frequency = 7 / 10
