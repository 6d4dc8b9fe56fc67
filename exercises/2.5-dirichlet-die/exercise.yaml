# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Dirichlet and a die
statement: |
  Each of $N$ independent trials ends in one of $m$ outcomes, with unknown probabilities $p_1, \ldots, p_m$ that add
  up to 1. Outcome $i$ occurs $x_i$ times, so the counts are multinomial. The prior is a Dirichlet distribution
  with positive parameters $\alpha_1, \ldots, \alpha_m$, whose density is proportional to

  $$\prod_{i=1}^m p_i^{\alpha_i - 1}.$$

  **(a)** Find the posterior distribution of the probabilities.

  **(b)** Find the Bayes estimate of each $p_i$ under quadratic loss: the $d$ that minimises the posterior expectation
  of $(d - p_i)^2$.

  **(c)** In 60 throws of a die, the faces 1 to 6 come up 10, 12, 12, 8, 7 and 11 times. Take the uniform prior, which
  has every $\alpha_i = 1$. Summarise the posterior, with code that would do for any prior and counts.
hints:
  - Multiply the prior by the likelihood, and drop every factor that has no $p_i$ in it.
  - Collect the powers of each $p_i$, and compare the result with the form of the prior.
  - >-
    Under a Dirichlet distribution, one $p_i$ by itself follows a beta distribution. Its first parameter is that
    outcome's own, and its second is the sum of all the others.
tasks:
  - name: dirichlet_posterior_parameters
    kind: function
    part: a
    points: 2
    prompt: The posterior is a Dirichlet distribution too. Return its parameters.
    sizes: &sizes
      m: { min: 2, max: 8 }
    parameters: &parameters
      alpha:
        type: vector
        length: m
        of: { type: real, min: 0.1, max: 20 }
        about: the parameters of the prior
      counts:
        type: vector
        length: m
        of: { type: integer, min: 0, max: 50 }
        about: how often each outcome occurred
    returns: { type: vector, length: m }
    tolerance: { relative: 1e-6 }
    edge_cases: &edge_cases
      - { alpha: [2, 3], counts: [4, 0] }
      - { alpha: [0.5, 0.5, 0.5], counts: [0, 1, 7] }
      - { alpha: [2, 3, 5], counts: [0, 0, 0] }
    mistakes:
      exponents-for-parameters: >-
        These are the powers of the probabilities in the posterior density. Each parameter is one more than its power.
      alpha-ignored: The result does not depend on alpha. It is right only under the uniform prior.
    known:
      - args: { alpha: [1, 1, 1, 1, 1, 1], counts: [10, 12, 12, 8, 7, 11] }
        answer: [11, 13, 13, 9, 8, 12]

  - name: quadratic_loss_estimate
    kind: formula
    part: b
    points: 2
    prompt: >-
      The Bayes estimate of one outcome's probability, in terms of its count `x`, its prior parameter `alpha`, the
      number of trials `N`, the sum `S` of all the prior parameters and, if you need it, the number of outcomes `m`.
    symbols:
      x: { type: integer, min: 1, max: 20, also: ["x_i"] }
      alpha: { type: real, min: 1, max: 5, also: ['\alpha_i'] }
      N: { type: integer, min: 20, max: 60 }
      S: { type: real, min: 10, max: 30 }
      m: { type: integer, min: 2, max: 8 }
    mistakes:
      mode-for-estimate: >-
        This is the posterior mode. Differentiate the expected quadratic loss to see which summary minimises it.
      maximum-likelihood: This is the maximum-likelihood estimate, which takes no account of the prior.
      uniform-prior-assumed: This holds only under the uniform prior. It should depend on alpha and S.
    known:
      - args: { x: 10, alpha: 1, N: 60, S: 6, m: 6 }
        answer: 0.166666666667
      - args: { x: 5, alpha: 2.5, N: 20, S: 10, m: 3 }
        answer: 0.25

  - name: dirichlet_posterior_mean
    kind: function
    part: c
    points: 2
    prompt: Return the posterior mean of each probability, for any prior and counts.
    sizes: *sizes
    parameters: *parameters
    returns: { type: vector, length: m }
    tolerance: { relative: 1e-6 }
    edge_cases: *edge_cases
    mistakes:
      mode-for-mean: This is the formula for the posterior mode, which subtracts 1 from each parameter.
      observed-frequencies: These are the observed frequencies, which take no account of the prior.
      mean-ignores-alpha: The result does not depend on alpha. It is right only under the uniform prior.
    known:
      - args: { alpha: [0.5, 1.5, 2], counts: [2, 0, 4] }
        answer: [0.25, 0.15, 0.6]

  - name: die_posterior_means
    kind: value
    part: c
    points: 1
    prompt: The posterior mean probabilities of the faces 1 to 6, in that order.
    returns: { type: vector, length: 6 }
    mistakes:
      frequencies-for-means: >-
        These are the observed frequencies, which are the posterior mode. Even a uniform prior moves the mean away
        from them.
      two-outcome-rule: >-
        This is Laplace's rule for two outcomes, and the six results add up to more than 1. The prior has a
        parameter for every face.
    known:
      - answer: [0.166666666667, 0.19696969697, 0.19696969697, 0.136363636364, 0.121212121212, 0.181818181818]

  - name: die_posterior_sds
    kind: value
    part: c
    points: 1
    prompt: The posterior standard deviations of those six probabilities.
    returns: { type: vector, length: 6 }
    mistakes:
      variance-for-sd: These are the variances. Take their square roots.
      standard-errors: >-
        These are the standard errors of the observed frequencies. Use the posterior distribution of each probability.
    known:
      - answer:
          [
            0.0455298637257,
            0.0485879162309,
            0.0485879162309,
            0.0419254126336,
            0.0398728843791,
            0.0471200959408,
          ]
