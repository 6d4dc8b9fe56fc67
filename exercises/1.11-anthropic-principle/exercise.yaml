# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The anthropic principle
statement: |
  If the cosmological constant is the energy of the vacuum, quantum field theory suggests a density that grows
  as the fourth power of a cut-off. With the cut-off at the Planck scale, it is some 120 orders of magnitude
  above what is observed.

  As in exercise 1.10, the posterior of $\Omega_\Lambda$ is normal with mean 0.7 and standard deviation 0.05,
  and $B_{01}$ is the Savage-Dickey Bayes factor of **$\Omega_\Lambda = 0$ over a free $\Omega_\Lambda$**.

  1. Let the prior be uniform from 0 to $10^{120}$ times the observed value of 0.7. Find $B_{01}$ and interpret
     it. How precise must the measurement be to overcome the Occam penalty?
  2. Galaxies, and so observers like us, could hardly form with $\Omega_\Lambda$ far above 100. Make this
     quantitative, taking observers to be equally likely for all $\Omega_\Lambda \le 100$ and impossible beyond.
     What becomes of the estimate of $\Omega_\Lambda$, and of $B_{01}$?
hints:
  - Only the prior's density at zero differs from exercise 1.10.
  - In logarithms, $B_{01}$ is an Occam term that grows with the prior's width, less a misfit that grows as the error shrinks.
  - The error appears both in the exponent and in the normalising constant, so find the break-even point numerically.
  - That observers exist is a datum like any other, with a likelihood.
tasks:
  - name: vacuum_log10_bayes_factor
    kind: value
    part: 1
    points: 1
    prompt: $\log_{10} B_{01}$, to four significant figures.
    figures: 4
    mistakes:
      range-not-scaled: The range is in units of the observed value, so its top is 0.7 times 10^120.
      natural-log: This is the natural logarithm. The task asks for base 10.
      sign-reversed: This is the free model over the one with no cosmological constant.
    known: [{ answer: 78.186178875 }]

  - name: vacuum_result_meaning
    kind: choice
    part: 1
    points: 1
    prompt: The data are those of exercise 1.10. What does the change in $B_{01}$ mean?
    options:
      a:
        text: The wider prior has moved the posterior, so that zero now fits the data.
        why_not: A flat prior leaves the posterior where it was, many standard deviations from zero.
      b:
        text: One of the two results is a slip, since the same data must give the same Bayes factor.
        why_not: A prior is part of a model, so the two exercises compare different models.
      c:
        text: This theory predicts the observed value very badly, as nearly all its prior lies elsewhere.
      d:
        text: Every theory with a cosmological constant is now ruled out.
        why_not: A Bayes factor speaks only of the two models compared, with their priors.
    known: [{ answer: c }]

  - name: vacuum_break_even_sd
    kind: value
    part: 1
    points: 1
    prompt: >-
      Keep the posterior's mean at 0.7, and shrink its standard deviation until $B_{01} = 1$. Give that standard
      deviation, within 0.5%.
    tolerance: { relative: 0.005 }
    mistakes:
      sigmas-for-sd: This is the distance from zero in standard deviations. The task asks for the standard deviation.
    known: [{ answer: 0.0296571487283 }]

  - name: lambda_break_even_sd
    kind: function
    part: 1
    points: 3
    prompt: >-
      The posterior standard deviation at which $B_{01} = 1$, for any `mean` and a uniform prior from 0 to `width`.
      Look among standard deviations smaller than `mean`, and be within 0.1%.
    parameters:
      mean: { type: real, min: 1, max: 10, about: the posterior mean }
      width: { type: real, min: 1000, max: 1e100, scale: log }
    tolerance: { absolute: 1.5e-4, relative: 1e-3 }
    runs: 30
    edge_cases:
      - { mean: 2, width: 1000 }
    mistakes:
      normalising-constant-dropped: This balances the exponent against width / mean. The normal's normalising constant depends on the sd too.
      returns-sigmas: This is mean / sd. Return the sd itself.
    known:
      - { args: { mean: 0.7, width: 1e120 }, answer: 0.0296381455219 }
      - { args: { mean: 2, width: 1000 }, answer: 0.551124786891 }

  - name: anthropic_argument
    kind: choice
    part: 2
    points: 1
    prompt: How does the anthropic argument enter the analysis?
    options:
      a:
        text: Multiply the prior by the probability of observers given $\Omega_\Lambda$, and normalise it again.
      b:
        text: Cut the prior off at 100, and keep its old height.
        why_not: What is left would not integrate to 1, so would not be a prior given that we exist.
      c:
        text: Put all the prior at 0.7, since that is where observers are known to live.
        why_not: That builds the measurement into the prior, and then uses it again.
      d:
        text: Add 100 to the error of the measurement.
        why_not: The argument is about which universes get observed, not about the instruments.
    known: [{ answer: a }]

  - name: anthropic_log10_bayes_factor
    kind: value
    part: 2
    points: 1
    prompt: $\log_{10} B_{01}$ given that observers exist, to four significant figures.
    figures: 4
    mistakes:
      cut-at-1000: This cuts the prior at 1000. The statement puts the cut at 100.
      cut-scaled: The cut is at 100 itself, not at 100 times the observed value.
      anthropic-sign-reversed: This is the free model over the one with no cosmological constant.
    known: [{ answer: -39.658919165 }]

  - name: anthropic_estimate
    kind: choice
    part: 2
    points: 1
    prompt: What does the argument do to the estimate of $\Omega_\Lambda$ in the free model?
    options:
      a:
        text: It pulls the estimate towards 50, the middle of the new range.
        why_not: A flat prior has no pull towards its middle.
      b:
        text: Nothing that matters.
      c:
        text: It shrinks the error, as the prior is so much narrower.
        why_not: Compare the new range with the width of the likelihood.
    known: [{ answer: b }]

  - name: vacuum_interpretation
    kind: text
    part: 1
    points: 2
    optional: true
    prompt: Interpret your Bayes factor in a few sentences.
    model_answer: >-
      The data lie 14 standard deviations from zero, yet the Bayes factor favours $\Omega_\Lambda = 0$
      overwhelmingly. The wide prior put only about $10^{-121}$ of its probability where the data fell, and this
      Occam penalty outweighs the misfit. Both models predict the data very badly, so the result counts against
      that prior, and is no reason to believe in zero.
    rubric:
      - { points: 1, text: "Sets the Occam penalty against the misfit of the simpler model." }
      - { points: 1, text: "Sees that the verdict comes from the prior, or that both models are poor." }
