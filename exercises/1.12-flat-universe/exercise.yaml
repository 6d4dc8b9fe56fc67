# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Is the universe flat?
statement: |
  This continues exercise 1.7, which gives the distances and the likelihoods of the supernovae, the CMB and
  BAO. The 300 simulated supernovae are again in `SNe_simulated.dat`, with $\sigma = 0.4$. "All data" means
  the three together.

  1. Give $\Omega_m$ and $\Omega_\Lambda$ independent uniform priors from 0 to 2. Find and plot their joint posterior.
  2. Find and plot the posterior of the curvature $\Omega_k = 1 - \Omega_m - \Omega_\Lambda$, normalised to
     integrate to 1. What prior on $\Omega_k$ do the priors of part 1 imply?
  3. Find the Bayes factor $B$ of **a flat universe over a curved one**, as a Savage-Dickey density
     ratio. Take the posterior from part 2 as it is, and the curved model's prior on $\Omega_k$ to be uniform
     from -1 to 1. Then vary that range, finding the posterior afresh under each prior. How does $B$ depend on it?

  A grid gives densities more easily than draws do. With draws, aim for an effective sample size of 30,000.
data: [SNe_simulated.dat]
hints:
  - On a grid, divide by the sum of the values times the area of a cell, and you have a density.
  - The density of $\Omega_k$ at a value is the integral of the joint density over $\Omega_m$, along the line with that curvature.
  - For the implied prior, ask how long that line is inside the prior's square.
  - $B$ is the posterior density of $\Omega_k$ at zero over the prior density there.
