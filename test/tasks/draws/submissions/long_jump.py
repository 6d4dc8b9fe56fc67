"""A Gibbs sampler for the centred long jump, saved by NumPy."""

import numpy as np

year = np.array(
    [1900, 1904, 1906, 1908, 1912, *range(1920, 1937, 4), *range(1948, 2009, 4)]
)
jump = np.array(
    [7.185, 7.34, 7.2, 7.48, 7.6, 7.15, 7.445, 7.73, 7.64, 8.06, 7.825, 7.57, 7.83]
    + [8.12, 8.07, 8.9, 8.24, 8.35, 8.54, 8.54, 8.72, 8.67, 8.5, 8.55, 8.59, 8.37]
)
design = np.column_stack([np.ones(26), year - year.mean()])
rng = np.random.default_rng()

rows = []
tau = 1.0
for _ in range(3100):
    precision = tau * (design**2).sum(axis=0) + 0.001
    beta = rng.normal(tau * design.T @ jump / precision, precision**-0.5)
    tau = rng.gamma(0.1 + 13, 1 / (0.1 + ((jump - design @ beta) ** 2).sum() / 2))
    rows.append([*beta, tau**-0.5])

long_jump_draws = "centred.txt"
np.savetxt(long_jump_draws, rows[100:], header="beta_0 beta_1 sigma")
long_jump_raw_draws = long_jump_draws
