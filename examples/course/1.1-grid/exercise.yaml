title: A posterior on a grid
statement: |
  A seed is viable with probability $\theta$. A viable seed sprouts in a test with probability 0.9, and a dead one
  never does. So each of $n$ seeds sprouts with probability $0.9\,\theta$, and $k$ of them do.
hints:
  - Multiply the prior by the likelihood at each point, then divide by the sum.
tasks:
  - name: grid_posterior
    kind: function
    points: 3
    prompt: The posterior probability of each point of `grid`, whose prior probabilities add up to 1.
    sizes:
      m: { min: 2, max: 12 }
    parameters:
      grid: { type: vector, length: m, sorted: true, of: { type: real, min: 0.05, max: 1 } }
      prior: { type: vector, length: m, of: { type: real, min: 0.001, max: 1 } }
      n: { type: integer, min: 1, max: 60 }
      k: { type: integer, min: 0, max: n }
    returns: { type: vector }
    mistakes:
      perfect-test: This lets every viable seed sprout. Only 90% of them do.
    known:
      - args: { grid: [0.5, 1], prior: [0.25, 0.75], n: 1, k: 1 }
        answer: [0.142857142857, 0.857142857143]
  - name: viability
    kind: value
    points: 2
    prompt: |
      In one test, 31 of 40 seeds sprout. With a uniform prior on $(0, 1)$, give the posterior mean of $\theta$ and the
      probability that $\theta > 0.9$. Use a grid of at least 1,000 points.
    returns:
      type: record
      fields:
        mean: { type: real, tolerance: { absolute: 0.001 } }
        above: { type: real, tolerance: { absolute: 0.005 }, about: the probability that theta is above 0.9 }
    known:
      - { answer: { mean: 0.8455362, above: 0.236435 }, tolerance: { absolute: 1e-6 } }
