title: The Olympic long jump
given:
  origin: the
  jumps: |-
    7.185, 7.340, 7.200, 7.480, 7.600, 7.150, 7.445, 7.730, 7.640,
          8.060, 7.825, 7.570, 7.830, 8.120, 8.070, 8.900, 8.240, 8.350,
          8.540, 8.540, 8.720, 8.670, 8.500, 8.550, 8.590, 8.370
statement: |
  These are {{origin}} winning distances, in metres, of the men's long jump at 26 Olympic games.

  ```
  year: 1900, 1904, 1906, 1908, 1912, 1920, 1924, 1928, 1932,
        1936, 1948, 1952, 1956, 1960, 1964, 1968, 1972, 1976,
        1980, 1984, 1988, 1992, 1996, 2000, 2004, 2008
  jump: {{jumps}}
  ```

  Model them as $\text{jump} = \beta_0 + \beta_1 \, \text{year} + \epsilon$, with independent errors
  $\epsilon \sim N(0, \sigma^2)$. The priors are independent. Each of $\beta_0$ and $\beta_1$ is normal with mean 0 and
  precision 0.001, which is a variance of 1000. The precision $\tau = 1 / \sigma^2$ is gamma with shape 0.1 and rate 0.1.

  **(a)** Draw from the posterior with any tool, such as Stan or a sampler of your own. Look at the traces, the
  marginals and their summaries, the autocorrelation, the effective sample size and the Gelman-Rubin statistic.

  **(b)** Subtract the mean of the 26 years from each, and fit again. The same priors now apply to the new
  coefficients.

  **(c)** Keep the years centred, and make the fit robust: let $\epsilon / \sigma$ follow Student's $t$ with $\nu$
  degrees of freedom, so that $\sigma$ is a scale and no longer the standard deviation. First fix $\nu = 3$. Then give
  $\nu > 0$ a gamma prior with shape 2 and rate 0.1. The other priors stay as they are. What changes?

  Give each set of draws as a fit, a table or a file, without the burn-in, and with a `chain` column if there are several chains. Aim for
  an effective sample size of 1,000 in each column; under 400 is too few. The HTML report plots your traces, marginals
  and autocorrelations.
hints:
  - Check what your tool's distributions take. A normal may want a standard deviation or a precision, and a gamma a rate or a scale.
  - Sample the precision, which is what has the prior, and work out sigma from each draw.
  - If your sampler mixes slowly in (a), look at the draws of each pair of parameters, or try the sampler of the next hint.
  - With normal errors, the two coefficients are jointly normal given the precision, and the precision is gamma given them. That is a Gibbs sampler.
