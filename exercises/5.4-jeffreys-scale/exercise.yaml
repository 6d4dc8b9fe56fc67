# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Evidence and the Jeffreys scale
statement: |
  The *evidence* of a model $M$ with parameters $\theta$ is the probability that it gives to the data $d$:

  $$p(d \mid M) = \int p(d \mid \theta, M) \, p(\theta \mid M) \, d\theta.$$

  Here the Bayes factor is that of **$M_1$ over $M_0$**: $B = p(d \mid M_1) / p(d \mid M_0)$. Logarithms are natural.
  Unless a task says otherwise, the two models are equally probable before the data.

  The Jeffreys scale grades the evidence for whichever model is favoured by the size of $|\ln B|$:

  - grade 0, *inconclusive*, or not worth mentioning: below 1;
  - grade 1, *weak*: from 1 to 2.5;
  - grade 2, *moderate*: from 2.5 to 5;
  - grade 3, *strong*: above 5.

  **(a)** Compute the evidence of a model whose parameter takes finitely many values.

  **(b)** Turn two evidences into a Bayes factor, a probability and a grade.

  **(c)** Find what the scale's three thresholds mean as odds and as probabilities.

  **(d)** A measurement of $\theta$ gives $d = 3$, with a normal error of standard deviation 1. Under $M_0$,
  $\theta = 0$. Under $M_1$, $\theta$ has a normal prior with mean 0 and standard deviation 10. Compare the two.
hints:
  - The evidence is the average of the likelihood over the prior, not its greatest value.
  - To add numbers whose logarithms are very negative, subtract the largest logarithm from all of them first, and add it back at the end.
  - Posterior odds are the Bayes factor times the prior odds. Odds of $k$ to 1 are a probability of $k / (k + 1)$.
  - In (d), under $M_1$ the measurement is the sum of two independent normal variables, $\theta$ and the error.
