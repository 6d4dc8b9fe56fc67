"""Right chains for a target that is passed in."""

import numpy as np


def metropolis(log_target, x0, n_steps, step_size):
    chain = [x0]
    for _ in range(n_steps):
        proposal = np.random.normal(chain[-1], step_size)
        accepted = np.log(np.random.rand()) < log_target(proposal) - log_target(
            chain[-1]
        )
        chain.append(proposal if accepted else chain[-1])
    return np.squeeze(chain)


def stretch(log_target, walkers, n_steps):
    """Moves one half of the walkers at a time, and returns walkers by steps by coordinates."""
    count, dimension = walkers.shape
    chain = np.empty((count, n_steps, dimension))
    for step in range(n_steps):
        halves = np.random.permutation(count).reshape(2, -1)
        for moving, resting in (halves, halves[::-1]):
            for k, j in zip(moving, np.random.choice(resting, len(moving))):
                z = (1 + np.random.rand()) ** 2 / 2
                y = walkers[j] + z * (walkers[k] - walkers[j])
                if np.random.rand() < z ** (dimension - 1) * np.exp(
                    log_target(y) - log_target(walkers[k])
                ):
                    walkers[k] = y
        chain[:, step] = walkers
    return chain
