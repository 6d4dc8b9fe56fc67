title: Sheep survival, by Gibbs sampling
statement: |
  Newborn lambs are radio-tagged and followed for $T \ge 2$ years. A lamb survives its first year with
  probability $\phi_1$, and each later year with probability $\phi_a$. In year $t$, $x_t$ of them die, and
  $x_{T+1}$ are alive at the end. The likelihood is proportional to $\prod_{t=1}^{T+1} p_t^{x_t}$, with

  $$p_t = \begin{cases} 1 - \phi_1 & t = 1 \\ \phi_1 \phi_a^{t-2} (1 - \phi_a) & t = 2, \ldots, T \\ \phi_1 \phi_a^{T-1} & t = T + 1. \end{cases}$$

  The priors on $\phi_1$ and $\phi_a$ are independent and uniform on $(0, 1)$. Build a Gibbs sampler for the
  posterior, and comment on it. Then build one for a second target, a bivariate normal.

  Each chain returns a list of states, one after every step; it may put the start `x0` first. Leave out
  burn-in and thinning, and set no seed inside the function.
hints:
  - To find a full conditional, keep only the factors of the posterior that hold that parameter.
  - Every lamb that outlives year 1 brings one factor $\phi_1$. One that dies in year $t \ge 2$ brings $t - 2$ factors $\phi_a$.
  - In the bivariate normal, one coordinate given the other has mean $\rho$ times the other, and variance $1 - \rho^2$.
  - The second update of a step must use the value that the first has just drawn. Store a copy of each state.
