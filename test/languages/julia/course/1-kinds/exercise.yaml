title: Every kind of task
statement: Answer each task.
tasks:
  - name: posterior
    kind: function
    points: 1
    prompt: The beta posterior after k heads in n tosses.
    parameters:
      a: { type: real, min: 0.5, max: 20 }
      n: { type: integer, min: 0, max: 100 }
      k: { type: integer, min: 0, max: n }
    returns: { type: record, fields: { heads: { type: real }, tails: { type: real } } }
    # Less than Julia takes to compile it.
    limits: { cpu_seconds: 0.3 }
  - name: first_row_doubled
    kind: function
    points: 1
    prompt: The matrix, with its first row doubled.
    parameters:
      m: { type: matrix, rows: 2, columns: 3, of: { type: real, min: 1, max: 9 } }
    returns: { type: matrix, rows: 2, columns: 3 }
  - name: treated_total
    kind: function
    points: 1
    prompt: The sum of y over the treated.
    parameters:
      data:
        type: table
        rows: 4
        columns: { y: { type: real, min: 1, max: 9 }, group: { type: label, of: [treated, control] } }
    returns: { type: real }
  - { name: total, kind: value, points: 1, prompt: The sum of 1 to 4. }
  - { name: area, kind: value, points: 1, prompt: The area of a 2 by 3 box. }
  - { name: spread, kind: value, points: 1, prompt: The sd of a fair coin. }
  - name: larger
    kind: choice
    points: 1
    prompt: Which is larger?
    options: { a: { text: One }, b: { text: Two } }
  - name: variance
    kind: formula
    points: 1
    prompt: The variance of a coin.
    symbols: { p: { type: real, min: 0.1, max: 0.9 } }
  - name: waits
    kind: sampler
    points: 1
    prompt: n exponential draws.
    parameters: { n: { type: integer }, rate: { type: real } }
    returns: { type: vector, length: n }
    settings: [{ args: { n: 2000, rate: 3 } }]
  - name: walk
    kind: chain
    points: 1
    prompt: Random-walk Metropolis.
    parameters:
      log_target: { type: function }
      x0: { type: vector }
      n_steps: { type: integer }
      step_size: { type: real }
    returns: { type: matrix, rows: n_steps }
    settings:
      - args:
          log_target: { variables: [x], formula: 2 * log(1 - x), support: { x: { min: 0, max: 1 } } }
          n_steps: 10
          step_size: 0.4
        target: { distribution: beta, a: 1, b: 3 }
        runs: 500
  - name: normal_draws
    kind: draws
    points: 1
    prompt: Draws of two independent normals, with means 0 and 5.
    columns: { u: the first, v: the second }
  - name: rate_model
    kind: model
    points: 1
    prompt: One Poisson count, with an exponential prior of rate 2.
    parameters: { count: { type: integer, min: 0, max: 12 } }
    unknowns: { rate: { type: real, min: 0, max: 10 } }
  - { name: reason, kind: text, points: 1, prompt: Say why. }
  - { name: picture, kind: figure, points: 1, prompt: Plot it. }
