title: Conditionals of a normal model
statement: |
  The data $x_1, \ldots, x_n$ are independent draws from $N(\mu, \sigma^2)$, and neither parameter is known. Their
  priors are independent: $\mu \sim N(0, s^2)$, and the standard deviation $\sigma$ is uniform on $(0, T)$ for some
  large $T$. Write $v = \sigma^2$ for the variance.

  **(a)** Change variables to find the prior density of $v$.

  **(b)** Find the two conditional posteriors: that of $\mu$ when $v$ is held fixed, and that of $v$ when $\mu$ is.
hints:
  - A change of variables multiplies the density by the derivative of the old variable with respect to the new one.
  - Write down the likelihood times both priors. For each conditional, drop every factor that lacks its parameter.
  - For $\mu$, complete the square. For $v$, collect its powers, and remember the one that the prior brings.
tasks:
  - name: variance_prior_density
    kind: formula
    part: a
    points: 2
    prompt: The normalised prior density of $v$ where it is not zero, in `v` and `T`.
    symbols:
      v: { type: real, min: 0.1, max: 20, also: ['\sigma^2', '\sigma^{2}'] }
      T: { type: real, min: 5, max: 50 }
    mistakes:
      no-jacobian: This is the density of sigma. A change of variables also brings a derivative.
      flat-in-variance: This is uniform in the variance. A prior that is flat in sigma is not flat in its square.
      jacobian-inverted: The derivative is upside down. You need that of sigma with respect to v.
      half-left-out: The shape is right, but the area is 2. Differentiate the square root again.
    known:
      - { args: { v: 4, T: 10 }, answer: 0.025 }

  - name: variance_prior_range
    kind: formula
    part: a
    points: 2
    prompt: The greatest $v$ that this prior allows, in `T`.
    symbols:
      T: { type: real, min: 5, max: 50 }
    mistakes:
      range-not-transformed: This is the limit on sigma. The range changes with the variable.
      range-rooted: The variance is the square of sigma, not its root.
    known:
      - { args: { T: 7 }, answer: 49 }

  - name: mean_given_variance
    kind: function
    part: b
    points: 3
    prompt: The conditional posterior of $\mu$ is normal. Return its mean and its variance.
    sizes:
      n: { min: 2, max: 12 }
    parameters:
      data: &data { type: vector, length: n, of: { type: real, min: -10, max: 10 } }
      s: { type: real, min: 0.2, max: 20, scale: log, about: the prior standard deviation of mu }
      v: { type: real, min: 0.1, max: 50, scale: log, about: the variance of the data }
    returns:
      type: record
      fields:
        mean: { type: real }
        variance: { type: real }
    tolerance: { absolute: 1.0e-8, relative: 1.0e-6 }
    edge_cases:
      - { data: [-1, 1], s: 2, v: 3 }
      - { data: [4, 4, 4], s: 0.2, v: 50 }
    mistakes:
      prior-ignored: This is the posterior under a flat prior. The prior on mu pulls the mean towards zero.
      sd-returned: The second number is the standard deviation. Return the variance.
      s-not-squared: s is a standard deviation, so the prior's precision is one over its square.
      one-observation: This treats the sample mean as a single observation. Its variance is v / n.
    known:
      - args: { data: &soil [-0.566, 3.74, 5.55, -1.90, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732], s: 2, v: 30 }
        answer: { mean: 0.920914285714, variance: 1.714285714286 }

  - name: variance_conditional_kernel
    kind: formula
    part: b
    points: 2
    prompt: >-
      The conditional posterior density of $v$ within the prior's range, up to a constant factor. Use `v`, `n` and
      `Q`, where $Q = \sum_i (x_i - \mu)^2$.
    symbols:
      v: { type: real, min: 0.5, max: 10, also: ['\sigma^2', '\sigma^{2}'] }
      n: { type: integer, min: 2, max: 20 }
      Q: { type: real, min: 0.5, max: 20 }
    up_to_constant_in: [v]
    mistakes:
      likelihood-alone: This is the likelihood alone. The prior from (a) also depends on v.
      scale-invariant-prior: This has the prior 1 / v, which is flat in log sigma. Here it is flat in sigma.
      power-of-sigma: The likelihood has sigma, not the variance, to the power -n.
    known:
      - { args: { v: 2, n: 3, Q: 4 }, answer: 0.0919698602929 }

  - name: variance_given_mean
    kind: function
    part: b
    points: 3
    prompt: >-
      As $T$ grows, that conditional becomes an inverse gamma, whose density is proportional to
      $v^{-\alpha - 1} e^{-\beta / v}$. Return its shape $\alpha$ and its scale $\beta$.
    sizes:
      n: { min: 2, max: 12 }
    parameters:
      data: *data
      mu: { type: real, min: -10, max: 10 }
    returns:
      type: record
      fields:
        shape: { type: real, also: [alpha, a] }
        scale: { type: real, also: [beta, b, rate] }
    tolerance: { absolute: 1.0e-8, relative: 1.0e-6 }
    edge_cases:
      - { data: [3, 3], mu: 1 }
      - { data: [-1, 0, 1], mu: 0 }
    mistakes:
      shape-of-half-n: This shape belongs to the prior 1 / v. Count the power of v that the prior from (a) brings.
      exponent-for-shape: This shape is the whole power of 1 / v. That power is the shape plus one.
      about-sample-mean: The squares are taken about the sample mean. Here mu is given, so take them about mu.
      scale-not-halved: The exponent of the normal density has a 2 in its denominator.
    known:
      - args: { data: *soil, mu: 1 }
        answer: { shape: 4.5, scale: 53.63494 }

  - name: conditionals_use
    kind: choice
    part: b
    points: 1
    prompt: What do these two conditionals let you do?
    options:
      a:
        text: Multiply them together to get the joint posterior.
        why_not: A joint density is one conditional times the other parameter's marginal.
      b:
        text: Read off the marginal posterior of $\mu$, which is the same normal distribution.
        why_not: The marginal averages that normal over the uncertain variance, which thickens its tails.
      c:
        text: Draw from each in turn, which in the long run gives draws from the joint posterior.
      d:
        text: Draw from each once, from any start, which gives an exact draw from the joint posterior.
        why_not: The first draw depends on the start, and so does the second, through it.
    known:
      - answer: c
