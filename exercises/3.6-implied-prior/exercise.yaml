# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The prior that cuts imply
statement: |
  An analysis of the Very Small Array's data (Slosar and others, 2003) allowed only universes with
  $\Lambda \ge 0$ and an age from 10 to 20 Gyr. Such cuts look harmless, yet they favour a Hubble parameter close to
  the accepted one. This exercise finds that effect in a simpler model.

  The universe is flat and holds only matter and $\Lambda$, so $\Omega_\Lambda = 1 - \Omega_m$. Its age is
  $$t = \frac{9.778\ \text{Gyr}}{h} \int_0^1 \frac{\sqrt{a}\,da}{\sqrt{\Omega_m + \Omega_\Lambda a^3}}.$$
  Before the cuts, $h$ is uniform on $(0.4, 1)$ and, independently of it, either

  - **prior A:** $\Omega_m$ is uniform on $(0, 1)$, or
  - **prior B:** $\Omega_m h^2$ is uniform on $(0, 1)$.

  The cuts then discard every universe with $\Omega_\Lambda < 0$, or with an age outside 10 to 20 Gyr.

  **(a)** Compute the age.

  **(b)** Find and plot the marginal prior of $h$ that the cuts leave, under A and under B.

  **(c)** Now add data, and judge how much they have said.

  The shares, means and sds in (b) and (c) are marked to within 0.004, which a fine grid or a million random draws
  will reach.
hints:
  - The age falls as $\Omega_m$ rises, so for each $h$ the cuts keep one interval of $\Omega_m$.
  - >-
    The substitution $u = a^{3/2}$ turns the integral into an inverse hyperbolic sine, which is quick to
    compute for many draws.
  - >-
    Draw from the prior, discard what the cuts forbid, and look at the values of $h$ that remain. Under B,
    many draws have $\Omega_m > 1$.
  - For (c), weight each remaining draw by its likelihood.