tasks:
  - name: sheep_first_year_conditional
    kind: function
    points: 2
    prompt: The parameters of the $\mathrm{Beta}(a, b)$ distribution of $\phi_1$, given $\phi_a$ and the data.
    sizes: &sizes
      outcomes: { min: 3, max: 8 }
    parameters:
      counts: &counts
        type: vector
        length: outcomes
        of: { type: integer, min: 0, max: 50 }
        about: the deaths in years 1 to T, then the number of survivors
      phi_a: { type: real, min: 0.05, max: 0.95 }
    returns:
      &shapes {
        type: record,
        fields: { a: { type: real, also: [alpha, shape1] }, b: { type: real, also: [beta, shape2] } },
      }
    mistakes:
      first-year-powers-as-shapes: These are the powers in the density. A beta's parameters are each one higher.
      first-year-without-survivors: The lambs that are alive at the end also survived their first year.
    known:
      - { args: { counts: [30, 12, 9, 7, 42], phi_a: 0.8 }, answer: { a: 71, b: 31 } }

  - name: sheep_adult_conditional
    kind: function
    points: 2
    prompt: The parameters of the $\mathrm{Beta}(a, b)$ distribution of $\phi_a$, given $\phi_1$ and the data.
    sizes: *sizes
    parameters:
      counts: *counts
      phi_1: { type: real, min: 0.05, max: 0.95 }
    returns: *shapes
    mistakes:
      adult-powers-as-shapes: These are the powers in the density. A beta's parameters are each one higher.
      adult-without-survivors: The sheep that are alive at the end are data too. Each survived T - 1 adult years.
      first-year-counted-as-adult: The first year is survived with probability phi_1, so it brings no factor phi_a.
    known:
      - { args: { counts: [30, 12, 9, 7, 42], phi_1: 0.7 }, answer: { a: 150, b: 29 } }

  - name: sheep_gibbs
    kind: chain
    points: 3
    prompt: >-
      A Gibbs sampler for the state $(\phi_1, \phi_a)$. Each step draws $\phi_1$ and then $\phi_a$. You may use
      a library's beta generator.
    parameters:
      x0: { type: vector, length: 2, about: the starting phi_1 and phi_a }
      n_steps: { type: integer }
      counts:
        {
          type: vector,
          of: { type: integer },
          about: "the deaths in years 1 to T, then the number of survivors",
        }
    returns: { type: matrix, rows: n_steps, columns: 2 }
    coordinates: [phi_1, phi_a]
    settings:
      - args: { n_steps: 5, counts: [30, 12, 9, 7, 42] }
        runs: 600
        target:
          distribution: independent
          of: [{ distribution: beta, a: 71, b: 31 }, { distribution: beta, a: 150, b: 29 }]
      # With few animals, a parameter that is off by one shows.
      - args: { n_steps: 5, counts: [1, 4, 0, 1] }
        runs: 1000
        target:
          distribution: independent
          of: [{ distribution: beta, a: 6, b: 2 }, { distribution: beta, a: 3, b: 5 }]
    limits: { cpu_seconds: 90 }
    mistakes:
      gibbs-powers-as-shapes: >-
        Your chain behaves as if the powers in each conditional were its beta parameters. Those are one higher.
      gibbs-without-survivors: Your chain behaves as if the sheep that are alive at the end were left out.
      gibbs-draws-death-rates: Your chain draws death probabilities. The two beta parameters seem to be swapped.

  - name: sheep_gibbs_mixing
    kind: choice
    points: 1
    prompt: What is true of this Gibbs sampler?
    options:
      a:
        text: It needs a long burn-in if it starts far from the posterior's peak.
        why_not: Look at where the current state enters each of your conditionals.
      b:
        text: It mixes slowly, because $\phi_1$ and $\phi_a$ appear together in most of the $p_t$.
        why_not: They appear as a product. See what that does to the posterior as a whole.
      c:
        text: Its stationary distribution depends on which parameter is updated first.
        why_not: Each update leaves the posterior unchanged, so any order of them does.
      d:
        text: Its states are independent posterior draws from the first step on.
    known:
      - answer: d

  - name: gibbs_bivariate_normal
    kind: chain
    points: 3
    prompt: >-
      A Gibbs sampler for the state $(x, y)$, whose target is the bivariate normal with zero means, unit
      variances and correlation $\rho$. Each step updates $x$ and then $y$.
    parameters:
      x0: { type: vector, length: 2, about: the starting x and y }
      n_steps: { type: integer }
      rho: { type: real, about: "the correlation, between -1 and 1" }
    returns: { type: matrix, rows: n_steps, columns: 2 }
    coordinates: [x, y]
    settings:
      - args: { n_steps: 10, rho: 0.8 }
        runs: 500
        target: { distribution: multivariate_normal, mean: [0, 0], covariance: [[1, 0.8], [0.8, 1]] }
      - args: { n_steps: 10, rho: -0.4 }
        runs: 500
        target: { distribution: multivariate_normal, mean: [0, 0], covariance: [[1, -0.4], [-0.4, 1]] }
      # A start off the ridge shows the order of the updates.
      - args: { x0: [4, -4], n_steps: 20, rho: 0.9 }
        runs: 100
    limits: { cpu_seconds: 90 }
    mistakes:
      stale-values: >-
        Your chain behaves as if y were drawn given the old x. Each update must use the newest value of the
        other coordinate, or the correlation is lost.
      conditional-variance-as-sd: >-
        Your steps are too narrow, as if the conditional variance were passed where a standard deviation is wanted.
      marginal-variance: Your steps are too wide, as if knowing one coordinate did not reduce the other's variance.
      second-coordinate-first: Your chain seems to update y first. That is a valid sampler, but the task asks for x first.
      one-coordinate-a-step: Your chain seems to update one coordinate in each step. A step here updates both.
      same-state-stored: >-
        Every state of a run is the same as its last, as when one list is changed in place and stored again and
        again. Store a copy.
      start-ignored: Your chain seems to start at the origin whatever x0 is.
      independent-draws: >-
        Your states follow the target but not each other, as direct draws from the joint distribution do. Draw
        each coordinate given the other.

  - name: sheep_sampler_comment
    kind: text
    points: 2
    optional: true
    prompt: Comment on your Gibbs sampler for the lambs.
    model_answer: >-
      The posterior is a product of a function of $\phi_1$ and a function of $\phi_a$, so neither conditional
      involves the other parameter. Each step is an exact, independent draw from the posterior. There is no
      burn-in and no autocorrelation.
    rubric:
      - { points: 1, text: "Sees that the two parameters are independent in the posterior." }
      - { points: 1, text: "Concludes that the draws are exact and independent." }