tasks:
  - name: concordance_posterior_density
    kind: value
    part: 1
    points: 1
    prompt: The joint posterior density at $\Omega_m = 0.3$ and $\Omega_\Lambda = 0.7$ from the supernovae alone, within 15%.
    tolerance: { relative: 0.15 }
    mistakes:
      relative-to-peak: This is the height relative to the peak. A density integrates to 1.
      prior-density-left-in: This is smaller by the prior's density. A constant prior cancels when you normalise.
    known:
      - answer: 7.73742862228
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: 8.43945443916
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: curvature_posterior_sn
    kind: value
    part: 2
    points: 1
    prompt: The posterior mean and standard deviation of $\Omega_k$ from the supernovae alone, each within 0.02.
    returns: &moments { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.02 }
    mistakes:
      correlation-ignored: This adds the two variances as if the densities were independent. They are strongly correlated.
      curvature-sign-reversed: The curvature is 1 minus the total density, not the total minus 1.
    known:
      - answer: { mean: -0.311763411094, sd: 0.406248259753 }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: { mean: -0.210856952735, sd: 0.398595971242 }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: curvature_posterior_all
    kind: value
    part: 2
    points: 1
    prompt: The same from all data, each within 0.002.
    returns: *moments
    tolerance: { absolute: 0.002 }
    mistakes:
      all-correlation-ignored: This adds the two variances as if the densities were independent. Include their covariance.
      all-sign-reversed: The curvature is 1 minus the total density, not the total minus 1.
    known:
      - answer: { mean: -0.0187219806537, sd: 0.0336062793042 }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: { mean: -0.019320729253, sd: 0.03363108564 }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: curvature_with_sharp_bao
    kind: value
    part: 2
    optional: true
    points: 1
    prompt: >-
      The same from all data, if a larger survey replaces the BAO measurement by $D_A = 880 \pm 4$ Mpc at the same
      redshift, each within 0.003.
    returns: *moments
    tolerance: { absolute: 0.003 }
    mistakes:
      sharp-bao-left-out: This fits the supernovae and the CMB, with no BAO or the old measurement. Add the new one.
    known:
      - answer: { mean: -0.02486551, sd: 0.03348113 }
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: { mean: -0.02522423, sd: 0.03348587 }
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: implied_curvature_prior
    kind: formula
    part: 2
    points: 2
    prompt: The implied prior density at $\Omega_k$ = `k`, wherever it is not zero. Use `abs`, or cases such as `a if k < 5 else b`.
    symbols:
      k: { type: real, min: -2.99, max: 0.99, also: ['\Omega_k'] }
    mistakes:
      implied-prior-flat: A sum of two uniform variables is not uniform. Some totals can be made in more ways than others.
      implied-prior-centred-on-flat: The shape is right, but the peak is not at zero. What is the most likely total of the two densities?
      implied-prior-not-normalised: The shape is right, but it does not integrate to 1.
    known:
      - { args: { k: 0 }, answer: 0.25 }
      - { args: { k: -1 }, answer: 0.5 }
      - { args: { k: -2.5 }, answer: 0.125 }

  - name: flatness_bayes_factor_sn
    kind: value
    part: 3
    points: 1
    prompt: $B$ (not its logarithm) from the supernovae alone, within 10%.
    tolerance: { relative: 0.1 }
    mistakes:
      uniform-density-of-one: This is the posterior density alone. A uniform prior from -1 to 1 does not have density 1.
      implied-prior-used: This divides by the prior that part 1 implies. That is self-consistent, but the task asks for the uniform one.
    known:
      - answer: 1.37202827808
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: 1.64000475504
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: flatness_bayes_factor_all
    kind: value
    part: 3
    points: 1
    prompt: $B$ from all data, within 10%.
    tolerance: { relative: 0.1 }
    mistakes:
      curved-over-flat: This is curved over flat. The posterior density goes on top.
      all-density-of-one: This is the posterior density alone. A uniform prior from -1 to 1 does not have density 1.
      all-implied-prior-used: This divides by the prior that part 1 implies. That is self-consistent, but the task asks for the uniform one.
    known:
      - answer: 20.3414716455
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: 20.1285579884
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: flatness_bayes_factor_by_range
    kind: value
    part: 3
    points: 1
    prompt: |
      $B$ from all data when $\Omega_k$ is uniform from $-w$ to $w$, for $w$ = 0.1, 0.5 and 2 in turn, each within
      10%. Find the posterior afresh for each $w$. In both models $\Omega_m$ is uniform from 0 to 2, independently
      of $\Omega_k$.
    returns: { type: vector, length: 3 }
    tolerance: { relative: 0.1 }
    mistakes:
      half-width-for-width: The prior runs from -w to w, so its width is 2w.
      by-range-inverted: These are curved over flat.
    known:
      - answer: [2.05062410491, 10.1707358227, 40.682943291]
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: [2.03002412256, 10.0642789942, 40.2571159768]
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: flatness_range_dependence
    kind: choice
    part: 3
    points: 1
    prompt: How does $B$ depend on $w$, when the posterior is found afresh under each prior?
    options:
      a:
        text: It settles to a constant as $w$ grows, just as the posterior does.
        why_not: The posterior density at zero settles, but that is only half of the ratio.
      b:
        text: It falls as $w$ grows, since a more flexible model fits better.
        why_not: The evidence is the average fit over the prior, not the best fit.
      c:
        text: It is proportional to $w$, however small $w$ is.
        why_not: As w shrinks to nothing the two models become the same. What must B be then?
      d:
        text: It is near 1 for a very narrow prior, and proportional to $w$ once the prior covers the likelihood.
    known: [{ answer: d }]

  - name: concordance_posterior_plot
    kind: figure
    part: 1
    points: 2
    optional: true
    prompt: >-
      Plot the joint posterior of $\Omega_m$ and $\Omega_\Lambda$, from the supernovae and from all data.
    model_answer: >-
      The supernovae give a long ridge that rises to the right. All data give a small region on that ridge, close
      to the line $\Omega_m + \Omega_\Lambda = 1$.
    rubric:
      - { points: 1, text: "Both posteriors have the right place and shape." }
      - { points: 1, text: "The axes and the data sets are labelled." }

  - name: curvature_density_plot
    kind: figure
    part: 2
    points: 2
    optional: true
    prompt: Plot the normalised posterior of $\Omega_k$, from the supernovae and from all data.
    model_answer: >-
      With the data that ship with the exercise, the supernovae give a broad curve, $-0.31 \pm 0.41$. All data
      give a narrow one, $-0.019 \pm 0.034$, whose height at zero is about 10.
    rubric:
      - { points: 1, text: "Both curves have the right centre and width." }
      - { points: 1, text: "Each is a density with unit area, on labelled axes." }
