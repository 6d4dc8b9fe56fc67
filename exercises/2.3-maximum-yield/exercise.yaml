# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The greatest yield of a process
given: { a: 2, x0: 0.1, y1: 3, y2: 10, y3: 17, limit: 15 }
statement: |
  A chemist wants to know $\theta$, the greatest yield that a process can give. Her $n$ measured yields are
  independent, and each is uniform between 0 and $\theta$.

  Her prior is a Pareto distribution with shape $a > 0$ and scale $x_0 > 0$. Its density is 0 below $x_0$, and

  $$p(\theta) = \frac{a \, x_0^a}{\theta^{a+1}} \quad \text{for } \theta \ge x_0.$$

  This distribution has median $2^{1/a} x_0$ and, when $a > 1$, mean $a x_0 / (a - 1)$.

  **(a)** The posterior is another Pareto distribution. Find its shape, its scale and its density.

  **(b)** She chooses $a = {{a}}$ and $x_0 = {{x0}}$, and then measures the yields {{y1}}, {{y2}} and {{y3}}. Compare her beliefs
  before and after.

  **(c)** A colleague prefers a prior that is uniform between 0 and {{limit}}. What do the same three yields do to it?
hints:
  - A yield has density $1/\theta$ only if $\theta$ is at least as large as that yield. Otherwise its density is 0.
  - Multiply the prior by the likelihood. Keep track of both the power of $\theta$ and the range where the product is not 0.
  - The product is a power of $\theta$ above a cut-off, which the prior and every yield must all allow. Read the shape off the power, as in the prior.
tasks:
  - name: pareto_posterior
    kind: function
    part: a
    points: 3
    prompt: The shape and the scale of the posterior.
    sizes:
      n: { min: 1, max: 12 }
    parameters:
      a: { type: real, min: 0.5, max: 10, about: the prior's shape }
      x0: { type: real, min: 0.1, max: 50, scale: log, about: the prior's scale }
      data: { type: vector, length: n, of: { type: real, min: 0.1, max: 30 }, about: the measured yields }
    returns:
      type: record
      fields: { shape: { type: real, also: [a, alpha] }, scale: { type: real, also: [x0, xm, m] } }
    edge_cases:
      - { a: 1, x0: 5, data: [1, 2] }
      - { a: 3, x0: 2, data: [2] }
      - { a: 0.5, x0: 1, data: [4, 9, 9, 2] }
    mistakes:
      scale-ignores-prior: >-
        Your scale is the largest yield, even when x0 is larger. The prior is 0 below x0, so the posterior is too.
      scale-ignores-data: >-
        Your scale stays at x0. No yield can exceed theta, so the likelihood is 0 below the largest yield.
      shape-is-exponent: >-
        Your shape is one too large. A Pareto density falls as theta^-(shape + 1), so the shape is one less than the power.
      shape-adds-sum: >-
        You add the yields to the shape. Each yield multiplies the density by 1 / theta whatever its size, so only their number counts.
      shape-not-updated: Your shape stays at a. Each yield contributes a factor 1 / theta, which makes the tail steeper.
    known:
      - { args: { a: 2, x0: 0.1, data: [3, 10, 17] }, answer: { shape: 5, scale: 17 } }

  - name: pareto_posterior_density
    kind: formula
    part: a
    points: 2
    prompt: The normalised posterior density for $\theta > m$, where $m$ is the posterior's scale.
    symbols:
      a: { type: real, min: 0.5, max: 6 }
      n: { type: integer, min: 1, max: 10 }
      m: { type: real, min: 0.5, max: 5 }
      theta: { type: real, min: m, max: 10 }
    mistakes:
      density-not-normalised: This has the right form in theta, but does not integrate to 1 from m upwards.
      prior-constant-kept: The prior's constant no longer normalises the density once the power has changed.
      power-one-short: The prior already falls as theta^-(a + 1), before the likelihood's n factors.
    known:
      - { args: { a: 2, n: 3, m: 17, theta: 20 }, answer: 0.110926328125 }

  - name: yield_prior_mean
    kind: value
    part: b
    points: 1
    prompt: The prior mean of $\theta$.
    mistakes:
      prior-median-for-mean: This is the prior median. The long upper tail pulls the mean above it.
    known: [{ answer: 0.2 }]

  - name: yield_prior_median
    kind: value
    part: b
    points: 1
    prompt: The prior median of $\theta$.
    mistakes:
      prior-mean-for-median: This is the prior mean. Less than half of the prior lies above it.
    known: [{ answer: 0.141421356237 }]

  - name: yield_posterior_mean
    kind: value
    part: b
    points: 1
    prompt: The posterior mean of $\theta$.
    mistakes:
      mode-for-mean: This is the posterior mode. All of the posterior lies above it, so the mean does too.
      median-for-mean: This is the posterior median. The long upper tail pulls the mean above it.
      mean-with-prior-shape: You moved the scale but kept the prior's shape. The data change both.
      mean-with-exponent-as-shape: Your shape is one too large. It is one less than the power of 1 / theta in the density.
    known: [{ answer: 21.25 }]

  - name: yield_posterior_median
    kind: value
    part: b
    points: 1
    prompt: The posterior median of $\theta$.
    mistakes:
      mean-for-median: This is the posterior mean. Less than half of the posterior lies above it.
      median-with-prior-shape: You moved the scale but kept the prior's shape. The data change both.
      median-with-exponent-as-shape: Your shape is one too large. It is one less than the power of 1 / theta in the density.
    known: [{ answer: 19.5278720349 }]

  - name: yield_uniform_prior
    kind: choice
    part: c
    points: 1
    prompt: What is the colleague's posterior?
    options:
      a:
        text: It puts all its probability at $\theta = {{limit}}$.
        why_not: Work out the likelihood of the yield {{y3}} when theta is {{limit}}.
      b:
        text: There is none, as prior times likelihood is 0 for every $\theta$.
      c:
        text: It is a Pareto distribution much like hers, since data outweigh a prior.
        why_not: No amount of data can give probability to values where the prior has none.
      d:
        text: It is proportional to $\theta^{-3}$ between {{y2}} and {{limit}}.
        why_not: That range allows the yields {{y1}} and {{y2}}, but the third yield restricts theta too.
    known: [{ answer: b }]
