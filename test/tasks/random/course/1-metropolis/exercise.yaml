title: Random-walk Metropolis
statement: Write it for any target.
tasks:
  - name: metropolis
    kind: chain
    points: 1
    prompt: The state after each step.
    parameters:
      log_target: { type: function, about: the log density of a point }
      x0: { type: vector }
      n_steps: { type: integer }
      step_size: { type: real }
    settings:
      - args:
          log_target: { variables: [x, y], formula: "-((x - 1)^2 - 0.8 * (x - 1) * y + y^2 / 4) / 0.72" }
          n_steps: 10
          step_size: 1.8
        target: { distribution: multivariate_normal, mean: [1, 0], covariance: [[1, 1.6], [1.6, 4]] }
        runs: 1200
      - args:
          log_target: { variables: [x], formula: "2 * log(1 - x)", support: { x: { min: 0, max: 1 } } }
          n_steps: 10
          step_size: 0.4
        target: { distribution: beta, a: 1, b: 3 }
      - args:
          log_target: { variables: [x, y, z], formula: "-(x^2 + y^2 + z^2) / 2" }
          x0: [6, -6, 0]
          n_steps: 30
          step_size: 0.7
        runs: 60
    mistakes:
      ratio-inverted: The ratio is upside down.
      retries: It proposes until it accepts.
      drops-rejections: It records only accepted moves.
      uniform-against-log: It compares u with the log ratio.
      variance-for-sd: It squares the step size.
      density-never-updated: It compares with the density at the start.
      density-updated-on-rejection: It stores the density of a rejected proposal.
      never-moves: It never moves.
      redraws-at-boundary: It proposes until it is inside the support.
      clips-at-boundary: It moves proposals into the support.
      one-noise-for-all: It adds the same number to every coordinate.