tasks:
  - name: long_jump_raw_draws
    kind: draws
    part: a
    points: 3
    prompt: Draws from the posterior, with the years as they stand.
    columns: &columns
      beta0: the intercept
      beta1: the slope, in metres a year
      sigma: the scale of the errors, in metres
    mistakes:
      years-centred: These draws fit the centred years. In (a), the intercept belongs to the year 0.
      raw-variance-saved: The column sigma holds the variance. Save its square root.
      raw-precision-saved: The column sigma holds the precision. Save one over its square root.
      raw-prior-on-inverse-sd: These draws fit a gamma prior on 1 / sigma. It belongs on the precision, 1 / sigma^2.
    known:
      - tolerance: { relative: 1.0e-6 }
        answer:
          beta0.mean: -19.3104489093
          beta0.sd: 2.981552342
          beta0.2.5%: -25.1797651227
          beta0.median: -19.317766978
          beta0.97.5%: -13.398654026
          beta1.mean: 0.0139770951505
          beta1.sd: 0.00152522432428
          beta1.2.5%: 0.0109528957288
          beta1.median: 0.0139808381796
          beta1.97.5%: 0.0169795676769
          sigma.mean: 0.261534467943
          sigma.sd: 0.0394536689738
          sigma.2.5%: 0.197996705767
          sigma.median: 0.256878244484
          sigma.97.5%: 0.351828086054

  - name: long_jump_slope
    kind: value
    part: a
    points: 1
    prompt: The posterior mean and standard deviation of $\beta_1$, in millimetres a year, to within 0.4.
    returns:
      type: record
      fields:
        mean: { type: real }
        sd: { type: real }
    tolerance: { absolute: 0.4 }
    mistakes:
      slope-in-metres: These are in metres a year. The task asks for millimetres.
      error-of-the-mean: >-
        The second number is far too small, as the Monte Carlo error of the mean would be. Give the standard deviation
        of the draws themselves.
    known:
      - { answer: { mean: 13.9770951505, sd: 1.52522432428 }, tolerance: { relative: 1.0e-6 } }

  - name: chain_autocorrelation
    kind: function
    part: a
    points: 2
    prompt: >-
      The autocorrelation of a chain at one lag $k$: the sum of $(x_t - \bar{x})(x_{t + k} - \bar{x})$ over all such pairs,
      divided by the same sum at lag 0. Here $\bar{x}$ is the mean of the whole chain.
    sizes:
      n: { min: 6, max: 30 }
    parameters:
      chain: { type: vector, length: n, of: { type: real, min: -5, max: 5 }, about: the draws in order }
      lag: { type: integer, min: 0, max: 4 }
    tolerance: { absolute: 1.0e-8, relative: 1.0e-6 }
    edge_cases:
      - { chain: [1, 2, 3, 4, 5, 0], lag: 0 }
      - { chain: [1, -1, 1, -1, 1, -1], lag: 1 }
    mistakes:
      mean-not-removed: The mean has not been subtracted from the draws.
      autocovariance-returned: This is the autocovariance. Divide it by its value at lag 0.
      wrapped-around: This pairs the end of the chain with its start, as an FFT does unless the chain is padded with zeros.
      averaged-over-pairs: This divides each sum by its own number of terms. The task takes the ratio of the two plain sums.
    known:
      - { args: { chain: [1, 2, 3, 4, 5, 0], lag: 1 }, answer: -0.0714285714286 }
      - { args: { chain: [1, -1, 1, -1, 1, -1], lag: 2 }, answer: 0.666666666667 }

  - name: geometric_chain_ess
    kind: formula
    part: a
    points: 2
    prompt: >-
      A chain of $n$ draws has the autocorrelation $r^k$ at lag $k$. Its effective sample size is the number of
      independent draws whose mean would be as precise. Give it for large $n$, keeping only the term proportional to
      $n$, in `n` and `r`.
    symbols:
      n: { type: integer, min: 1000, max: 100000 }
      r: { type: real, min: 0.05, max: 0.95 }
    mistakes:
      lags-counted-once: Each lag counts twice in the variance of the mean, once forwards and once backwards.
      time-multiplied: Correlated draws are worth fewer independent ones, not more. Divide by the autocorrelation time.
      lag-zero-counted-again: The sum that is doubled starts at lag 1. Lag 0 counts just once.
    known:
      - { args: { n: 4000, r: 0.6 }, answer: 1000 }

  - name: gelman_rubin
    kind: function
    part: a
    points: 3
    prompt: >-
      The classic Gelman-Rubin statistic of $m$ chains of $n$ draws, $\sqrt{((n - 1) W + B) / (n W)}$. $W$ is the mean
      of the chains' variances, and $B$ is $n$ times the variance of their means. Every variance divides by one less than
      its number of terms. Do not split the chains.
    sizes:
      m: { min: 2, max: 4 }
      n: { min: 3, max: 12 }
    parameters:
      chains:
        {
          type: matrix,
          rows: m,
          columns: n,
          of: { type: real, min: -5, max: 5 },
          about: one row for each chain,
        }
    tolerance: { absolute: 1.0e-8, relative: 1.0e-6 }
    edge_cases:
      - { chains: [[0, 1, 2], [0, 1, 2]] }
      - { chains: [[0, 1, 2], [2, 3, 4]] }
    mistakes:
      root-left-out: This is the ratio of the variances. Take its square root.
      between-not-scaled: B is n times the variance of the chains' means. That factor is missing.
      population-variances: The variances divide by their number of terms, as NumPy's do unless given ddof=1.
      chains-as-columns: This takes each column for a chain. Each row is one.
    known:
      - { args: { chains: [[0, 1, 2], [2, 3, 4]] }, answer: 1.632993161855 }

  - name: long_jump_slow_mixing
    kind: choice
    part: a
    points: 1
    prompt: A sampler that updates one coefficient at a time mixes very slowly in (a). Why?
    options:
      a:
        text: The priors are so wide that the posterior is nearly improper.
        why_not: With 26 points, the likelihood alone confines all three parameters.
      b:
        text: The posterior is a thin ridge, since a steeper line needs a lower intercept at the distant year 0.
      c:
        text: The posterior has two peaks, one that fits the jump of 1968 and one that ignores it.
        why_not: Given sigma, normal errors and normal priors make the coefficients normal, with a single peak.
      d:
        text: The slope is far smaller than the intercept, and no such sampler copes with different scales.
        why_not: Each coefficient can have a step of its own size, and a Gibbs sampler needs none.
    known:
      - answer: b

  - name: long_jump_draws
    kind: draws
    part: b
    points: 4
    prompt: Draws from the posterior, with the years centred on their mean.
    columns: *columns
    mistakes:
      years-not-centred: These draws fit the years as they stand. Subtract their mean first.
      centred-on-1950: These draws fit years counted from 1950. Subtract the mean of the 26 years.
      years-standardised: The slope is that of years divided by their standard deviation. Only subtract the mean.
      variance-saved: The column sigma holds the variance. Save its square root.
      precision-saved: The column sigma holds the precision. Save one over its square root.
      prior-on-inverse-sd: These draws fit a gamma prior on 1 / sigma. It belongs on the precision, 1 / sigma^2.
      gamma-scale-for-rate: These draws fit a gamma prior whose scale is 0.1. That is its rate, so its scale is 10.
      jacobian-left-out: >-
        These draws fit a sampler that moves in sigma, but uses the precision's prior density as it stands. A change
        of variables needs its Jacobian.
      prior-precision-as-sd: >-
        These draws fit priors of standard deviation 0.001, which pin the line to zero. That number is a precision.
    known:
      - tolerance: { relative: 1.0e-6 }
        answer:
          beta0.mean: 8.00824767748
          beta0.sd: 0.0518785020873
          beta0.2.5%: 7.90573771005
          beta0.median: 8.0082486065
          beta0.97.5%: 8.11075224878
          beta1.mean: 0.0140656552284
          beta1.sd: 0.00153267722128
          beta1.2.5%: 0.011037222328
          beta1.median: 0.0140656552298
          beta1.97.5%: 0.0170940881206
          sigma.mean: 0.261568648322
          sigma.sd: 0.039470260289
          sigma.2.5%: 0.19801056937
          sigma.median: 0.256908497597
          sigma.97.5%: 0.351905692569

  - name: long_jump_centring_effect
    kind: choice
    part: b
    points: 1
    prompt: What does centring change?
    options:
      a:
        text: The posterior is left with one peak, where the line fits better, so that $\sigma$ falls.
        why_not: The same straight lines are on offer as before. Compare sigma in your two fits.
      b:
        text: The coefficients come closer in size, and the slope becomes several times more certain.
        why_not: Compare the slope's standard deviation in your two fits.
      c:
        text: Only the speed of the sampler. Each parameter has the posterior that it had before.
        why_not: Compare the intercept in your two fits, and ask which year it belongs to.
      d:
        text: The intercept becomes the jump in a middle year, and is no longer correlated with the slope.
    known:
      - answer: d

  - name: long_jump_robust_draws
    kind: draws
    part: c
    points: 3
    prompt: Draws from the posterior, with centred years and $\nu = 3$.
    columns: *columns
    mistakes:
      errors-still-normal: These draws fit normal errors, not Student's t.
      sd-saved-for-scale: The column sigma holds the standard deviation of the errors. Save the scale of the t distribution.
      robust-prior-on-inverse-sd: These draws fit a gamma prior on 1 / sigma. It belongs on 1 / sigma^2.
      robust-years-not-centred: These draws fit the years as they stand. Keep them centred.
    known:
      - tolerance: { relative: 1.0e-6 }
        answer:
          beta0.mean: 7.99862051428
          beta0.sd: 0.0471090153323
          beta0.2.5%: 7.90575380578
          beta0.median: 7.99856569367
          beta0.97.5%: 8.09177165589
          beta1.mean: 0.0139328268186
          beta1.sd: 0.00136830334208
          beta1.2.5%: 0.0112606172833
          beta1.median: 0.0139213161493
          beta1.97.5%: 0.0166689995933
          sigma.mean: 0.208184389299
          sigma.sd: 0.0381256575622
          sigma.2.5%: 0.146836954571
          sigma.median: 0.20367375045
          sigma.97.5%: 0.295430410269

  - name: long_jump_free_nu_draws
    kind: draws
    part: c
    points: 3
    prompt: Draws from the posterior, with centred years and the gamma prior on $\nu$.
    columns:
      beta0: the intercept
      beta1: the slope, in metres a year
      sigma: the scale of the errors, in metres
      nu: the degrees of freedom
    mistakes:
      nu-not-in-likelihood: These draws fit normal errors, with nu drawn from its prior. The likelihood must use nu.
      nu-and-priors-left-out: >-
        These draws fit normal errors without the gamma prior on the precision, with nu drawn from its prior. The
        likelihood must use nu.
      nu-held-at-three: These draws fit a likelihood in which nu is still 3, with the column nu drawn from its prior.
    known:
      - tolerance: { relative: 1.0e-6 }
        answer:
          beta0.mean: 8.00278764708
          beta0.sd: 0.0501115061503
          beta0.2.5%: 7.90426461073
          beta0.median: 8.00261597954
          beta0.97.5%: 8.10228144227
          beta1.mean: 0.0139967757508
          beta1.sd: 0.00146285439224
          beta1.2.5%: 0.0111220187325
          beta1.median: 0.0139905261732
          beta1.97.5%: 0.016906075747
          sigma.mean: 0.24145045034
          sigma.sd: 0.0408984646941
          sigma.2.5%: 0.173149343564
          sigma.median: 0.237321700287
          sigma.97.5%: 0.333421874549
          nu.mean: 19.9553076328
          nu.sd: 13.5190471145
          nu.2.5%: 3.82154069984
          nu.median: 16.6495868734
          nu.97.5%: 54.5717114692

  - name: long_jump_robust_effect
    kind: choice
    part: c
    points: 1
    prompt: How do the robust fits differ from that of (b)?
    options:
      a:
        text: The line hardly moves, $\sigma$ falls, and the data say little about $\nu$.
      b:
        text: The slope falls by several standard deviations, once the jump of 1968 loses its weight.
        why_not: That jump lies near the middle year, where a point has little leverage on the slope.
      c:
        text: $\sigma$ grows to cover the heavier tails, and the line becomes much less certain.
        why_not: Heavy tails let the outliers be explained without a wide scale. Compare sigma in your fits.
      d:
        text: The line hardly moves, and the data show clearly that $\nu$ is near 3.
        why_not: Compare your draws of nu with its prior.
    known:
      - answer: a

  - name: long_jump_model
    kind: model
    part: b
    optional: true
    points: 3
    prompt: The model itself, with normal errors, for any data. Use `x` as it is given, without centring it.
    limits: { cpu_seconds: 30 }
    parameters: &model-data
      N: { type: integer, min: 1, max: 8, about: the number of games }
      x: { type: vector, length: N, of: { type: real, min: -3, max: 3 }, about: the times of the games }
      y: { type: vector, length: N, of: { type: real, min: 6, max: 10 }, about: the jumps }
    unknowns:
      beta0: &coefficient { type: real, min: -40, max: 40 }
      beta1: *coefficient
      tau: { type: real, min: 0.001, max: 30, scale: log, about: the precision }
    edge_cases: &slope-unseen
      - { N: 1, x: [0], y: [8] }
    mistakes:
      model-precision-as-sd: The coefficients' priors have a standard deviation of 0.001 here. That is their precision.
      model-variance-as-sd: The coefficients' priors have a standard deviation of 1000 here, or are left out. That is their variance.
      model-scale-for-rate: The gamma prior has a scale of 0.1 here. That is its rate, so its scale is 10.
      model-without-priors: This is the likelihood alone. Each of the three unknowns has a prior.
      model-tau-as-sd: This takes tau for the standard deviation of the errors. That is one over its square root.
      model-centres-x: This subtracts the mean of x. Use x as it is given.
    known:
      - args: { N: 3, x: [-2, 0, 1], y: [7.2, 8.1, 8.9], beta0: 8, beta1: 0.5, tau: 10 }
        answer: -14.6859930502
      - args: { N: 3, x: [-2, 0, 1], y: [7.2, 8.1, 8.9], beta0: -20, beta1: 12, tau: 0.01 }
        answer: -35.5048212176

  - name: long_jump_robust_model
    kind: model
    part: c
    optional: true
    points: 3
    prompt: The robust model itself, with the gamma prior on $\nu$, for any data. Use `x` as it is given.
    limits: { cpu_seconds: 30 }
    parameters: *model-data
    unknowns:
      beta0: *coefficient
      beta1: *coefficient
      tau: { type: real, min: 0.001, max: 30, scale: log, about: one over the square of the scale }
      nu: { type: real, min: 0.2, max: 60, scale: log, about: the degrees of freedom }
    edge_cases: *slope-unseen
    mistakes:
      robust-model-precision-as-sd: The coefficients' priors have a standard deviation of 0.001 here. That is their precision.
      robust-model-scale-for-rate: Both gamma priors have a scale of 0.1 here. That is their rate, so their scale is 10.
      robust-model-without-priors: This is the likelihood alone. Each of the four unknowns has a prior.
      robust-model-without-nu-prior: The gamma prior on nu is left out.
      robust-model-still-normal: The errors are still normal. The likelihood must use nu.
    known:
      - args: { N: 3, x: [-2, 0, 1], y: [7.2, 8.1, 8.9], beta0: 8, beta1: 0.5, tau: 10, nu: 3 }
        answer: -18.859195858
      - args: { N: 3, x: [-2, 0, 1], y: [7.2, 8.1, 8.9], beta0: -20, beta1: 12, tau: 0.01, nu: 25 }
        answer: -35.2351991508

  - name: long_jump_traces_plot
    kind: figure
    part: a
    points: 3
    optional: true
    prompt: Plot the traces, marginals and autocorrelations of your run.
    model_answer: >-
      The marginals are close to normal for the coefficients, and skewed to the right for $\sigma$. The traces and
      autocorrelations depend on the sampler: one that updates a coefficient at a time wanders slowly in both.
    rubric:
      - { points: 1, text: "There is a trace for each parameter." }
      - { points: 1, text: "There is a marginal for each parameter." }
      - { points: 1, text: "The autocorrelations are shown." }

  - name: long_jump_run_diagnosis
    kind: text
    part: a
    points: 2
    optional: true
    prompt: >-
      Give the effective sample sizes and Gelman-Rubin statistics of your own run, and say whether you trust it.
    model_answer: >-
      The figures depend on the sampler. A run can be trusted if several chains agree, with the statistic under
      about 1.01, and each effective sample size is in the hundreds or more. The coefficients usually mix worst,
      as they are almost perfectly anticorrelated.
    rubric:
      - { points: 1, text: "Reports both diagnostics for each parameter." }
      - { points: 1, text: "Draws a conclusion that those figures support." }
