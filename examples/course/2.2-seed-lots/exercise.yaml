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
  - name: lots_model
    kind: model
    points: 4
    prompt: The model, for any data.
    parameters:
      J: { type: integer, min: 1, max: 8 }
      sown: { type: vector, length: J, of: { type: integer, min: 1, max: 80 } }
      sprouted: { type: vector, length: J, of: { type: integer, min: 0, max: sown } }
    unknowns:
      mu: { type: real, min: -3, max: 3 }
      tau: { type: real, min: 0, max: 3 }
      alpha: { type: vector, length: J, of: { type: real, min: -4, max: 4 } }
    mistakes:
      flat-hyperpriors: This leaves out the priors of mu and tau.
    known:
      - { args: { J: 1, sown: [2], sprouted: [1], mu: 0, tau: 1, alpha: [0] }, answer: -1.88629436112 }
      - { args: { J: 1, sown: [2], sprouted: [1], mu: 1.5, tau: 2, alpha: [0] }, answer: -4.86069154168 }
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