tasks:
  - name: discrete_log_evidence
    kind: function
    part: a
    points: 3
    prompt: >-
      The logarithm of the evidence. Log-likelihoods can be as low as $-2000$, where their exponentials round to
      zero, and your result must stay accurate there.
    sizes:
      k: { min: 2, max: 8 }
    parameters:
      log_likelihoods:
        type: vector
        length: k
        of: { type: real, min: -2000, max: 5 }
        about: the log-likelihood at each value of the parameter
      prior_weights:
        type: vector
        length: k
        of: { type: real, min: 0.1, max: 5 }
        about: "proportional to the prior probabilities, but they need not sum to 1"
    returns: { type: real }
    tolerance: { absolute: 1e-6, relative: 1e-8 }
    edge_cases:
      - { log_likelihoods: [-1, -1], prior_weights: [1, 3] }
      - { log_likelihoods: [0, -2, -1], prior_weights: [0.5, 0.25, 0.25] }
      - { log_likelihoods: [-2000, -1999], prior_weights: [0.5, 0.5] }
      - { log_likelihoods: [-2000, 0], prior_weights: [1, 1] }
      - { log_likelihoods: [0, -2000], prior_weights: [1, 1] }
    mistakes:
      best-fit-only: This is the greatest log-likelihood. The evidence also pays for the values that fit badly.
      weights-not-normalised: You use the weights as they stand. Divide them by their sum to make a prior.
      logs-averaged: You average the logarithms. Average the likelihoods themselves, and then take the logarithm.
      likelihoods-underflow: Your formula is right, but the exponentials round to zero. Take the largest log-likelihood out first.
    known:
      - { args: { log_likelihoods: [-1000, -1001], prior_weights: [1, 3] }, answer: -1000.64262598049 }

  - name: compare_two_evidences
    kind: function
    part: b
    points: 2
    prompt: The value of $\ln B$, and the posterior probability of $M_1$.
    parameters:
      log_evidence_0: { type: real, min: -15, max: 0, about: the log evidence of M0 }
      log_evidence_1: { type: real, min: -15, max: 0, about: the log evidence of M1 }
      prior_1: { type: real, min: 0.01, max: 0.99, about: the prior probability of M1 }
    returns:
      type: record
      fields:
        {
          log_b: { type: real, also: [log_bayes_factor, log_bf] },
          probability_1: { type: real, also: [p1, probability, posterior] },
        }
    edge_cases:
      - { log_evidence_0: -3, log_evidence_1: -3, prior_1: 0.2 }
      - { log_evidence_0: -1, log_evidence_1: -4, prior_1: 0.5 }
    mistakes:
      m0-over-m1: Your Bayes factor is that of M0 over M1. Here M1 is on top.
      model-prior-ignored: Your probability treats the models as equally probable at the start, whatever prior_1 is.
      prior-inside-bayes-factor: Your log_b is the log of the posterior odds. A Bayes factor leaves out the models' priors.
    known:
      - args: { log_evidence_0: -3.5, log_evidence_1: -1, prior_1: 0.5 }
        answer: { log_b: 2.5, probability_1: 0.924141819979 }

  - name: jeffreys_scale_grade
    kind: function
    part: b
    points: 2
    prompt: The grade, from 0 to 3. No input lies on a threshold.
    parameters:
      log_b: { type: real, min: -8, max: 8, about: the natural logarithm of the Bayes factor }
    returns: { type: integer }
    # Each side of each threshold, with room for thresholds taken from odds to three figures.
    edge_cases:
      - { log_b: 0 }
      - { log_b: 0.995 }
      - { log_b: 1.005 }
      - { log_b: 2.495 }
      - { log_b: 2.505 }
      - { log_b: 4.995 }
      - { log_b: 5.005 }
      - { log_b: -0.995 }
      - { log_b: -1.005 }
      - { log_b: -2.495 }
      - { log_b: -2.505 }
      - { log_b: -4.995 }
      - { log_b: -5.005 }
    mistakes:
      sign-not-dropped: You give grade 0 whenever ln B is negative. That is evidence too, for M0.
      thresholds-on-b: You compare the odds themselves with the thresholds, which are for their logarithm.
      rounded-odds-as-thresholds: You grade by odds of 3, 12 and 150, which are only roughly the thresholds on ln B.
    known:
      - { args: { log_b: 0.9 }, answer: 0 }
      - { args: { log_b: -2 }, answer: 1 }
      - { args: { log_b: 4.9 }, answer: 2 }
      - { args: { log_b: -6 }, answer: 3 }

  - name: jeffreys_threshold_odds
    kind: value
    part: c
    points: 1
    prompt: The odds on the favoured model at $|\ln B|$ = 1, 2.5 and 5, each as the $k$ of "$k$ to 1".
    returns: &three { type: vector, length: 3 }
    mistakes:
      odds-from-table: These are the rounded odds that tables of the scale print. Work them out to three figures.
      base-ten-odds: You read the thresholds as logarithms to base 10. They are natural logarithms.
    known: [{ answer: [2.71828182846, 12.1824939607, 148.413159103] }]

  - name: jeffreys_threshold_probabilities
    kind: value
    part: c
    points: 1
    prompt: The posterior probability of the favoured model at the same three thresholds.
    returns: *three
    mistakes:
      probabilities-from-rounded-odds: These come from odds rounded to 3, 12 and 150, as in printed tables. Use the exact odds.
      one-minus-inverse-odds: You took 1 - 1 / B. The two models' probabilities are in the ratio B to 1, and sum to 1.
    known: [{ answer: [0.73105857863, 0.924141819979, 0.993307149076] }]

  - name: three_sigma_log_b
    kind: value
    part: d
    points: 1
    prompt: The value of $\ln B$.
    mistakes:
      three-sigma-reversed: This is for M0 over M1. Here M1 is on top.
      best-fit-ratio: This compares M0 with the best value of theta under M1. The evidence averages over the whole prior.
      three-sigma-base-ten: This is the logarithm to base 10.
    known: [{ answer: 2.14788528613 }]

  - name: three_sigma_wider_prior
    kind: choice
    part: d
    points: 1
    prompt: The standard deviation of the prior under $M_1$ is raised from 10 to 1000. What happens?
    options:
      a:
        text: Almost nothing, as the prior was already flat across the likelihood's peak.
        why_not: That is true of the posterior for theta. The evidence also depends on how high the prior is there.
      b:
        text: The support for $M_1$ grows, since it now allows more values.
        why_not: A prior integrates to 1, so what it gives to new values is taken from those near the measurement.
      c:
        text: The data come to favour $M_0$.
      d:
        text: $\ln B$ comes close to 0, since so vague a model can be neither supported nor refuted.
        why_not: Write down the evidence of M1, and see whether it levels off as the prior widens.
    known: [{ answer: c }]
