# yaml-language-server: $schema=../.schemas/exercise.schema.json
# A working exercise to rewrite as your own. Task names must differ across the course.
title: A coin of unknown bias
statement: |
  A coin lands heads with probability $p$. Your prior for $p$ is $\mathrm{Beta}(a, b)$.

  **(a)** Find the posterior after $k$ heads in $n$ tosses.

  **(b)** Starting from $a = b = 1$, you see 7 heads in 10 tosses. What is the chance of heads on the next toss?
hints:
  - Multiply the prior density by the likelihood, and collect the powers of $p$ and of $1 - p$.
tasks:
  - name: example_posterior
    kind: function
    part: a
    points: 3
    prompt: The two parameters of the posterior, which is another beta distribution.
    parameters: # In order. Inputs are generated within these ranges.
      a: { type: real, min: 0.5, max: 20, about: the prior's first parameter }
      b: { type: real, min: 0.5, max: 20, about: the prior's second parameter }
      n: { type: integer, min: 0, max: 100, about: the number of tosses }
      k: { type: integer, min: 0, max: n, about: the number of heads }
    returns:
      type: record
      fields: { a: { type: real }, b: { type: real } }
    edge_cases:
      - { a: 1, b: 1, n: 0, k: 0 }
    mistakes: # The mistakes file defines each of these.
      tosses-for-tails: The second parameter gains the number of tails, not the number of tosses.
    known: # Worked out apart from the solution, which `grade verify` holds to it.
      - { args: { a: 2, b: 3, n: 10, k: 4 }, answer: { a: 6, b: 9 } }

  - name: example_next_heads
    kind: value
    part: b
    points: 1
    prompt: The probability that the next toss lands heads.
    mistakes:
      observed-frequency: This is the observed frequency. The prior pulls the prediction towards one half.
    known: [{ answer: 0.666666666667 }]
