title: A hierarchical model of seed lots
statement: |
  From each of $J$ lots, some seeds were `sown` and some of those `sprouted`. The log odds of sprouting in lot $j$ is
  $\alpha_j$, and the lots come from one population:

  - `sprouted[j]` is binomial, with `sown[j]` trials and probability $1 / (1 + e^{-\alpha_j})$;
  - each $\alpha_j$ is normal, with mean $\mu$ and sd $\tau$;
  - $\mu$ is normal with mean 0 and sd 1.5, and $\tau > 0$ is half-normal with scale 1.

  ![μ and τ point to each lot's α, which points to its count](graph.svg)

  The counts in `lots.csv` are made up.
data: [lots.csv]
tasks:
  - name: lots_draws
    kind: draws
    points: 4
    prompt: Draws from the posterior, given `lots.csv`.
    columns:
      mu: the population's mean
      tau: the population's sd
      alpha: the eight log odds, in the order of the file
    known:
      - answer: { mu.mean: 0.8971, mu.sd: 0.3786, tau.mean: 0.9956, tau.sd: 0.3072 }
        data: { lots.csv: 81d449810a16d3a96ae47b8488222d3ce659a3b0ea88206a6e37ffd28e30ec20 }
