lots_model = "lots.stan"
# Written by fit.py. A file spares every marking run the wait for a sampler.
lots_draws = "draws.csv"
