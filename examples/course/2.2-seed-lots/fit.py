"""Writes draws.csv, the key of lots_draws. Run it in this folder, with cmdstanpy installed."""

import shutil
import tempfile

import pandas as pd
from cmdstanpy import CmdStanModel

lots = pd.read_csv("lots.csv")
data = {"J": len(lots), "sown": lots["sown"], "sprouted": lots["sprouted"]}
with tempfile.TemporaryDirectory() as folder:
    model = CmdStanModel(stan_file=shutil.copy("lots.stan", folder))
    fit = model.sample(data, chains=4, iter_sampling=5000, thin=5, adapt_delta=0.95, seed=1)
    draws = fit.draws_pd(["chain__", "divergent__", "mu", "tau", "alpha"])
draws.to_csv("draws.csv", index=False, float_format="%.4g")
