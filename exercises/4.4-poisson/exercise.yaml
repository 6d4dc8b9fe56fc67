# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The Poisson distribution
statement: |
  The Poisson distribution gives the count $x = 0, 1, 2, \ldots$ the probability
  $$P(x) = \frac{\mu^x}{x!}\,e^{-\mu}.$$

  **(a)** Find a general formula for the raw moments $\langle x^\ell \rangle$, with the help of the operator
  $\mu\,\partial/\partial\mu$. Use it for $\ell = 0, 1, 2$, and to find the standard deviation.

  **(b)** Instantaneous events occur at random, with a mean time $\tau$ between them. The chance of none in a time $t$
  is $e^{-t/\tau}$, and the chance of one event in each of $x$ given short intervals $dt_i$, with no others, is
  $$e^{-t/\tau} \prod_{i=1}^{x} \frac{dt_i}{\tau}.$$
  Integrate over the times to find the probability of $x$ events.

  **(c)** Obtain the distribution again from the binomial one, for $x$ successes in $n$ trials of probability
  $p = \mu/n$ each. Let $n$ grow, with $\mu$ and $x$ fixed.
hints:
  - What does the operator do to $\mu^x$? And what is $\sum_x \mu^x / x!$?
  - If each time runs over the whole of $(0, t)$, the same set of event times is met more than once.
  - >-
    In (c), split the binomial probability into $\mu^x/x!$ and three other factors, and take the limit of
    each.
