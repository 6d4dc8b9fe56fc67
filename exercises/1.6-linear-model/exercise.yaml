# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The Gaussian linear model
statement: |
  A vector $y$ of $d$ measurements depends on $n$ parameters $\theta$ through $y = F \theta + \epsilon$. The
  design matrix $F$ is known, with $d$ rows and $n$ columns. The errors $\epsilon_i$ are independent and normal,
  with mean zero and known standard deviations $\tau_i$. With $A_{ij} = F_{ij} / \tau_i$ and $b_i = y_i / \tau_i$,
  $$p(y | \theta) = \frac{\exp(-(b - A \theta)^T (b - A \theta) / 2)}{(2 \pi)^{d/2} \prod_i \tau_i}.$$

  1. Find the vector $\theta_0$, the matrix $L$ and the number $L_0$ that put this in the form
     $$p(y | \theta) = L_0 \exp(-(\theta - \theta_0)^T L (\theta - \theta_0) / 2).$$
  2. Give $\theta$ a normal prior with mean zero and precision matrix $P$, the inverse of its covariance. Show
     that the posterior is normal, and find its mean and covariance.
  3. Find the evidence $p(y) = \int p(y | \theta) p(\theta) d\theta$. Over all $x$, the integral of
     $\exp(-(x - m)^T S^{-1} (x - m) / 2)$ is $\sqrt{\det(2 \pi S)}$.
  4. Fit the line $y = \theta_1 + \theta_2 x$ to the ten simulated points in `LinearModel.txt`, whose columns are
     $x$ and $y$. Every $\tau_i$ is 0.1, and $P$ is 0.01 times the identity.

     **(a)** Find the posterior, and plot its joint 1, 2 and 3 sigma regions. These hold 68.27%, 95.45% and 99.73%.

     **(b)** Write a Metropolis sampler. Plot equally weighted draws from the posterior, and both marginals.

     **(c)** Compare the sampler's credible intervals with the exact ones.
data: [LinearModel.txt]
hints:
  - Expand the exponent in powers of $\theta$ and complete the square. The quadratic term gives $L$, and the linear term then gives $\theta_0$.
  - The prior adds one more quadratic term to the exponent, and no linear one.
  - The evidence is what remains after completing the square, times a Gaussian integral. Keep every determinant and every $2 \pi$.
  - In two dimensions, the exponent's $\Delta\chi^2$ follows a $\chi^2$ distribution with two degrees of freedom.
  - When the sampler rejects a proposal, it records the current state again.
