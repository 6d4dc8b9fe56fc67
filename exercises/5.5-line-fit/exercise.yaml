# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: A line fit with an ensemble sampler
data: [emcee_line.csv]
given: { origin: the synthetic data of }
statement: |
  The file `emcee_line.csv` has 50 points, in the columns `x`, `y` and `yerr`. They are {{origin}} the emcee
  tutorial "Fitting a model to data", by Daniel Foreman-Mackey and contributors (MIT licence).

  The points follow a line $\mu_i = m x_i + b$ with independent normal errors, but scatter more than their quoted
  standard deviations $\sigma_i$ (`yerr`) allow. Model the excess as a fraction $f$ of the line's height, so that
  $y_i$ has variance

  $$v_i = \sigma_i^2 + f^2 \mu_i^2.$$

  The parameters are $\theta = (m, b, \ln f)$. The prior is flat in these three, for $-5 < m < 0.5$, $0 < b < 10$ and
  $-10 < \ln f < 1$. Throughout, leave the constant $-\frac{1}{2} \ln 2\pi$ of each point out of the log-likelihood, and nothing else.

  **(a)** Fit the line by weighted least squares, trusting the quoted errors.

  **(b)** Write the log-likelihood of the full model, and maximise it.

  **(c)** Write the log prior and the log posterior.

  **(d)** emcee moves an ensemble of *walkers* in $d$ dimensions by the *stretch move*. To update a walker $X$, pick
  another walker $C$ at random. Draw $z$ from the density $g(z) \propto 1/\sqrt{z}$ on $[1/a, a]$, and propose
  $Y = C + z (X - C)$. For a target density $p$, accept with probability

  $$\min\left(1, \; z^{d-1} \, p(Y) / p(X)\right).$$

  Otherwise the walker stays where it is. Build this sampler.

  **(e)** Sample the posterior, with your sampler, emcee or any other tool, and summarise it.
hints:
  - In (a), the weights are $1/\sigma_i^2$. The estimates' covariance is the inverse of the matrix in the normal equations.
  - The variance depends on the parameters, so the normal density's factor $1/\sqrt{v_i}$ is not a constant.
  - To draw $z$, integrate $g$ from $1/a$ up to $z$, set the result equal to a uniform number, and solve. Compare densities by the difference of their logarithms.
  - Start 32 walkers in a small ball around the best fit and run 5,000 steps. Drop the first few hundred, and save the rest with a `walker` column.
