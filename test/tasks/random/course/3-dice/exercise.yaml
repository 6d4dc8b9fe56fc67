title: Two dice
statement: A sampler of whole numbers, which is compared with the solution.
tasks:
  - name: roll_totals
    kind: sampler
    points: 1
    prompt: The totals of independent rolls of two dice.
    parameters:
      faces: { type: integer }
      rolls: { type: integer }
    count_parameter: rolls
    settings:
      - args: { faces: 6, rolls: 4000 }
    mistakes:
      uniform-totals: Every total is equally likely.
      one-die-kept: Each roll keeps a die of the last.