tasks:
  - name: linear_likelihood_form
    kind: function
    part: 1
    points: 3
    prompt: $\theta_0$, $L$ and $\ln L_0$. The columns of the design are linearly independent.
    sizes: &sizes
      d: { min: 4, max: 12 }
      n: { min: 2, max: 3 }
    parameters:
      design: &design { type: matrix, rows: d, columns: n, of: { type: real, min: -3, max: 3 }, about: F }
      y: &y { type: vector, length: d, of: { type: real, min: -5, max: 5 } }
      noise_sd:
        &noise { type: vector, length: d, of: { type: real, min: 0.3, max: 3, scale: log }, about: tau }
    returns:
      type: record
      fields:
        theta0: { type: vector, length: n, also: [mle, theta_hat] }
        fisher: { type: matrix, rows: n, columns: n, about: L, also: [L, precision] }
        log_peak: { type: real, about: ln L0, also: [log_L0, ln_L0] }
    tolerance: &tolerance { absolute: 1e-6, relative: 1e-5 }
    edge_cases:
      - { design: [[1, 0], [1, 1], [1, 2], [1, 3]], y: [1, 2, 2, 4], noise_sd: [1, 2, 0.5, 1] }
    mistakes:
      fit-unweighted: This is ordinary least squares. Divide each row of the design, and each y, by its error first.
      fisher-inverted: The matrix returned is the covariance. L is its inverse.
      peak-not-normalised: ln L0 is more than minus half the least chi-squared. Keep the factor in front of the exponential.
    known:
      - args: { design: [[1, 0], [1, 1], [1, 2]], y: [1, 2, 5], noise_sd: [1, 0.5, 2] }
        answer: { theta0: [0.666666666667, 1.5], fisher: [[5.25, 4.5], [4.5, 5]], log_peak: -3.09014893295 }

  - name: linear_posterior
    kind: function
    part: 2
    points: 4
    prompt: The posterior mean and covariance of $\theta$.
    sizes: *sizes
    parameters: &with_prior
      design: *design
      y: *y
      noise_sd: *noise
      prior_precision: { type: matrix, rows: n, columns: n, about: "P, symmetric and positive definite" }
    returns:
      type: record
      fields:
        mean: { type: vector, length: n }
        covariance: { type: matrix, rows: n, columns: n }
    tolerance: *tolerance
    edge_cases: &prior_edge_cases
      - {
          design: [[1, 0], [1, 1], [1, 2], [1, 3]],
          y: [1, 2, 2, 4],
          noise_sd: [1, 2, 0.5, 1],
          prior_precision: [[2, 0], [0, 4]],
        }
    mistakes:
      precision-read-as-covariance: The last argument is already a precision. Do not invert it before adding it.
      mean-not-shrunk: The mean returned is the maximum-likelihood estimate. The prior pulls it towards zero.
      returns-precision: The matrix returned is the posterior's precision. Return its inverse.
      noise-read-as-variance: The noise is given as standard deviations, so each point's weight is one over its square.
    known:
      - args:
          {
            design: [[1, 0], [1, 1], [1, 2]],
            y: [1, 2, 5],
            noise_sd: [1, 0.5, 2],
            prior_precision: [[2, 0.5], [0.5, 1]],
          }
        answer:
          {
            mean: [0.486486486486, 1.34459459459],
            covariance: [[0.324324324324, -0.27027027027], [-0.27027027027, 0.391891891892]],
          }

  - name: linear_log_evidence
    kind: function
    part: 3
    points: 4
    prompt: $\ln p(y)$, with every normalising constant kept.
    sizes: *sizes
    parameters: *with_prior
    tolerance: *tolerance
    edge_cases: *prior_edge_cases
    mistakes:
      peak-for-evidence: This is the greatest log likelihood. The evidence averages the likelihood over the prior.
      determinants-omitted: The ratio of the prior's and the posterior's determinants, the Occam factor, is missing.
      noise-constant-omitted: The likelihood's normalising constant, with its 2 pi and the errors, is missing.
    known:
      - args:
          {
            design: [[1, 0], [1, 1], [1, 2]],
            y: [1, 2, 5],
            noise_sd: [1, 0.5, 2],
            prior_precision: [[2, 0.5], [0.5, 1]],
          }
        answer: -6.00852820682

  - name: line_posterior_mean
    kind: value
    part: 4a
    points: 1
    prompt: The posterior means of the intercept $\theta_1$ and the slope $\theta_2$, to five significant figures.
    returns:
      &pair {
        type: record,
        fields:
          { intercept: { type: real, also: [theta1] }, slope: { type: real, also: [theta2, gradient] } },
      }
    figures: 5
    mistakes:
      best-fit-for-mean: This is the maximum-likelihood estimate. The prior is weak, but shows in five figures.
      prior-sd-of-a-tenth: This takes 0.01 to be the prior's variance. It is the precision.
    known:
      - answer: { intercept: -0.0100831715188, slope: 1.30247666141 }
        data: { LinearModel.txt: 297e57269864a9de94d36d73502034bbdc15edd9a1daa0ad42bb9acc658701c9 }
      - answer: { intercept: -0.013457073704, slope: 1.33102003625 }
        data: { LinearModel.txt: 3c74d3b126ff08a5d62c3c6e39510e710517b511799ca6190fbec0f9c2dd6dc8 }

  - name: line_posterior_spread
    kind: value
    part: 4a
    points: 1
    prompt: The posterior standard deviations of the intercept and the slope, and their correlation.
    returns:
      type: record
      fields:
        {
          intercept_sd: { type: real, also: [theta1_sd] },
          slope_sd: { type: real, also: [theta2_sd] },
          correlation: { type: real },
        }
    mistakes:
      variances-for-sds: The first two are variances. Take their square roots.
      conditional-sds: These errors come from the precision's diagonal, and hold the other parameter fixed. Invert the whole matrix first.
    known:
      - answer: { intercept_sd: 0.0707423806178, slope_sd: 0.110195043294, correlation: -0.894528487009 }
        data: { LinearModel.txt: 297e57269864a9de94d36d73502034bbdc15edd9a1daa0ad42bb9acc658701c9 }
      - answer: { intercept_sd: 0.0790934236886, slope_sd: 0.127103827702, correlation: -0.916596512024 }
        data: { LinearModel.txt: 3c74d3b126ff08a5d62c3c6e39510e710517b511799ca6190fbec0f9c2dd6dc8 }

  - name: line_log_evidence
    kind: value
    part: 4a
    points: 1
    prompt: $\ln p(y)$ for the straight line.
    mistakes:
      line-peak-for-evidence: This is the greatest log likelihood, with no Occam factor.
      line-precision-as-covariance: This takes 0.01 to be the prior's variance. It is the precision.
    known:
      - answer: 0.973153728909
        data: { LinearModel.txt: 297e57269864a9de94d36d73502034bbdc15edd9a1daa0ad42bb9acc658701c9 }
      - answer: -0.680546467139
        data: { LinearModel.txt: 3c74d3b126ff08a5d62c3c6e39510e710517b511799ca6190fbec0f9c2dd6dc8 }

  - name: line_contour_levels
    kind: value
    part: 4a
    points: 1
    prompt: The values of $\Delta\chi^2 = -2 \ln(p / p_{max})$ on the joint 1, 2 and 3 sigma contours.
    returns: { type: vector, length: 3 }
    mistakes:
      one-dimensional-levels: These are the levels for one parameter. In two dimensions the same contours hold less probability.
      drop-in-log-density: These are falls in ln p. Delta chi-squared is twice that.
    known: [{ answer: [2.2957489289, 6.18007430624, 11.8291580819] }]

  - name: metropolis
    kind: chain
    part: 4b
    points: 4
    prompt: >-
      Random-walk Metropolis, for any number of parameters. Each step proposes to move all of them at once, by
      independent normal draws of standard deviation `step_size`. Return one row for each step: the state after
      it, with or without `x0` first. Leave out burn-in, thinning and tuning, and set no seed inside the function.
    parameters:
      log_target:
        {
          type: function,
          about: "the log density of a point up to a constant, or minus infinity outside the support",
        }
      x0: { type: vector, about: the starting point }
      n_steps: { type: integer }
      step_size: { type: real }
    returns: { type: matrix, rows: n_steps }
    settings:
      # Correlated, like the line's posterior. Wide steps are often rejected, which shows what a chain does then.
      - args:
          log_target: { variables: [u, v], formula: "-(u^2 + 0.8 * u * (v - 1) + (v - 1)^2 / 4) / 0.72" }
          n_steps: 10
          step_size: 1.8
        target: { distribution: multivariate_normal, mean: [0, 1], covariance: [[1, -1.6], [-1.6, 4]] }
        runs: 1200
      # Densest at an edge, as under a uniform prior that cuts the likelihood.
      - args:
          log_target:
            { variables: [u, v], formula: "-3 * u - 2 * v", support: { u: { min: 0 }, v: { min: 0 } } }
          n_steps: 10
          step_size: 0.4
        target:
          distribution: independent
          of: [{ distribution: exponential, rate: 3 }, { distribution: exponential, rate: 2 }]
        runs: 800
      - args:
          log_target: { variables: [u, v, w], formula: "-(u^2 + v^2 + w^2) / 2" }
          x0: [5, -6, 1]
          n_steps: 30
          step_size: 0.7
        runs: 60
    limits: { cpu_seconds: 60 }
    mistakes:
      ratio-upside-down: Your chain prefers to go downhill, as if the current density were on top of the ratio. The proposal's goes there.
      uniform-against-log-ratio: Your chain behaves as if a uniform number were compared with a difference of logarithms. Take its logarithm too.
      rejections-not-recorded: Your chain seems to record only accepted moves. After a rejection, record the current state again.
      proposes-until-accepted: Your chain seems to propose again until a move is accepted. A rejection uses up its step.
      compares-with-start: Your chain behaves as if each proposal were compared with x0. Update the stored density when you accept.
      compares-with-last-proposal: Your chain behaves as if the stored density were replaced after a rejection too. It must stay that of the current state.
      step-size-squared: Your steps look as if their standard deviation were step_size squared. It is step_size itself.
      one-draw-for-all: Your proposals seem to add the same number to every coordinate. Each needs a draw of its own.
      redraws-outside-support: Your chain seems to propose again when it falls outside the support. Reject that proposal, or the edges are visited too seldom.
      stays-at-start: Your chain never leaves x0. Check that an accepted proposal becomes the state, and that each row is a copy.

  - name: line_draws
    kind: draws
    part: 4b
    points: 3
    prompt: >-
      Draws from the line's posterior, as a table or a file without the burn-in, and with a `chain` column if there are several chains.
    columns:
      theta1: the intercept
      theta2: the slope
    mistakes:
      line-columns-swapped: The columns are the wrong way round. theta1 is the intercept.
      line-noise-as-variance: These draws fit a noise variance of 0.1. That is the standard deviation.
      line-half-omitted: These draws are too narrow, as if the log likelihood were minus chi-squared. It is half of that.
      line-tight-prior: These draws fit a prior variance of 0.01. That is the precision.
    known:
      - answer:
          theta1.mean: -0.0100831715188
          theta1.sd: 0.0707423806178
          theta2.mean: 1.30247666141
          theta2.sd: 0.110195043294
        tolerance: { relative: 1e-5 }
        data: { LinearModel.txt: 297e57269864a9de94d36d73502034bbdc15edd9a1daa0ad42bb9acc658701c9 }
      - answer:
          theta1.mean: -0.013457073704
          theta1.sd: 0.0790934236886
          theta2.mean: 1.33102003625
          theta2.sd: 0.127103827702
        tolerance: { relative: 1e-5 }
        data: { LinearModel.txt: 3c74d3b126ff08a5d62c3c6e39510e710517b511799ca6190fbec0f9c2dd6dc8 }

  - name: line_slope_interval
    kind: value
    part: 4c
    points: 1
    prompt: The exact equal-tailed 95% interval of $\theta_2$, to compare with your draws. Be within 0.002.
    returns: &interval { type: record, fields: { lower: { type: real }, upper: { type: real } } }
    tolerance: { absolute: 0.002 }
    mistakes:
      slope-joint-extent: This is the extent of the joint 95% contour, which is wider than the marginal interval.
      slope-two-sds: This is two standard deviations each way, which holds 95.45%.
    known:
      - answer: { lower: 1.08649834528, upper: 1.51845497754 }
        data: { LinearModel.txt: 297e57269864a9de94d36d73502034bbdc15edd9a1daa0ad42bb9acc658701c9 }
      - answer: { lower: 1.08190111165, upper: 1.58013896084 }
        data: { LinearModel.txt: 3c74d3b126ff08a5d62c3c6e39510e710517b511799ca6190fbec0f9c2dd6dc8 }

  - name: line_intercept_interval
    kind: value
    part: 4c
    points: 1
    prompt: The same for $\theta_1$.
    returns: *interval
    tolerance: { absolute: 0.002 }
    mistakes:
      intercept-joint-extent: This is the extent of the joint 95% contour, which is wider than the marginal interval.
      intercept-slope-held-fixed: This holds the slope at its best value. The marginal lets it vary.
    known:
      - answer: { lower: -0.14873568971, upper: 0.128569346673 }
        data: { LinearModel.txt: 297e57269864a9de94d36d73502034bbdc15edd9a1daa0ad42bb9acc658701c9 }
      - answer: { lower: -0.168477335548, upper: 0.14156318814 }
        data: { LinearModel.txt: 3c74d3b126ff08a5d62c3c6e39510e710517b511799ca6190fbec0f9c2dd6dc8 }

  - name: line_mcmc_agreement
    kind: choice
    part: 4c
    points: 1
    prompt: How should the intervals from a correct sampler compare with the exact ones?
    options:
      a:
        text: They are wider, by the size of the proposal's step.
        why_not: The step size changes how fast the chain mixes, not the distribution that it draws from.
      b:
        text: They agree, within an error that falls as one over the root of the effective sample size.
        also: ["They agree, within an error that falls as the root of the effective sample size."]
      c:
        text: They agree only once repeated states are removed.
        why_not: The repeats are how the chain gives more weight to more probable places.
      d:
        text: They are narrower, since successive draws are correlated.
        why_not: Correlation makes a long chain's estimates noisier, but does not bias them.
    known: [{ answer: b }]

  - name: linear_posterior_proof
    kind: text
    part: 2
    points: 3
    optional: true
    prompt: Show that the posterior is normal.
    model_answer: >-
      Up to a constant, $-2 \ln p(\theta | y) = (\theta - \theta_0)^T L (\theta - \theta_0) + \theta^T P
      \theta$. Expanding gives $\theta^T (L + P) \theta - 2 \theta^T L \theta_0$ and a constant. With $m = (L +
      P)^{-1} L \theta_0$, that is $(\theta - m)^T (L + P) (\theta - m)$ and another constant. Since $L +
      P$ is positive definite, this is a normal density with mean $m$ and covariance $(L + P)^{-1}$.
    rubric:
      - { points: 1, text: "Multiplies the likelihood by the prior, and collects the terms of the exponent." }
      - { points: 1, text: "Completes the square correctly." }
      - { points: 1, text: "Reads the mean and the covariance from the result." }

  - name: line_regions_plot
    kind: figure
    part: 4a
    points: 3
    optional: true
    prompt: Plot the joint 1, 2 and 3 sigma regions of $\theta_1$ and $\theta_2$.
    model_answer: >-
      Three concentric ellipses of one shape about the posterior mean, tilted as the posterior correlation says,
      at $\Delta\chi^2$ = 2.30, 6.18 and 11.83.
    rubric:
      - { points: 1, text: "The ellipses have the right centre and tilt." }
      - { points: 1, text: "The levels are those for two parameters, and not 1, 4 and 9." }
      - { points: 1, text: "The axes are labelled." }

  - name: line_sampler_plot
    kind: figure
    part: 4b
    points: 2
    optional: true
    prompt: Plot your sampler's draws, and the marginal posterior of each parameter.
    model_answer: >-
      The draws fill the ellipses of part (a), with no trail from the starting point. Both marginals are normal.
    rubric:
      - { points: 1, text: "The draws cover the exact posterior, and the burn-in is left out." }
      - { points: 1, text: "Both marginals are shown, with labelled axes." }

  - name: line_intervals_comparison
    kind: text
    part: 4c
    points: 2
    optional: true
    prompt: Give your sampler's credible intervals beside the exact ones, and comment.
    model_answer: >-
      The ends of the sampled intervals are percentiles of the draws. They should match the exact ones to within
      Monte Carlo error: about 5% of a posterior standard deviation for a 68% interval, at an effective sample
      size of 1,000.
    rubric:
      - { points: 1, text: "Gives sampled and exact intervals for both parameters, at the same level." }
      - { points: 1, text: "Judges the differences against the Monte Carlo error." }