tasks:
  - name: poisson_moment_operator
    kind: choice
    part: a
    points: 1
    prompt: With $D = \mu\,\partial/\partial\mu$, which expression is $\langle x^\ell \rangle$?
    options:
      a:
        text: $D^\ell\,(e^{-\mu} e^{\mu})$
        why_not: 'The operator must not act on the normalising factor: this is zero for $\ell > 0$.'
      b:
        text: $e^{-\mu}\,D^\ell\,e^{\mu}$
      c:
        text: $e^{-\mu} \mu^\ell\,(\partial/\partial\mu)^\ell\,e^{\mu}$
        why_not: This gives the mean of $x(x - 1) \cdots (x - \ell + 1)$.
      d:
        text: $e^{\mu}\,D^\ell\,e^{-\mu}$
        why_not: 'Try $\ell = 1$: a count cannot have a negative mean.'
    known: [{ answer: b }]

  - name: poisson_second_moment
    kind: formula
    part: a
    points: 2
    prompt: $\langle x^2 \rangle$, in terms of `mu`.
    symbols:
      mu: { type: real, min: 0.1, max: 10 }
    mistakes:
      square-of-mean: >-
        This is the square of the mean. The second application of the operator needs the product rule.
      variance-in-second-moment: This is the moment about the mean. The task asks for the one about zero.
    known: [{ args: { mu: 2.5 }, answer: 8.75 }]

  - name: poisson_standard_deviation
    kind: formula
    part: a
    points: 2
    prompt: The standard deviation, in terms of `mu`.
    symbols:
      mu: { type: real, min: 0.1, max: 10 }
    mistakes:
      variance-in-standard-deviation: This is the variance.
      root-mean-square: Subtract the square of the mean before you take the root.
    known: [{ args: { mu: 2.5 }, answer: 1.58113883008 }]

  - name: poisson_first_moments
    kind: value
    part: a
    points: 1
    prompt: $\langle x^\ell \rangle$ for $\ell = 0, 1, 2, 3, 4$, when $\mu = 2.5$.
    returns: { type: vector, length: 5 }
    mistakes:
      powers-of-mean: These are powers of the mean, not means of powers.
      central-moments: These are moments about the mean. The task asks for those about zero.
    known: [{ answer: [1, 2.5, 8.75, 36.875, 179.0625] }]

  - name: poisson_raw_moment
    kind: function
    part: a
    points: 3
    prompt: Return $\langle x^\ell \rangle$ for $\ell$ = `order`, by any method.
    parameters:
      mu: { type: real, min: 0.1, max: 10 }
      order: { type: integer, min: 0, max: 6 }
    tolerance: { absolute: 1e-6, relative: 0.0001 }
    edge_cases:
      - { mu: 1, order: 0 }
      - { mu: 10, order: 6 }
    mistakes:
      power-of-mean: This is a power of the mean, not the mean of a power.
      central-moment: This is the moment about the mean. The task asks for the one about zero.
      normaliser-forgotten: "The factor exp(−mu) is missing: the moment of order 0 must be 1."
    known: [{ args: { mu: 2.5, order: 4 }, answer: 179.0625 }, { args: { mu: 4, order: 5 }, answer: 5428 }]

  - name: ordered_event_times_volume
    kind: formula
    part: b
    points: 2
    prompt: >-
      The integral of $dt_1 \cdots dt_x$ over $0 < t_1 < \cdots < t_x < t$. Write `factorial(...)` for a
      factorial.
    symbols:
      t: { type: real, min: 0.5, max: 10 }
      x: { type: integer, min: 1, max: 8 }
    mistakes:
      order-ignored-in-times-volume: >-
        This lets every time run over the whole range, which counts each set of times once for every order.
      too-few-orders: "Count the orders of three times: there are more than three."
    known: [{ args: { t: 2, x: 3 }, answer: 1.333333333333 }]

  - name: event_count_probability
    kind: formula
    part: b
    points: 2
    prompt: The probability of exactly `x` events in the time `t`.
    symbols:
      x: { type: integer, min: 0, max: 8 }
      t: { type: real, min: 0.5, max: 10 }
      tau: { type: real, min: 0.5, max: 5 }
    mistakes:
      tau-as-rate-in-count-probability: You have used tau as a rate. It is the mean time between events.
      order-ignored-in-count-probability: >-
        Each set of event times is counted once for every order, so these do not add up to 1.
    known: [{ args: { x: 3, t: 5, tau: 2 }, answer: 0.21376301725 }]

  - name: event_count_mean
    kind: formula
    part: b
    points: 2
    prompt: The mean number of events in the time `t`.
    symbols:
      t: { type: real, min: 0.5, max: 10 }
      tau: { type: real, min: 0.5, max: 5 }
    mistakes:
      tau-as-rate-in-count-mean: You have used tau as a rate. It is the mean time between events.
      per-unit-time: That is the mean number in one unit of time.
    known: [{ args: { t: 5, tau: 2 }, answer: 2.5 }]

  - name: event_count_sd
    kind: formula
    part: b
    points: 2
    prompt: The standard deviation of that number.
    symbols:
      t: { type: real, min: 0.5, max: 10 }
      tau: { type: real, min: 0.5, max: 5 }
    mistakes:
      variance-in-count-sd: This is the variance.
      tau-as-rate-in-count-sd: You have used tau as a rate. It is the mean time between events.
    known: [{ args: { t: 5, tau: 2 }, answer: 1.58113883008 }]

  - name: binomial_falling_factor_limit
    kind: choice
    part: c
    points: 1
    prompt: What is the limit of $n! / ((n - x)!\,n^x)$?
    options:
      a:
        text: "0"
        why_not: Cancel the factorials first. How many factors are left above the line?
      b:
        text: $x!$
        why_not: Try $x = 2$ and a large $n$.
      c:
        text: $e^{-x}$
        why_not: The number of factors stays fixed as $n$ grows, so no exponential builds up.
      d:
        text: "1"
    known: [{ answer: d }]

  - name: binomial_failure_factor_limit
    kind: formula
    part: c
    points: 2
    prompt: The limit of $(1 - \mu/n)^{n - x}$, in terms of `mu` and `x` as needed.
    symbols:
      mu: { type: real, min: 0.1, max: 10 }
      x: { type: integer, min: 0, max: 8 }
    mistakes:
      base-tends-to-one: The base tends to 1, but the exponent grows at the same time.
      first-order-only: The later terms of the binomial expansion do not vanish.
      wrong-sign: A power of a number below 1 cannot exceed 1.
    known: [{ args: { mu: 2.5, x: 3 }, answer: 0.0820849986239 }]

  - name: binomial_approach_to_poisson
    kind: value
    part: c
    points: 1
    prompt: >-
      For $\mu = 2.5$, the binomial probability of $x = 3$ when $n$ is 10, 100 and 10000, and then its
      limit.
    returns: { type: vector, length: 4 }
    mistakes:
      cumulative-in-to-poisson: These are the probabilities of at most 3.
      limit-throughout: You gave the limit every time. The first three are exact binomial probabilities.
    known: [{ answer: [0.250282287598, 0.216759314396, 0.213792415249, 0.21376301725] }]

  - name: poisson_moments_derivation
    kind: text
    part: a
    points: 2
    optional: true
    prompt: Derive your general formula for the raw moments.
    model_answer: >-
      The operator $\mu\,\partial/\partial\mu$ turns $\mu^x$ into $x \mu^x$. So $\langle x^\ell \rangle = e^{-\mu}
      \sum_x x^\ell \mu^x / x! = e^{-\mu} (\mu\,\partial/\partial\mu)^\ell e^{\mu}$.
    rubric:
      - { points: 1, text: "Shows that the operator brings down a factor of $x$." }
      - { points: 1, text: 'Sums the series, with the factor $e^{-\mu}$ outside the operator.' }

  - name: poisson_limit_proof
    kind: text
    part: c
    points: 3
    optional: true
    prompt: Prove that the binomial probability tends to the Poisson one.
    model_answer: >-
      Write the probability as $(\mu^x / x!) \cdot n (n - 1) \cdots (n - x + 1) / n^x \cdot (1 - \mu/n)^n \cdot (1
      - \mu/n)^{-x}$. With $x$ fixed, the second and the last factors tend to 1, and the third to $e^{-\mu}$.
    rubric:
      - { points: 1, text: 'Puts $p = \mu/n$ into the binomial probability, and separates the factors.' }
      - { points: 1, text: "Finds the limit of the factorials." }
      - { points: 1, text: "Finds the limit of the power." }
