# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: A sphere in the N-cube
statement: |
  A flat prior looks as if it assumed nothing. Take $N$ parameters, each independently uniform on
  $(-1/2, 1/2)$, so that the prior fills a cube. Inside it lies the largest ball that fits, touching every face.
  In $N$ dimensions a ball of radius $r$ has the volume
  $$V = \frac{\pi^{N/2}\,r^N}{\Gamma(1 + N/2)}.$$

  **(a)** Find the prior probability $p$ of lying inside the ball.

  **(b)** Plot $\log_{10} p$ against $N$.

  **(c)** Find out where the prior's mass has gone, and what that says about flat priors.
hints:
  - Under a flat prior, a probability is a ratio of two volumes.
  - Take logarithms of the formula before you compute it, and use `math.lgamma` or `lgamma`.
  - >-
    The squared distance is a sum of $N$ independent terms. A point far from every face lies in a smaller
    cube.
tasks:
  - name: inscribed_ball_probability
    kind: formula
    part: a
    points: 2
    prompt: Give $p$ in terms of `N`. Write `gamma(...)` for the gamma function.
    symbols:
      N: { type: integer, min: 1, max: 40 }
    mistakes:
      radius-one-in-ball-probability: This is a ball of radius 1. The cube's side is the ball's diameter.
      gamma-off-by-one: Check the argument of the gamma function against the area of a circle.
    known:
      - { args: { N: 2 }, answer: 0.785398163397 }
      - { args: { N: 5 }, answer: 0.164493406685 }
      - { args: { N: 20 }, answer: 2.46113695049e-8 }

  - name: ball_log10_probability
    kind: function
    part: b
    points: 3
    prompt: >-
      Return $\log_{10} p$ in `n` dimensions. For large `n` the gamma function overflows and $p$ underflows,
      so work in logarithms throughout.
    parameters:
      n: { type: integer, min: 1, max: 900 }
    tolerance: { absolute: 1e-6, relative: 1e-6 }
    edge_cases:
      - { n: 1 }
      - { n: 2 }
      - { n: 3 }
      - { n: 900 }
    mistakes:
      natural-logarithm-in-log10-probability: This is the natural logarithm. The plot is in base 10.
      radius-one-in-log10-probability: >-
        This is a ball of radius 1, which sticks out of the cube. The cube's side is the ball's diameter.
      rounds-half-dimension: >-
        Odd dimensions go wrong: N/2 is not a whole number there, so a factorial cannot stand in for the
        gamma function.
    known:
      - { args: { n: 3 }, answer: -0.28100137769 }
      - { args: { n: 10 }, answer: -2.60373183922 }
      - { args: { n: 100 }, answer: -69.7285808042 }

  - name: ball_log10_probability_1000d
    kind: value
    part: b
    points: 1
    prompt: $\log_{10} p$ for $N = 1000$, to within 0.05.
    tolerance: { absolute: 0.05 }
    mistakes:
      natural-logarithm-in-probability-1000d: This is the natural logarithm. Use base 10.
      radius-one-in-probability-1000d: This is a ball of radius 1. The cube's side is the ball's diameter.
    known: [{ answer: -1186.54146785 }]

  - name: cube_rms_distance
    kind: formula
    part: c
    points: 2
    prompt: >-
      Give the root-mean-square distance $\sqrt{E[r^2]}$ of a prior draw from the centre, in terms of `N`.
    symbols:
      N: { type: integer, min: 1, max: 40 }
    mistakes:
      distance-to-corner: That is the distance to a corner, which is the greatest possible.
      mean-square: This is the mean of the squared distance. Take its root.
    known: [{ args: { N: 3 }, answer: 0.5 }, { args: { N: 48 }, answer: 2 }]

  - name: cube_skin_probability
    kind: value
    part: c
    points: 1
    prompt: >-
      For $N = 100$, the prior probability that at least one parameter lies within 0.01 of an end of its
      range.
    mistakes:
      one-end-only: Each range has two ends.
      complement-in-skin-probability: That is the probability that no parameter is near an end.
    known: [{ answer: 0.867380444105 }]

  - name: flat_prior_lesson
    kind: choice
    part: c
    points: 1
    prompt: What does this show about a flat prior in many dimensions?
    options:
      a:
        text: It cannot be normalised.
        why_not: It is a constant on a cube of volume 1, whatever the dimension.
      b:
        text: Its density becomes higher in the corners than at the centre, which draws the mass outwards.
        why_not: The density is the same everywhere in the cube. Think about volume.
      c:
        text: It keeps most draws near the centre, since the many coordinates average out.
        why_not: Their squares add up, and nothing cancels. Compare the typical distance with the ball's radius.
      d:
        text: It can be very informative about a function of the parameters.
    known: [{ answer: d }]

  - name: ball_probability_plot
    kind: figure
    part: b
    points: 2
    optional: true
    prompt: Plot $\log_{10} p$ against $N$.
    model_answer: >-
      The curve starts at 0 for $N = 1$ and falls ever more steeply, through $-2.6$ at $N = 10$ and $-69.7$ at
      $N = 100$.
    rubric:
      - { points: 1, text: "The curve is right, over enough dimensions to show the trend." }
      - { points: 1, text: "The axes are labelled." }
