title: Sampling by inversion
statement: |
  The Pareto distribution with shape $a > 0$ and scale $x_0 > 0$ has the density

  $$p(\theta) = \frac{a x_0^a}{\theta^{a+1}}$$

  for $\theta \ge x_0$, and zero below $x_0$. Find its cumulative distribution function $F$, and use it to
  turn uniform random numbers into Pareto draws by the method of inversion.
hints:
  - Integrate the density from $x_0$, not from zero. Check that $F(x_0) = 0$ and that $F$ tends to 1.
  - Set $u = F(\theta)$ and solve for $\theta$.
  - Draw a fresh uniform number for each of the $n$ draws, and put it through your quantile function.
tasks:
  - name: pareto_cdf_formula
    kind: formula
    points: 2
    prompt: $F(\theta)$ for $\theta \ge x_0$, in `theta`, `a` and `x0`.
    symbols:
      a: { type: real, min: 0.5, max: 6 }
      x0: { type: real, min: 0.5, max: 3 }
      theta: { type: real, min: x0, max: 8 }
    mistakes:
      upper-tail: This is the probability of a value above theta. F is the probability of one at or below it.
      lower-limit-dropped: The integral has two limits. At theta = x0, F must be zero.
      density-exponent-kept: Integrating a power of theta changes its exponent by one.
    known:
      - { args: { theta: 26.9431842718, a: 5, x0: 17 }, answer: 0.9 }

  - name: pareto_quantile
    kind: function
    points: 2
    prompt: The $\theta$ at which $F(\theta) = u$.
    parameters:
      u: { type: real, min: 0.001, max: 0.999, about: a probability }
      a: { type: real, min: 0.5, max: 10, about: the shape }
      x0: { type: real, min: 0.1, max: 100, scale: log, about: the scale }
    tolerance: { absolute: 2.0e-4, relative: 1.0e-4 }
    mistakes:
      quantile-from-the-top: >-
        Your result falls as u rises: it has probability u above it, not below. That would do for drawing,
        but it is not the inverse of F.
      quantile-power-not-inverted: To undo a power of a, raise to the power 1/a.
    known:
      - { args: { u: 0.1, a: 2, x0: 0.1 }, answer: 0.105409255339 }
      - { args: { u: 0.99, a: 2, x0: 0.1 }, answer: 1.0 }
      - { args: { u: 0.5, a: 5, x0: 17 }, answer: 19.5278720349 }
      - { args: { u: 0.9, a: 5, x0: 17 }, answer: 26.9431842718 }

  - name: inversion_with_complement
    kind: choice
    points: 1
    prompt: One student returns $F^{-1}(U)$ for a uniform $U$, and another $F^{-1}(1 - U)$. How do their samplers compare?
    options:
      a:
        text: The second gives the mirror image of the Pareto distribution.
        why_not: It pairs each U with a different value. Ask what the distribution of 1 - U is.
      b:
        text: They agree in distribution only when $a = 1$.
        why_not: Nothing in the argument for inversion depends on the shape of F.
      c:
        text: Both draw from the Pareto distribution.
      d:
        text: The second has the right distribution, but its draws depend on each other.
        why_not: Each draw is a function of its own uniform number, and those are independent.
    known:
      - answer: c

  - name: sample_pareto
    kind: sampler
    points: 3
    prompt: >-
      A list of $n$ independent Pareto draws, by inversion. Use your language's ordinary random numbers, and
      set no seed inside the function.
    parameters:
      n: { type: integer, about: the number of draws }
      a: { type: real, about: the shape }
      x0: { type: real, about: the scale }
    returns: { type: vector, length: n }
    settings:
      - args: { n: 5000, a: 2, x0: 0.1 }
        target: { distribution: pareto, shape: 2, scale: 0.1 }
      - args: { n: 1000, a: 0.7, x0: 3 }
        target: { distribution: pareto, shape: 0.7, scale: 3 }
      - args: { n: 1000, a: 5, x0: 17 }
        target: { distribution: pareto, shape: 5, scale: 17 }
    limits: { cpu_seconds: 30 }
    mistakes:
      shape-plus-one: >-
        Your tail is too light, as if the shape were a + 1. That is the exponent in the density: invert the
        distribution function instead.
      power-not-inverted: Your draws look as if the uniform number were raised to the power -a. The root is needed.
      power-of-wrong-sign: Your draws lie between 0 and x0, which suggests that the exponent has the wrong sign.
      scale-forgotten: Your draws start at 1 whatever x0 is. The scale multiplies each of them.
      starts-at-zero: >-
        Your draws are shifted to start at zero, as those of NumPy's pareto are. This distribution starts at x0.
      sorted-draws: Your draws come out sorted, so each depends on the last. Return them in the order drawn.
      one-uniform-reused: All the draws of a call are equal. Each needs a uniform number of its own.

  - name: sample_by_inversion
    kind: sampler
    optional: true
    points: 2
    prompt: >-
      Now for any distribution: a list of $n$ independent draws from the one whose quantile function $F^{-1}$ is
      `quantile`. Call it on one number at a time.
    parameters:
      n: { type: integer, about: the number of draws }
      quantile: { type: function, about: the value with a given probability below it }
    returns: { type: vector, length: n }
    settings:
      - args: { n: 3000, quantile: { variables: [u], formula: -ln(1 - u) / 2.5 } }
        target: { distribution: exponential, rate: 2.5 }
      - args: { n: 2000, quantile: { variables: [u], formula: u^(1 / 3) } }
        target: { distribution: beta, a: 3, b: 1 }
    mistakes:
      quantile-not-applied: Your draws are the uniform numbers themselves. Pass each through the quantile function.
      uniforms-on-a-grid: Your draws are the quantiles of evenly spaced probabilities. Each needs a random one.

  - name: inversion_argument
    kind: text
    points: 2
    optional: true
    prompt: Describe your method of drawing from the Pareto distribution, and show that it works.
    model_answer: >-
      Draw $U$ uniformly on $(0, 1)$, and return $F^{-1}(U) = x_0 (1 - U)^{-1/a}$. Since $F$ is continuous and
      increasing, $P(F^{-1}(U) \le \theta) = P(U \le F(\theta)) = F(\theta)$.
    rubric:
      - { points: 1, text: "Inverts the right distribution function, and applies it to a uniform draw." }
      - { points: 1, text: "Shows that the result has that distribution function." }
