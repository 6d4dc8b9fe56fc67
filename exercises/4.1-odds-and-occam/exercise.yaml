# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Odds and Occam's razor
statement: |
  In practice nobody lists every possible theory. One takes two interesting ones, $T_1$ and $T_2$, and compares them
  in the light of data $D$. The Bayes factor of $T_1$ over $T_2$ is $k = P(D \mid T_1) / P(D \mid T_2)$.

  **(a)** Find the posterior odds.

  **(b)** A theory with a free parameter $\theta$, of prior density $\rho(\theta)$, predicts the data with
  $$P(D \mid T) = \int P(D \mid \theta, T)\,\rho(\theta)\,d\theta,$$
  which is called its evidence.

  **(c)** A quantity $\theta$ is measured as 2.5, with a normal error of sd 1. $T_2$ says that $\theta = 0$. $T_1$
  leaves it free, with a flat prior on $(-w, w)$. See how the verdict depends on $w$.
hints:
  - Write Bayes' theorem for each theory, and divide one by the other.
  - A flat prior has a height as well as a range, since it must integrate to 1.
  - The integral of a normal likelihood over a range is a difference of two values of the normal cdf.
tasks:
  - name: theory_posterior_odds
    kind: formula
    part: a
    points: 2
    prompt: >-
      The posterior odds of $T_1$ over $T_2$, in terms of `k` and their prior probabilities `p1` and `p2`.
      There may be other theories too.
    symbols:
      k: { type: real, min: 0.01, max: 100, scale: log }
      p1: { type: real, min: 0.01, max: 0.5 }
      p2: { type: real, min: 0.01, max: 0.5 }
    mistakes:
      priors-ignored: The Bayes factor equals the posterior odds only when the priors are equal.
      probability-for-odds: >-
        This is a probability, for the case of only two theories. Odds are a ratio of two probabilities.
      priors-inverted: A higher prior for the first theory should raise its odds.
    known: [{ args: { k: 6, p1: 0.1, p2: 0.3 }, answer: 2 }]

  - name: odds_without_full_list
    kind: choice
    part: a
    points: 1
    prompt: Why can the odds be found without a list of all theories?
    options:
      a:
        text: Theories that nobody has thought of have no probability.
        why_not: They may have plenty. The odds are right even then.
      b:
        text: The two posteriors add up to 1.
        why_not: They do only if there is no other theory.
      c:
        text: Once observed, the data have probability 1 under every theory, listed or not.
        why_not: A likelihood is what a theory predicted beforehand, and theories differ in it.
      d:
        text: The sum over theories is a factor common to both posteriors.
    known: [{ answer: d }]

  - name: parameter_elimination_name
    kind: choice
    part: b
    points: 1
    prompt: What is it called when a parameter is removed by this integral?
    options:
      a:
        text: Profiling
        why_not: Profiling sets the parameter to its best-fitting value, and takes no average.
      b:
        text: Conditioning
        why_not: Conditioning treats the parameter as known, so the result still depends on its value.
      c:
        text: Marginalisation
      d:
        text: Normalisation
        why_not: The result does normalise the posterior, but to normalise is to rescale, which removes no parameter.
      e:
        text: Regularisation
        why_not: Regularisation penalises extreme values of a parameter, which stays in the fit.
    known: [{ answer: c }]

  - name: flat_prior_evidence
    kind: function
    part: b
    points: 3
    prompt: >-
      A measurement `x` of $\theta$ has a normal error of sd `sigma`. Return the evidence, a probability
      density for `x`, of a theory with a flat prior on $\theta$ from `lower` to `upper`.
    parameters:
      x: { type: real, min: -2, max: 2 }
      sigma: { type: real, min: 0.5, max: 3 }
      lower: { type: real, min: -10, max: -1 }
      upper: { type: real, min: 1, max: 10 }
    tolerance: { absolute: 1e-6, relative: 0.001 }
    edge_cases:
      - { x: -2, sigma: 1, lower: -1, upper: 5 }
      - { x: 2, sigma: 1, lower: -5, upper: 1 }
    mistakes:
      prior-not-normalised: >-
        You integrated the likelihood alone. The flat prior has a height, which depends on its range.
      range-assumed-wide-in-prior-evidence: >-
        This holds only if the prior's range covers the whole likelihood. Here it can cut some off.
      maximum-likelihood: >-
        This is the likelihood at the best fit. The evidence is its average over the prior.
    known: [{ args: { x: 1, sigma: 2, lower: -3, upper: 4 }, answer: 0.130063238112 }]

  - name: occam_bayes_factors
    kind: value
    part: c
    points: 1
    prompt: The Bayes factor of $T_1$ over $T_2$ (not its log) for $w = 3$, and for $w = 30$.
    returns: { type: vector, length: 2 }
    mistakes:
      inverted-in-bayes-factors: These are for the second theory over the first.
      half-width: The prior runs from −w to w, so w is only half of its width.
      range-assumed-wide-in-bayes-factors: The narrower prior cuts off part of the likelihood.
    known: [{ answer: [6.57472413957, 0.950843276151] }]

  - name: best_fit_likelihood_ratio
    kind: value
    part: c
    points: 1
    prompt: The ratio that you would get by giving $T_1$ its best-fitting $\theta$ in place of the integral.
    mistakes:
      half-forgotten: The exponent of a normal density has a factor of 1/2.
      logarithm-in-likelihood-ratio: This is the natural log of the ratio.
    known: [{ answer: 22.7598950935 }]

  - name: modest_bayes_factor_caution
    kind: choice
    part: c
    points: 1
    prompt: Why is a Bayes factor of a few seldom thought decisive?
    options:
      a:
        text: Another reasonable prior range could undo it.
      b:
        text: It is less accurate than the ratio of best fits, which needs no prior at all.
        why_not: That ratio can never go against the theory with the extra parameter, even when it is false.
      c:
        text: Widening a prior always raises the evidence.
        why_not: Look at your two Bayes factors.
      d:
        text: Its numerical error is usually that large.
        why_not: Here it is exact, and the doubt remains.
    known: [{ answer: a }]
