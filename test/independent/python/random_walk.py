"""Random-walk Metropolis, for the exercises that ask for draws."""

import numpy as np

rng = np.random.default_rng()


def metropolis(log_density, start, covariance, steps, chains=4, burn_in=500):
    """Draws indexed by chain, step and parameter. `log_density` takes one array of chains per parameter."""
    jumps = rng.multivariate_normal(np.zeros(len(start)), covariance, (burn_in + steps, chains))
    state = start + 0.3 * jumps[-1]
    height = log_density(*state.T)
    states = []
    for jump in jumps:
        proposal = state + jump
        proposed_height = log_density(*proposal.T)
        accepted = np.log(rng.random(chains)) < proposed_height - height
        state = np.where(accepted[:, None], proposal, state)
        height = np.where(accepted, proposed_height, height)
        states.append(state)
    return np.swapaxes(states[burn_in:], 0, 1)


def save_draws(path, **columns):
    """Writes arrays indexed by chain and step as CSV, and returns the path."""
    chains, steps = next(iter(columns.values())).shape
    table = [np.repeat(np.arange(chains), steps), *(column.ravel() for column in columns.values())]
    np.savetxt(path, np.transpose(table), delimiter=",", header=",".join(["chain", *columns]))
    return path
