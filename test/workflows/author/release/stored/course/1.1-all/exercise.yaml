title: Every kind
feedback: full
statement: Answer from `data.csv`.
data: [data.csv]
hints: [Think.]
tasks:
  - {
      name: mean,
      kind: value,
      points: 1,
      prompt: The mean.,
      mistakes: { negated: sign 2. },
      known: [{ answer: 2.469 }],
    }
  - name: pick
    kind: choice
    points: 1
    prompt: Which?
    options:
      a: { text: The first., also: [wording] }
      b: { text: The second., why_not: not the second. }
  - name: density
    kind: formula
    points: 1
    prompt: The density.
    symbols: { x: { type: real, min: 0.5, max: 3 } }
    known: [{ args: { x: 1 }, answer: 1, public: true }, { args: { x: 2 }, answer: 4 }]
  - name: power
    kind: function
    points: 2
    prompt: A power of x.
    parameters: { x: { type: real, min: 1, max: 9 } }
    runs: 10
    edge_cases: [{ x: 2 }]
    mistakes: { fourth: power 2. }
    known: [{ args: { x: 1 }, answer: 1, public: true }, { args: { x: 2 }, answer: 4 }]
  - name: log_kernel
    feedback: format
    kind: function
    points: 1
    prompt: A log density.
    parameters: { theta: { type: real, min: -2, max: 2 }, n: { type: integer, min: 1, max: 5 } }
    log_density_in: [theta]
  - name: lawful
    kind: function
    points: 1
    prompt: More than x.
    parameters: { x: { type: real, min: 1, max: 9 } }
    judged_by: laws
  - name: sample
    kind: sampler
    points: 1
    prompt: Draws.
    parameters: { n: { type: integer } }
    settings: [{ args: { n: 502 }, target: { distribution: normal, mean: 2, sd: 1 } }]
  - name: walk
    feedback: examples
    kind: chain
    points: 1
    prompt: A chain.
    parameters: { x0: { type: real }, n_steps: { type: integer } }
    settings: [{ args: { n_steps: 4 }, runs: 300, target: { distribution: normal, mean: 2, sd: 1 } }]
    mistakes: { stuck: chain 2. }
  - { name: posterior, kind: draws, points: 1, prompt: Draws., columns: { mu: the mean } }
  - name: fit
    kind: model
    points: 1
    prompt: A model.
    runs: 3
    parameters: { y: { type: real, min: -2, max: 2 } }
    unknowns: { mu: { type: real, min: -3, max: 3 } }
    mistakes: { laplace: model 2. }
    known:
      [
        { args: { y: 0, mu: 0 }, answer: 0, public: true },
        { args: { y: 0, mu: 1 }, answer: -1, public: true },
      ]
  - {
      name: why,
      kind: text,
      points: 1,
      prompt: Why?,
      model_answer: Two.,
      rubric: [{ text: Says two., points: 1 }],
    }
  - {
      name: plot,
      kind: figure,
      points: 1,
      optional: true,
      prompt: Plot it.,
      rubric: [{ text: Says two., points: 1 }],
    }