tasks:
  - name: flat_universe_age
    kind: function
    part: a
    points: 2
    prompt: Return the age in Gyr.
    parameters:
      h: { type: real, min: 0.4, max: 1 }
      omega_m: { type: real, min: 0.02, max: 0.99 }
    tolerance: { relative: 0.001 }
    mistakes:
      hubble-time-in-universe-age: >-
        This is 1/H₀, the age of a universe that has always expanded at the same speed. The integral is
        missing.
      densities-swapped-in-universe-age: >-
        Matter and Λ have changed places. More matter should make the universe younger.
      matter-only: This is the age of a universe with matter alone. It should depend on omega_m.
    known:
      - { args: { h: 0.7, omega_m: 0.3 }, answer: 13.4669839473 }
      - { args: { h: 0.9, omega_m: 0.1 }, answer: 13.8832797077 }

  - name: concordance_age
    kind: value
    part: a
    points: 1
    prompt: The age in Gyr for $h = 0.7$ and $\Omega_m = 0.3$.
    mistakes:
      hubble-time-in-concordance-age: This is 1/H₀. The integral is close to 1 here, but not equal to it.
      densities-swapped-in-concordance-age: Matter and Λ have changed places.
    known: [{ answer: 13.4669839473 }]

  - name: age_cut_survival
    kind: function
    part: b
    points: 3
    prompt: >-
      Under prior A, return the probability that a universe with this `h` survives the cuts, to within
      0.005. Use root finding or a grid, not random draws.
    parameters:
      h: { type: real, min: 0.4, max: 1 }
    tolerance: { absolute: 0.005 }
    edge_cases:
      - { h: 0.4 }
      - { h: 0.64 }
      - { h: 0.67 }
      - { h: 1 }
    runs: 12
    limits: { cpu_seconds: 30 }
    mistakes:
      no-upper-age: You keep universes older than 20 Gyr.
      no-lower-age: You keep universes younger than 10 Gyr.
      share-discarded-in-cut-survival: This is the share that the cuts discard.
    known:
      - { args: { h: 0.4 }, answer: 0.47375942832 }
      - { args: { h: 0.6 }, answer: 0.881454059574 }
      - { args: { h: 0.9 }, answer: 0.336736122111 }

  - name: age_cut_share_kept
    kind: value
    part: b
    points: 1
    prompt: The share of the prior that survives the cuts, under A and under B.
    returns: { type: vector, length: 2, entries: [A, B] }
    tolerance: { absolute: 0.004 }
    mistakes:
      share-discarded-in-share-kept: These are the shares that the cuts discard.
      range-of-h-forgotten: "The density of h before the cuts is not 1: its range is narrower than that."
    known: [{ answer: [0.605104915704, 0.27263518754] }]

  - name: implied_hubble_prior_a
    kind: value
    part: b
    points: 1
    prompt: The mean and sd of $h$ after the cuts, under A.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.004 }
    mistakes:
      cuts-ignored-in-prior-a: >-
        This is the uniform prior before the cuts. They remove more at some values of h than at others.
      prior-b: This is the result for prior B.
    known: [{ answer: { mean: 0.65421510127, sd: 0.150203666928 } }]

  - name: implied_hubble_prior_b
    kind: value
    part: b
    points: 1
    prompt: The mean and sd of $h$ after the cuts, under B.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.004 }
    mistakes:
      cuts-ignored-in-prior-b: >-
        This is the uniform prior before the cuts. They remove more at some values of h than at others.
      jacobian-forgotten: >-
        This is the result for prior A. An interval of Ωm holds a share of prior B that depends on h.
    known: [{ answer: { mean: 0.722447690251, sd: 0.151304378114 } }]

  - name: implied_prior_peak_cause
    kind: choice
    part: b
    points: 1
    prompt: Why does the marginal prior of $h$ have a peak?
    options:
      a:
        text: The prior density is higher at the middle of the allowed region.
        why_not: In the variables that were drawn, it is constant wherever it is not zero.
      b:
        text: The allowed region is wider at some values of $h$ than at others.
      c:
        text: It is noise from a finite number of draws.
        why_not: Exact integration shows the same peak.
      d:
        text: >-
          Marginalising over enough parameters makes any distribution normal, by the central limit theorem.
        why_not: Without the cuts the marginal is flat, however many parameters there are.
    known: [{ answer: b }]

  - name: hubble_posterior_b
    kind: value
    part: c
    points: 1
    prompt: >-
      A measurement gives $h = 0.6$ with a normal error of sd 0.1. Give the posterior mean and sd of $h$,
      under B with the cuts.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.004 }
    mistakes:
      prior-ignored: This is the measurement alone. The implied prior is not flat.
      prior-a: This uses prior A.
    known: [{ answer: { mean: 0.626691286449, sd: 0.0848623217821 } }]

  - name: implied_prior_check
    kind: choice
    part: c
    points: 1
    prompt: >-
      A paper shows a marginal posterior for $h$ that peaks at the accepted value. How can you tell whether
      its data measured $h$?
    options:
      a:
        text: Agreement with the accepted value shows that they did.
        why_not: In (b), the cuts alone made such a peak.
      b:
        text: Check that the prior was flat in each parameter before any cuts were made.
        why_not: Both A and B were.
      c:
        text: Check that the chains converged.
        why_not: They converge just as well on a prior.
      d:
        text: Repeat the analysis without the likelihood, and compare.
    known: [{ answer: d }]

  - name: implied_hubble_plot
    kind: figure
    part: b
    points: 3
    optional: true
    prompt: Plot the marginal prior of $h$ that the cuts leave, under A and under B.
    model_answer: >-
      Neither is flat. Under A it has a corner at its peak, $h = 0.652$, and its mean is 0.654. Under B it is that
      curve times $h^2$, normalised, and its mean is 0.722.
    rubric:
      - { points: 1, text: "The curve under A is right." }
      - { points: 1, text: "The curve under B is right." }
      - { points: 1, text: "The axes and the curves are labelled." }
