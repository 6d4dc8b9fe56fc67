# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: A normal mean under Jeffreys' prior
given: { sigma: 1, xbar: 10.1 }
statement: |
  You take $n$ independent measurements from a normal distribution whose mean $\mu$ is unknown and whose
  standard deviation $\sigma$ is known. Their average is $\bar{x}$.

  **(a)** Jeffreys' prior is proportional to $\sqrt{I(\mu)}$, where $I(\mu)$ is the Fisher information: the
  expected value of minus the second derivative of the log likelihood. Work it out for $\mu$.

  **(b)** Under that prior the posterior of $\mu$ is normal. Find its mean and its variance.

  **(c)** Ten measurements with $\sigma = {{sigma}}$ average to {{xbar}}. Find the 95% highest posterior density (HPD)
  interval of $\mu$: the shortest interval that holds 95% of the posterior.
hints:
  - Write the log likelihood as a function of $\mu$, and drop every term that does not involve $\mu$.
  - $\sum_i (x_i - \mu)^2$ is $n(\mu - \bar{x})^2$ plus a term without $\mu$. Compare that with the exponent of a normal density.
  - A normal density is symmetric, so its HPD interval leaves (1 - level)/2 in each tail. Use the normal quantile function.
tasks:
  - name: normal_mean_information
    kind: formula
    part: a
    points: 2
    prompt: The Fisher information $I(\mu)$ of all $n$ measurements together.
    symbols:
      mu: { type: real, min: -5, max: 5 }
      n: { type: integer, min: 1, max: 50 }
      sigma: { type: real, min: 0.2, max: 5 }
    mistakes:
      information-of-one: This is the information in one measurement. Independent measurements add theirs.
      sign-of-curvature: The information is minus the expected second derivative, so it is positive.
      root-of-information: This is the square root of the information, which is the prior. Give the information itself.
    known:
      - { args: { mu: 1, n: 10, sigma: 2 }, answer: 2.5 }

  - name: normal_mean_jeffreys_prior
    kind: choice
    part: a
    points: 1
    prompt: What is Jeffreys' prior for $\mu$?
    options:
      a:
        text: Proportional to $1/|\mu|$.
        why_not: That form suits a scale parameter. Look at how the information depends on the mean.
      b:
        text: Normal, centred on $\bar{x}$.
        why_not: A prior cannot depend on the data. The information is an expectation over them.
      c:
        text: Constant on the whole line, and so improper.
      d:
        text: Constant on the whole line, with total probability 1.
        why_not: No positive constant has a finite integral over the whole line.
    known: [{ answer: c }]

  - name: normal_mean_posterior
    kind: function
    part: b
    points: 2
    prompt: The mean and the variance of the posterior of $\mu$.
    parameters:
      xbar: { type: real, min: -100, max: 100, about: the average of the measurements }
      n: { type: integer, min: 1, max: 1000, scale: log, about: the number of measurements }
      sigma: { type: real, min: 0.1, max: 20, scale: log, about: the standard deviation of one measurement }
    returns:
      type: record
      fields: { mean: { type: real }, variance: { type: real } }
    edge_cases:
      - { xbar: 0, n: 1, sigma: 2 }
    mistakes:
      sd-for-variance: You give the posterior's standard deviation. The task asks for its square, the variance.
      sigma-not-squared: sigma is a standard deviation, so it enters the variance squared.
    known:
      - { args: { xbar: 10.1, n: 10, sigma: 1 }, answer: { mean: 10.1, variance: 0.1 } }

  - name: hpd_95
    kind: value
    part: c
    points: 1
    prompt: The 95% HPD interval for the ten measurements.
    returns: &interval
      type: record
      fields: { lower: { type: real }, upper: { type: real } }
    mistakes:
      interval-of-one-measurement: This is where a single measurement would fall. The mean of ten is known better.
      variance-as-width: The half-width is a multiple of the posterior's standard deviation, not of its variance.
      five-percent-each-side: This leaves 5% in each tail, so it holds only 90%.
    known:
      - answer: { lower: 9.4802049677, upper: 10.7197950323 }

  - name: normal_mean_hpd
    kind: function
    part: c
    points: 3
    prompt: The HPD interval of $\mu$ for any sample and level.
    parameters:
      xbar: { type: real, min: -100, max: 100, about: the average of the measurements }
      n: { type: integer, min: 1, max: 1000, scale: log, about: the number of measurements }
      sigma: { type: real, min: 0.1, max: 20, scale: log, about: the standard deviation of one measurement }
      level: { type: real, min: 0.5, max: 0.99, about: the probability that the interval holds }
    returns: *interval
    tolerance: { absolute: 0.002, relative: 0.00001 }
    edge_cases:
      - { xbar: 0, n: 1, sigma: 1, level: 0.5 }
      - { xbar: -3, n: 1000, sigma: 20, level: 0.99 }
    mistakes:
      data-sd-for-posterior-sd: Your width does not shrink with n. It is that of one measurement, not of the posterior from (b).
      n-for-root-n: Your width shrinks too fast with n. Take the square root of the whole posterior variance from (b).
      variance-for-sd: You scale the quantile by the posterior variance. It needs the standard deviation.
      one-tailed-quantile: The quantile at level leaves 1 - level in each tail. The two tails must share it.
      level-ignored: Your interval holds 95% whatever the level. Compute the normal quantile from level.
    known:
      - args: { xbar: 10.1, n: 10, sigma: 1, level: 0.95 }
        answer: { lower: 9.4802049677, upper: 10.7197950323 }