tasks:
  - name: trusting_line_fit
    kind: value
    part: a
    points: 1
    prompt: The estimates of $m$ and $b$, and their standard errors from the quoted errors alone.
    returns:
      type: record
      fields:
        {
          m: { type: real, also: [slope, gradient] },
          b: { type: real, also: [intercept] },
          m_sd: { type: real, also: [slope_sd, gradient_sd] },
          b_sd: { type: real, also: [intercept_sd] },
        }
    mistakes:
      points-unweighted: You give every point the same weight. Those with small error bars should count for more.
      weights-not-squared: You weight each squared residual by 1 / yerr. The weight is one over the variance.
      errors-rescaled: >-
        Your standard errors are scaled up to match the residuals, as lm, curve_fit and polyfit do by default. Here
        take the quoted errors as they stand.
    known:
      - answer: { m: -1.10407570109, b: 5.44055525023, m_sd: 0.0162298925523, b_sd: 0.090908279143 }
        data: &data { emcee_line.csv: d0037c675dfea6943b55b612b530f5c2ec56853d11a2a51d1e85df5ee3cd347c }

  - name: scatter_log_likelihood
    kind: function
    part: b
    points: 3
    prompt: The log-likelihood, without the $2\pi$ terms.
    sizes: &sizes
      n: { min: 2, max: 10 }
    parameters:
      theta: &theta { type: vector, length: 3, of: { type: real, min: -12, max: 12 }, about: "m, b and ln f" }
      x: &x { type: vector, length: n, of: { type: real, min: 0, max: 10 } }
      y: &y { type: vector, length: n, of: { type: real, min: -10, max: 10 } }
      yerr: &yerr { type: vector, length: n, of: { type: real, min: 0.1, max: 2 }, about: the quoted sds }
    returns: { type: real }
    edge_cases:
      - { theta: [-1, 2, 0], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [0, 1, -9], x: [1, 2], y: [1, 3], yerr: [2, 1] }
    mistakes:
      log-variance-dropped: This is -chi-squared / 2 alone. Without the ln(variance) terms, a larger f always fits better.
      scatter-follows-data: Your extra scatter is f times the observed y. It is f times the line's height.
      scatter-constant: Your extra scatter is f at every point. It is f times the line's height.
      log-f-not-doubled: Your variance has f where it needs f squared, which is exp(2 ln f).
      two-pi-kept: You include the 2 pi terms. That is the normalised density, but this exercise leaves them out.
    known:
      - {
          args: &example { theta: [-1, 4, -0.5], x: [1, 3, 7], y: [2, 1.5, -4], yerr: [0.5, 0.2, 1] },
          answer: -1.48005314441,
        }

  - name: scatter_best_fit
    kind: value
    part: b
    points: 1
    prompt: The parameters of greatest likelihood.
    returns:
      type: record
      fields:
        {
          m: { type: real, also: [slope, gradient] },
          b: { type: real, also: [intercept] },
          log_f: { type: real },
        }
    tolerance: { absolute: 0.005 }
    mistakes:
      f-for-log-f: Your third number is f. Give its natural logarithm.
      fit-follows-data: This fit takes the extra scatter to be f times the observed y, not f times the line's height.
    known:
      - answer: { m: -1.00300847207, b: 4.52831414739, log_f: -0.790440355395 }
        tolerance: { relative: 1.0e-6 }
        data: *data

  - name: scatter_peak_log_likelihood
    kind: value
    part: b
    points: 1
    prompt: The log-likelihood there, without the $2\pi$ terms.
    mistakes:
      peak-with-two-pi: This includes the 2 pi terms.
      peak-negated: This is the quantity that you minimised. The log-likelihood is its negative.
    known: [{ answer: -12.182413948, data: *data }]

  - name: scatter_log_prior
    kind: function
    part: c
    points: 2
    prompt: The log prior, not normalised. Return 0 inside the allowed ranges and minus infinity outside. No input lies on an edge.
    parameters:
      theta: *theta
    returns: { type: real }
    edge_cases:
      - { theta: [-1, 4, -1] }
      - { theta: [-5.01, 4, -1] }
      - { theta: [0.51, 4, -1] }
      - { theta: [-1, -0.01, -1] }
      - { theta: [-1, 10.01, -1] }
      - { theta: [-1, 4, -10.01] }
      - { theta: [-1, 4, 1.01] }
      - { theta: [-4.99, 0.01, -9.99] }
      - { theta: [0.49, 9.99, 0.99] }
    mistakes:
      prior-not-logged: You return 1 and 0, which is the prior itself. Return its logarithm.
      bounds-on-f: You apply the third range to f. It is a range for ln f, which is what theta holds.
      prior-normalised: You include the normalising constant. That is a valid log prior, but this task asks for 0 inside the ranges.
    known:
      - { args: { theta: [-1, 4, 0.5] }, answer: 0 }

  - name: scatter_log_posterior
    kind: function
    part: c
    points: 2
    prompt: The unnormalised log posterior, from that log prior and that log-likelihood, with no other constant.
    sizes: *sizes
    parameters: { theta: *theta, x: *x, y: *y, yerr: *yerr }
    returns: { type: real }
    edge_cases:
      - { theta: [1, 2, 0], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-1, 2, -1], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-5.01, 4, -1], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [0.51, 4, -1], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-1, -0.01, -1], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-1, 10.01, -1], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-1, 4, -10.01], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-1, 4, 1.01], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [-4.99, 0.01, -9.99], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
      - { theta: [0.49, 9.99, 0.99], x: [2, 0], y: [1, 1], yerr: [0.5, 1] }
    mistakes:
      prior-left-out: You return the log-likelihood even where the prior is zero.
      flat-in-f: You add ln f, which makes the prior flat in f. It is flat in ln f, so no Jacobian is needed.
    known: [{ args: *example, answer: -1.48005314441 }]

  - name: stretch_factor_density
    kind: formula
    part: d
    points: 2
    prompt: The normalised density $g(z)$, for $z$ between $1/a$ and $a$.
    symbols:
      a: { type: real, min: 1.5, max: 4 }
      z: { type: real, min: 0.7, max: a }
    mistakes:
      g-not-normalised: This has the right form in z, but does not integrate to 1 between 1 / a and a.
      g-twice-too-large: This integrates to 2. Check the antiderivative of 1 / sqrt(z).
    known: [{ args: { a: 4, z: 1 }, answer: 0.333333333333 }]

  - name: stretch_proposed_point
    kind: function
    part: d
    points: 2
    prompt: The proposal $Y$, when $z$ is the value at which the cumulative distribution of $g$ equals $u$.
    sizes:
      d: { min: 2, max: 5 }
    parameters:
      walker: { type: vector, length: d, of: { type: real, min: -5, max: 5 }, about: X }
      partner: { type: vector, length: d, of: { type: real, min: -5, max: 5 }, about: C }
      u: { type: real, min: 0, max: 1 }
      a: { type: real, min: 1.2, max: 4 }
    returns: { type: vector, length: d }
    tolerance: { absolute: 2e-3, relative: 1e-4 }
    edge_cases:
      - { walker: [1, 2], partner: [0, 0], u: 0.5, a: 2 }
      - { walker: [1, 2], partner: [3, -1], u: 0.25, a: 3 }
    mistakes:
      z-uniform: Your z is uniform between 1 / a and a. Its density should fall as 1 / sqrt(z).
      stretched-from-walker: You start at the walker and move towards its partner. With z = 1, the proposal should be the walker itself.
      a-always-two: Your z is right only for a = 2. Use the argument a.
    known:
      - { args: { walker: [1, 2], partner: [3, -2], u: 0.5, a: 2 }, answer: [0.75, 2.5] }

  - name: stretch_accept_probability
    kind: function
    part: d
    points: 2
    prompt: The probability of accepting the proposal.
    parameters:
      z: { type: real, min: 0.5, max: 2 }
      d: { type: integer, min: 1, max: 10, about: the number of dimensions }
      log_p_current: { type: real, min: -6, max: 0, about: ln p(X) }
      log_p_proposed: { type: real, min: -6, max: 0, about: ln p(Y) }
    returns: { type: real }
    edge_cases:
      - { z: 0.5, d: 3, log_p_current: -1, log_p_proposed: -1 }
      - { z: 2, d: 1, log_p_current: 0, log_p_proposed: -1 }
      - { z: 2, d: 2, log_p_current: -1, log_p_proposed: 0 }
    mistakes:
      plain-metropolis-rule: You leave out z^(d-1), which allows for the way that a stretch changes volumes.
      exponent-one-too-high: You raise z to the power d. The exponent is d - 1.
      not-capped: This is the ratio itself. A probability is at most 1.
    known:
      - { args: { z: 0.5, d: 3, log_p_current: -2, log_p_proposed: -1 }, answer: 0.679570457115 }

  - name: stretch_ensemble
    kind: chain
    part: d
    points: 4
    prompt: >-
      The sampler, with $a = 2$. A state is the whole ensemble, with a row for each walker, and a step updates every
      walker once. Update them one after another, each against the others' newest positions, or in two halves as
      emcee does. Return the ensemble after each step, with or without `x0` first, and set no seed inside the function.
    judged_by: target
    parameters:
      log_target: { type: function, about: ln p at one point }
      x0: { type: matrix, about: "the starting ensemble, a row for each walker" }
      n_steps: { type: integer }
    settings:
      - args:
          log_target: { variables: [x, y], formula: "-(x^2 - 1.6 * x * y + y^2) / 0.72" }
          n_steps: 15
        target: { distribution: multivariate_normal, mean: [0, 0], covariance: [[1, 0.8], [0.8, 1]] }
        walkers: 8
        runs: 250
      - args:
          log_target:
            variables: [v, w, x, y]
            formula: "-((v - 1)^2 + w^2 / 4 + (x + 2)^2 + 4 * y^2) / 2"
          n_steps: 15
        target:
          distribution: multivariate_normal
          mean: [1, 0, -2, 0]
          covariance: [[1, 0, 0, 0], [0, 4, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0.25]]
        walkers: 12
        runs: 110
    limits: { cpu_seconds: 60 }
    mistakes:
      no-volume-factor: Your walkers bunch together, as they do when the acceptance probability has no z^(d-1).
      power-d-instead: >-
        Your walkers spread too widely, as they do when the acceptance probability has z^d instead of z^(d-1), or
        when z is not drawn from g.
      every-stretch-accepted: Your walkers drift away from the target, as if every proposal were accepted.
      ensemble-never-moves: Your walkers stay where they start. Check that an accepted proposal is stored.
      no-stretch-move: >-
        Your moves are not stretches about another walker. A random walk may keep the target too, but it is not this
        sampler.
      stretch-too-wide: Your stretches go beyond the range from 1/2 to 2, as they do with an a above 2.
      stretch-too-narrow: Your stretches stop short of 1/2 and 2, as they do with an a below 2.
      stale-partners: >-
        Your walkers all move against the ensemble as it was before the step. That breaks detailed balance: use each
        partner's newest position.

  - name: scatter_draws
    kind: draws
    part: e
    points: 4
    prompt: Draws from the posterior, as a sampler, a table or a file without the burn-in, and with a `walker` or `chain` column if there are several.
    columns:
      m: the slope
      b: the intercept
      log_f: the natural logarithm of f
    mistakes:
      f-saved: The column log_f holds f. Save its natural logarithm.
      log-f-squared-saved: The column log_f holds twice ln f, as when the variance has exp(ln f) in place of f squared.
      draws-constant-scatter: These draws fit an extra scatter of f at every point. It is f times the line's height.
    known:
      - data: *data
        tolerance: { relative: 1.0e-6 }
        answer:
          m.mean: -1.00844759702
          m.sd: 0.080697032724
          m.2.5%: -1.16723410457
          m.median: -1.00849567893
          m.97.5%: -0.849389043401
          b.mean: 4.55174260839
          b.sd: 0.368265762828
          b.2.5%: 3.82657883308
          b.median: 4.55177199022
          b.97.5%: 5.27675422728
          log_f.mean: -0.763420155772
          log_f.sd: 0.158168404808
          log_f.2.5%: -1.05364702198
          log_f.median: -0.770419576407
          log_f.97.5%: -0.433069182849
      - { data: *data, answer: { correlation: -0.988370855466 } }

  - name: scatter_slope_percentiles
    kind: value
    part: e
    points: 1
    prompt: The 16th, 50th and 84th percentiles of $m$. An effective sample size of 1,000 is enough for these tasks.
    returns: &three { type: vector, length: 3, entries: [["16", lower], ["50", median], ["84", upper]] }
    tolerance: { absolute: 0.025 }
    mistakes:
      slope-from-least-squares: These come from the least-squares fit, which trusts the error bars.
      slope-95-percent: These are the ends of the 95% interval. The 16th and 84th percentiles enclose 68%.
    known:
      [
        {
          answer: [-1.08771374654, -1.00849567893, -0.929180864057],
          tolerance: &digits { relative: 1.0e-6 },
          data: *data,
        },
      ]

  - name: scatter_intercept_percentiles
    kind: value
    part: e
    points: 1
    prompt: The same percentiles of $b$.
    returns: *three
    tolerance: { absolute: 0.11 }
    mistakes:
      intercept-from-least-squares: These come from the least-squares fit, which trusts the error bars.
    known: [{ answer: [4.18979393038, 4.55177199022, 4.91368091144], tolerance: *digits, data: *data }]

  - name: scatter_log_f_percentiles
    kind: value
    part: e
    points: 1
    prompt: The same percentiles of $\ln f$.
    returns: *three
    tolerance: { absolute: 0.05 }
    mistakes:
      percentiles-of-f: These are the percentiles of f. Give those of its natural logarithm.
    known: [{ answer: [-0.919345084947, -0.770419576407, -0.607880808178], tolerance: *digits, data: *data }]

  - name: scatter_versus_least_squares
    kind: choice
    part: e
    points: 1
    prompt: The posterior for $m$ is several times wider than the standard error in (a). Why?
    options:
      a:
        text: Successive states of the chain are correlated, which widens their histogram.
        why_not: Autocorrelation makes a histogram noisier. It does not change the distribution that it tends to.
      b:
        text: The prior on $m$ is broad, and the posterior inherits some of its width.
        why_not: Least squares amounts to a flat prior with no limits at all, which is broader still.
      c:
        text: The posterior marginalises over $b$, while least squares holds it fixed.
        why_not: The standard errors in (a) come from the inverse of the whole matrix, so they let b vary too.
      d:
        text: Least squares credits the points with more precision than they have.
    known: [{ answer: d }]

  - name: scatter_corner_plot
    kind: figure
    part: e
    points: 2
    optional: true
    prompt: Make a corner plot of the posterior of $m$, $b$ and $\ln f$.
    model_answer: >-
      Each marginal has one peak, and is close to normal. The slope and the intercept lie along a thin ridge that
      slopes down, and $\ln f$ is only weakly correlated with either.
    rubric:
      - { points: 1, text: "It shows all three marginals and all three pairs, without the burn-in." }
      - { points: 1, text: "The axes are labelled." }

  - name: scatter_fit_explained
    kind: text
    part: e
    points: 3
    optional: true
    prompt: Explain the whole analysis to a classmate, in a paragraph or two.
    model_answer: >-
      Least squares trusts error bars that are too small, and so is overconfident. The full model adds a variance
      $f^2 \mu_i^2$, and the term $\ln v_i$ in the likelihood stops $f$ from growing without limit. The walkers
      draw from the likelihood times the prior. Once the burn-in is dropped, percentiles of one parameter's draws
      summarise it with the others marginalised, so its interval allows for not knowing $f$.
    rubric:
      - { points: 1, text: "Explains the model, and the part that $f$ plays." }
      - { points: 1, text: "Explains what the sampler draws from, and how the run is checked." }
      - { points: 1, text: "Explains how the draws give marginal intervals." }
