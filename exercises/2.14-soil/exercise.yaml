title: Soil samples and two panels of experts
statement: |
  The log-concentration of a chemical in the soil of one region of the UK follows $N(\mu, \sigma^2)$. Ten independent
  measurements give

  ```
  -0.566, 3.74, 5.55, -1.90, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732
  ```

  The aim is to learn $\mu$. Except in (c) and (d), the variance is known to be $\sigma^2 = 30$.

  **(a)** Ten UK experts expect $\mu$ to be about 1, and somewhere from 0 to 2. Turn that into a conjugate prior, taking
  their range to reach two standard deviations either side of its mean, and find the posterior.

  **(b)** Five US experts expect about 5, and somewhere from 3 to 7. Read their range in the same way. Mix the two priors,
  with weights in proportion to the numbers of experts, and find the posterior.

  **(c)** Now the variance is unknown. Keep the mixture prior on $\mu$, and give the precision $\tau = 1 / \sigma^2$ an
  independent gamma prior with shape 0.1 and rate 0.1. Draw from the posterior, and summarise $\mu$.

  **(d)** Under the posterior of (c), how probable is $\mu < 1$? How probable is it that at least one of five further
  measurements is negative?

  **(e)** Go back to $\sigma^2 = 30$, and make the weight a parameter: $p(\mu \mid w) = w \, p_{UK}(\mu) + (1 - w) \, p_{US}(\mu)$,
  with $w$ uniform on $(0, 1)$. Find the joint posterior of $\mu$ and $w$, and both marginals. These have closed forms.
hints:
  - A normal prior is conjugate to a normal mean. Precisions add, and the ten measurements count as their mean, with a tenth of the variance.
  - Under a mixture prior, update each component on its own. Then multiply its weight by the density that it predicted for the sample mean.
  - In (c), $\mu$ has a small second peak. Make sure that your chains visit it many times. A Gibbs sampler can draw $\mu$ from the mixture of (b).
  - In (d), the five measurements share one $\mu$ and one $\sigma$. Find the probability for each draw, and only then average.
  - In (e), integrating over either parameter is easy, since the prior is linear in $w$.
