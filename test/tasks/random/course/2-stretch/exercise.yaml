title: The stretch move
statement: Write it for any target, with a = 2.
tasks:
  - name: stretch
    kind: chain
    points: 1
    prompt: The ensemble after each sweep.
    judged_by: target
    parameters:
      log_target: { type: function }
      walkers: { type: matrix }
      n_steps: { type: integer }
    start_parameter: walkers
    settings:
      - args:
          log_target: { variables: [x, y], formula: "-(x^2 - 1.6 * x * y + y^2) / 0.72" }
          n_steps: 10
        target: { distribution: multivariate_normal, mean: [0, 0], covariance: [[1, 0.8], [0.8, 1]] }
        walkers: 8
        runs: 300
      - args:
          log_target: { variables: [v, w, x, y], formula: "-(v^2 + w^2 + x^2 + y^2) / 2" }
          n_steps: 10
        target:
          distribution: multivariate_normal
          mean: [0, 0, 0, 0]
          covariance: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
        walkers: 12
        runs: 100
    mistakes:
      no-volume-factor: It leaves out z^(d-1).
      power-d: It has z^d.
      never-moves: It never moves.
