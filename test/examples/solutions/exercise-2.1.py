import numpy as np
import pandas as pd
from scipy.optimize import minimize


def sprouting_log_posterior(beta, seeds):
    design = np.column_stack([np.ones(len(seeds)), seeds["years"], seeds["store"].eq("warm")])
    eta = design @ beta
    return (seeds["sprouted"] * eta - np.log1p(np.exp(eta))).sum() - np.dot(beta, beta) / 12.5


table = pd.read_csv("seeds.csv")
sprouting_mode = minimize(lambda b: -sprouting_log_posterior(b, table), np.zeros(3)).x