tasks:
  - name: soil_uk_prior
    kind: value
    part: a
    points: 1
    prompt: The mean and standard deviation of the UK experts' prior.
    returns: &normal
      type: record
      fields:
        mean: { type: real }
        sd: { type: real }
    mistakes:
      range-as-one-sd: This puts the ends of the range one standard deviation from the mean, not two.
      prior-variance-given: The second number is the variance. Give the standard deviation.
    known:
      - answer: { mean: 1, sd: 0.5 }

  - name: soil_prior_reason
    kind: choice
    part: a
    points: 1
    prompt: Why is that prior a fair reading of the experts?
    options:
      a:
        text: It rules out every value that they did not mention.
        why_not: A conjugate prior for a normal mean gives some probability to every value.
      b:
        text: The data are normal, so the prior of their mean has to be normal too.
        why_not: Any prior may go with a normal likelihood. A conjugate one is only a convenience.
      c:
        text: It peaks at their guess and puts about 95% in their range, yet lets strong data overrule them.
      d:
        text: It is so wide that the data decide the posterior almost alone.
        why_not: Compare its standard deviation with the standard error of the sample mean.
    known:
      - answer: c

  - name: soil_uk_posterior
    kind: value
    part: a
    points: 1
    prompt: The posterior mean and standard deviation of $\mu$.
    returns: *normal
    mistakes:
      posterior-variance-given: The second number is the variance. Give the standard deviation.
      thirty-as-sd: This takes 30 for the standard deviation of a measurement. It is the variance.
      one-measurement: This counts the sample mean as one measurement. There are ten.
    known:
      - answer: { mean: 1.04704615385, sd: 0.480384461415 }

  - name: soil_us_component
    kind: value
    part: b
    points: 1
    prompt: The posterior is a mixture of two normals. Give the mean and standard deviation of the one from the US prior.
    returns: *normal
    mistakes:
      us-prior-not-updated: This is the US prior. The data update each component.
      us-variance-given: The second number is the variance. Give the standard deviation.
    known:
      - answer: { mean: 4.1529, sd: 0.866025403784 }

  - name: soil_uk_weight
    kind: value
    part: b
    points: 1
    prompt: The posterior weight of the component from the UK prior.
    mistakes:
      weight-not-updated: This is the prior weight. The data are evidence about which panel is right.
      panels-weighted-equally: This starts from equal weights. One panel has twice as many experts.
      prior-spread-left-out: >-
        This weighs each panel by the likelihood at its best guess. Its prediction of the sample mean also has the
        variance of its prior.
    known:
      - answer: 0.897943157293

  - name: soil_posterior_density
    kind: function
    part: b
    points: 2
    prompt: The normalised posterior density at `mu`, to 0.1%. The HTML report plots it.
    parameters:
      mu: &mu { type: real, min: -1, max: 7 }
    tolerance: &density { absolute: 1.0e-6, relative: 1.0e-3 }
    edge_cases:
      - { mu: 1 }
      - { mu: 4 }
    mistakes:
      prior-weights-kept: This updates both components, but keeps their prior weights.
      prior-density-returned: This is the prior density, which the data have yet to update.
    known:
      - { args: { mu: 1 }, answer: 0.742204683663 }
      - { args: { mu: 4 }, answer: 0.0462863423669 }

  - name: soil_draws
    kind: draws
    part: c
    points: 4
    prompt: >-
      Draws from the posterior, as a fit, a table or a file without the burn-in, and with a `chain` column if there are several chains. Aim
      for an effective sample size of 5,000 or more, which the tolerances below assume.
    columns:
      mu: the mean log-concentration
      tau: the precision
    min_ess: 1000
    mistakes:
      uk-prior-alone: >-
        These draws fit the UK prior alone. Either the US component is missing, or the chains never reach its peak.
      equal-prior-weights: These draws fit a mixture with equal weights. One panel has twice as many experts.
      sd-saved-for-precision: The column tau holds the standard deviation. Save one over its square.
      variance-saved-for-precision: The column tau holds the variance. Save its inverse.
      gamma-scale-for-rate: These draws fit a gamma prior whose scale is 0.1. That is its rate, so its scale is 10.
      priors-averaged: >-
        These draws fit a prior that averages two normal variables. A mixture averages their densities, and has two peaks.
    known:
      - answer:
          mu.mean: 1.21291701584
          mu.sd: 0.687619687139
          mu.25%: 0.823515416328
          mu.median: 1.13783140247
          mu.75%: 1.46337718632
          tau.mean: 0.0934743214782
          tau.25%: 0.0627561934984
          tau.median: 0.0872440621902
          tau.75%: 0.117428352405

  - name: soil_mu_summary
    kind: value
    part: c
    points: 1
    prompt: The posterior mean of $\mu$ to within 0.08, and its quartiles to within 0.12.
    returns:
      type: record
      fields:
        mean: { type: real, tolerance: { absolute: 0.08 } }
        lower_quartile: { type: real, also: [q1, "25"] }
        median: { type: real, also: [q2, "50"] }
        upper_quartile: { type: real, also: [q3, "75"] }
    tolerance: { absolute: 0.12 }
    mistakes:
      interval-for-quartiles: These are the ends of a 95% interval. The quartiles are the 25% and 75% points.
      summary-without-us-panel: This fits the UK prior alone, or chains that never reach the second peak.
    known:
      - answer:
          {
            mean: 1.21291701584,
            lower_quartile: 0.823515416328,
            median: 1.13783140247,
            upper_quartile: 1.46337718632,
          }
        tolerance: &quadrature { relative: 1.0e-6 }

  - name: soil_p_mu_below_1
    kind: value
    part: d
    points: 1
    prompt: The posterior probability that $\mu < 1$, to within 0.07.
    tolerance: { absolute: 0.07 }
    mistakes:
      above-for-below: This is the probability that mu is above 1.
    known:
      - { answer: 0.384197299122, tolerance: *quadrature }

  - name: any_negative_from_draws
    kind: function
    part: d
    points: 3
    prompt: >-
      Given posterior draws of $\mu$ and $\sigma$, return the probability that at least one of `k` further measurements
      is negative. Use the normal distribution function; do not simulate.
    sizes:
      n: { min: 2, max: 10 }
    parameters:
      mu: { type: vector, length: n, of: { type: real, min: -1, max: 5 }, about: the draws of the mean }
      sigma:
        {
          type: vector,
          length: n,
          of: { type: real, min: 1, max: 6 },
          about: the matching draws of the standard deviation,
        }
      k: { type: integer, min: 1, max: 8 }
    tolerance: { absolute: 1.0e-5 }
    edge_cases:
      - { mu: [0, 0], sigma: [1, 2], k: 1 }
      - { mu: [-1, 5], sigma: [1, 1], k: 4 }
    mistakes:
      means-plugged-in: This plugs in the means of the draws, and so ignores their spread. Average the probability instead.
      averaged-too-early: >-
        This averages the probability for one measurement, and then treats the k as independent. They are independent
        only given mu and sigma.
      all-negative: This is the probability that all k are negative.
    known:
      - { args: { mu: [0, 2], sigma: [1, 2], k: 3 }, answer: 0.639722441034 }

  - name: soil_p_any_negative
    kind: value
    part: d
    points: 1
    prompt: >-
      The probability that at least one of five further measurements is negative, to within 0.009. Use your function on
      your draws, or simulate 50,000 sets of five.
    tolerance: { absolute: 0.009 }
    mistakes:
      none-negative: This is the probability that none is negative.
      one-further-measurement: This is the probability for a single measurement. There are five.
      negative-without-us-panel: >-
        This is a little too high. That comes of leaving out the US panel, of plugging in the posterior means, or of
        averaging before taking the fifth power.
    known:
      - { answer: 0.881065376141, tolerance: *quadrature }

  - name: soil_joint_density
    kind: function
    part: e
    points: 3
    prompt: The normalised joint posterior density of $\mu$ and $w$, to 0.1%.
    parameters:
      mu: *mu
      w: { type: real, min: 0, max: 1, about: the weight of the UK prior }
    tolerance: *density
    edge_cases:
      - { mu: 1, w: 0 }
      - { mu: 4, w: 1 }
    mistakes:
      normalised-for-each-w: >-
        This is the posterior of mu given w, which has area 1 for every w. Normalise once, over both parameters.
      marginals-multiplied: This is the product of the two marginals, but mu and w are not independent.
      weight-of-us-prior: This gives the weight w to the US prior. It belongs to the UK one.
    known:
      - { args: { mu: 1, w: 0.9 }, answer: 1.21217095385 }
      - { args: { mu: 4, w: 0.2 }, answer: 0.134399857446 }

  - name: soil_weight_marginal
    kind: value
    part: e
    points: 1
    prompt: The marginal posterior density of $w$ at 0 and at 1, and its mean.
    returns:
      type: record
      fields:
        density_at_0: { type: real }
        density_at_1: { type: real }
        mean: { type: real }
    mistakes:
      weight-still-flat: This is the prior of w. The data favour one panel, and so say something about its weight.
      weight-mirrored: This is the posterior of the US weight, 1 - w.
    known:
      - answer: { density_at_0: 0.370423153334, density_at_1: 1.62957684667, mean: 0.604929474444 }

  - name: soil_mu_marginal
    kind: value
    part: e
    points: 1
    prompt: The mean and standard deviation of the marginal posterior of $\mu$.
    returns: *normal
    mistakes:
      weight-of-part-b: This is the posterior of (b), with its fixed weights. Integrate over w.
      spread-between-left-out: The variance of a mixture also has the spread between the means of its components.
    known:
      - answer: { mean: 1.62228624159, sd: 1.33515814068 }

  - name: soil_weight_lesson
    kind: choice
    part: e
    points: 1
    prompt: What comes of making $w$ a parameter?
    options:
      a:
        text: The data choose the best weight, so the posterior of $\mu$ is that for the most probable $w$.
        why_not: A marginal averages over w. It does not maximise.
      b:
        text: For $\mu$ it is the same as fixing $w$ at its prior mean, and $w$ itself stays very uncertain.
      c:
        text: With enough measurements from this region, the posterior of $w$ would close in on a single value.
        why_not: More data pin down mu, but that is still only one draw from the mixture.
      d:
        text: Nothing is learnt about $w$, since the likelihood does not contain it.
        why_not: The data inform mu, and mu is more probable under some weights than under others.
    known:
      - answer: b

  - name: soil_model
    kind: model
    part: c
    optional: true
    points: 3
    prompt: The model of (c) itself, for any measurements.
    limits: { cpu_seconds: 30 }
    parameters:
      N: { type: integer, min: 1, max: 10, about: the number of measurements }
      y: { type: vector, length: N, of: { type: real, min: -5, max: 10 }, about: the measurements }
    unknowns:
      mu: { type: real, min: -2, max: 9, about: the mean log-concentration }
      tau: { type: real, min: 0.001, max: 2, scale: log, about: the precision }
    # Weights of 0.67 and 0.33 pass.
    tolerance: { absolute: 0.02, relative: 0.002 }
    mistakes:
      model-without-us-panel: The prior on mu is the UK panel's alone. Mix it with the US panel's.
      model-with-equal-weights: The two panels have equal weights here. One has twice as many experts.
      model-multiplies-panels: This multiplies the panels' densities, as two statements about mu do. A mixture adds them.
      model-scale-for-rate: The gamma prior has a scale of 0.1 here. That is its rate, so its scale is 10.
      model-tau-as-sd: This takes tau for the standard deviation of a measurement. That is one over its square root.
      model-without-priors: This is the likelihood alone. Both unknowns have priors.
    known:
      - args: { N: 3, y: [-0.566, 3.74, 5.55], mu: 1, tau: 0.1 }
        answer: -8.79563321506
      - args: { N: 3, y: [-0.566, 3.74, 5.55], mu: 4.5, tau: 0.6 }
        answer: -15.9521697567
      - args: { N: 3, y: [-0.566, 3.74, 5.55], mu: 2.5, tau: 0.01 }
        answer: -12.5488316678

  - name: soil_priors_justified
    kind: text
    part: b
    points: 3
    optional: true
    prompt: >-
      Justify your priors for the two panels and their mixture. Which assumption would you question?
    model_answer: >-
      A normal prior is conjugate when the variance is known. Reading each range as two standard deviations either
      side gives $N(1, 0.5^2)$ and $N(5, 1^2)$. Weights of 2/3 and 1/3 count every expert equally. One may
      question that reading of the ranges, the independence of the experts, or whether US experts know UK soil as
      well.
    rubric:
      - { points: 1, text: "Justifies the normal form and its parameters." }
      - { points: 1, text: "Justifies the weights." }
      - { points: 1, text: "Questions an assumption, with a reason." }
