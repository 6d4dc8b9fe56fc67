# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Bayes factors
given: { n: 9, xbar: 0.645 }
statement: |
  Exactly one of two hypotheses, $H_0$ and $H_1$, is true. The Bayes factor of $H_0$ over $H_1$ is

  $$B_{01} = \frac{p(x \mid H_0)}{p(x \mid H_1)},$$

  where each side averages the likelihood over any parameter that its hypothesis leaves free.

  **(a)** Find how the posterior probability of $H_0$ follows from its prior probability and $B_{01}$.

  **(b)** The data are $n$ independent draws from a normal distribution with unknown mean $\mu$ and known
  standard deviation $\sigma$. Their average is $\bar{x}$. Compare $H_0: \mu = \mu_0$ with $H_1: \mu = \mu_1$, first in
  general and then for $\mu_0 = 0$, $\mu_1 = 1$, $\sigma = 1$, $n = {{n}}$ and $\bar{x} = {{xbar}}$.

  **(c)** Keep the data model and $H_0$, but let $H_1$ leave the mean free, with a normal prior that has mean 0
  (whatever $\mu_0$ is) and standard deviation $\tau$.
hints:
  - The posterior odds are the prior odds times the Bayes factor.
  - >-
    The data matter only through $\bar{x}$, which given $\mu$ is normal with variance $\sigma^2 / n$. In (b), divide
    its density under one hypothesis by its density under the other.
  - >-
    In (c) you can avoid the integral. Under $H_1$, $\bar{x}$ is $\mu$ plus an independent error. Both are normal,
    so their sum is too, and the variances add.
tasks:
  - name: null_posterior_probability
    kind: formula
    part: a
    points: 2
    prompt: >-
      $P(H_0 \mid x)$, in terms of the prior probability `p0` of $H_0$ and the Bayes factor `B` $= B_{01}$.
    symbols:
      p0: { type: real, min: 0.05, max: 0.95 }
      B: { type: real, min: 0.01, max: 100, scale: log, also: ["B_{01}"] }
    mistakes:
      factor-upside-down: >-
        This falls as B rises. Here B has the null hypothesis on top, so a large B speaks for the null.
      odds-for-probability: These are the posterior odds, which can exceed 1. Turn them into a probability.
      equal-priors-assumed: This holds only when the hypotheses start out equally probable. It should depend on p0.
    known:
      - args: { p0: 0.2, B: 6 }
        answer: 0.6

  - name: log_bayes_factor_01
    kind: function
    part: b
    points: 3
    prompt: >-
      Return the natural logarithm of $B_{01}$, for $H_0: \mu = \mu_0$ over $H_1: \mu = \mu_1$.
    parameters:
      mu0: { type: real, min: -2, max: 2, about: the mean under H0 }
      mu1: { type: real, min: -2, max: 2, about: the mean under H1 }
      sigma: { type: real, min: 0.7, max: 5, about: the standard deviation of one observation }
      n: { type: integer, min: 1, max: 40, about: the number of observations }
      xbar: { type: real, min: -2, max: 2, about: their average }
    tolerance: { absolute: 1e-8, relative: 1e-6 }
    edge_cases:
      - { mu0: 1, mu1: 1, sigma: 2, n: 5, xbar: 0 }
      - { mu0: 0, mu1: 2, sigma: 2, n: 4, xbar: 1 }
      - { mu0: -1, mu1: 2, sigma: 3, n: 1, xbar: 2 }
    mistakes:
      sign-reversed: The sign is reversed, so this is H1 over H0. The likelihood of H0 goes on top.
      logarithm-not-taken: This is the Bayes factor itself. Return its natural logarithm.
      base-ten-logarithm: This is the logarithm to base 10. Return the natural one.
      sample-size-ignored: >-
        The result does not depend on n. The average of n observations has variance sigma^2 / n, not sigma^2.
      sd-for-variance: This divides by sigma where the normal density has the variance, sigma^2.
      half-left-out: The result is twice too large. The exponent of a normal density has a factor 1/2.
    known:
      - args: { mu0: 1, mu1: -1, sigma: 2, n: 6, xbar: 0.5 }
        answer: 1.5
      - args: { mu0: 0.3, mu1: 1.7, sigma: 0.8, n: 25, xbar: 1.2 }
        answer: -10.9375

  - name: bayes_factor_01
    kind: value
    part: b
    points: 1
    prompt: $B_{01}$ itself, not its logarithm, for the numbers in (b).
    mistakes:
      inverse-bayes-factor: This is H1 over H0. The likelihood of H0 goes on top.
      logarithm-for-factor: This is the logarithm of the Bayes factor. Give the factor itself.
      average-as-one-observation: This treats the average as one observation. Its variance is sigma^2 / n.
      probability-for-factor: >-
        This is the posterior probability of H0 at even prior odds. A Bayes factor is a ratio of likelihoods.
    known:
      - answer: 0.271172535046

  - name: p_null_given_average
    kind: value
    part: b
    points: 1
    prompt: The posterior probability of $H_0$ for the numbers in (b), if the hypotheses were equally probable before.
    mistakes:
      factor-for-probability: At even prior odds the Bayes factor gives the posterior odds, not the probability.
      probability-of-alternative: This is the posterior probability of H1.
    known:
      - answer: 0.213324727816

  - name: two_means_conclusion
    kind: choice
    part: b
    points: 1
    prompt: What should you conclude from that Bayes factor?
    options:
      a:
        text: The data lean towards $H_0$, but not decisively.
        why_not: Check which hypothesis is on top, and which of the two means is nearer to the average.
      b:
        text: The data lean towards $H_1$, but not decisively.
      c:
        text: The data all but rule out $H_0$.
        why_not: That would take odds of a hundred to one or so. How probable is H0 after these data?
      d:
        text: Nothing, since a Bayes factor cannot be read without the prior probabilities.
        why_not: The Bayes factor says how far the data move the odds, whatever the odds were before.
    known:
      - answer: b

  - name: two_means_large_sample
    kind: choice
    part: b
    points: 1
    prompt: What does $B_{01}$ do as $n$ grows, if $\bar{x}$ and the other numbers in (b) stay as they are?
    options:
      a:
        text: It tends to 1, because the average equals neither mean.
        why_not: Both likelihoods do become tiny, but their ratio depends on how fast each of them falls.
      b:
        text: It grows without limit.
        why_not: Look at the sign of its logarithm. Does that change with n?
      c:
        text: It stays the same, because the average does.
        why_not: The same average from more observations is a more precise measurement.
      d:
        text: It falls exponentially to 0.
    known:
      - answer: d

  - name: free_mean_bayes_factor
    kind: formula
    part: c
    points: 2
    prompt: $B_{01}$ for part (c), not its logarithm, in terms of `mu0`, `tau`, `sigma`, `n` and `xbar`.
    symbols:
      mu0: { type: real, min: -1, max: 1 }
      tau: { type: real, min: 0.3, max: 5 }
      sigma: { type: real, min: 1, max: 4 }
      n: { type: integer, min: 1, max: 20 }
      xbar: { type: real, min: -2, max: 2 }
    mistakes:
      prior-centred-on-null: >-
        This is the usual textbook form, for a prior centred on mu0. Here the prior is centred on 0.
      normalisation-left-out: >-
        The exponent is right, but the two normal densities have different widths, so their factors in front do
        not cancel.
      inverse-formula: This is H1 over H0. The likelihood of H0 goes on top.
      sampling-error-left-out: >-
        This gives the average the variance tau^2 under H1. It also has its own sampling error about the mean.
    known:
      - args: { mu0: 0, tau: 1, sigma: 1, n: 9, xbar: 0.645 }
        answer: 0.586484696881
      - args: { mu0: 0.5, tau: 1, sigma: 1, n: 9, xbar: 0.645 }
        answer: 3.46908647808
      - args: { mu0: -0.4, tau: 3, sigma: 2, n: 5, xbar: 1 }
        answer: 1.08196991674

  - name: widening_prior_bayes_factors
    kind: value
    part: c
    points: 1
    prompt: >-
      $B_{01}$ for part (c), with $\mu_0$, $\sigma$, $n$ and $\bar{x}$ as in (b), for the four prior variances
      $\tau^2 = 0.1$, $1$, $100$ and $10^6$, in that order.
    returns: { type: vector, length: 4 }
    mistakes:
      variance-for-sd: These take the four numbers to be values of tau. They are values of tau^2.
      inverse-factors: These are H1 over H0. The likelihood of H0 goes on top.
    known:
      - answer: [0.567869756499, 0.586484696881, 4.62611741543, 461.395379323]

  - name: vague_prior_limit
    kind: choice
    part: c
    points: 1
    prompt: What does $B_{01}$ do as $\tau \to \infty$, with the data held fixed?
    options:
      a:
        text: It grows without limit, whatever the data.
      b:
        text: It settles at a value that depends on the data alone, as the posterior of $\mu$ does.
        why_not: >-
          The height of a wide prior cancels from the posterior of the mean. Does it cancel from the evidence for H1?
      c:
        text: It tends to 0, because $H_1$ can then fit any data.
        why_not: The evidence is the likelihood averaged over the prior, not the likelihood at the best fit.
      d:
        text: It tends to 1, because a vague prior favours neither hypothesis.
        why_not: A prior that is vague about the mean still makes predictions about the data, and is judged by them.
    known:
      - answer: a

  - name: vague_alternative_comment
    kind: text
    part: c
    points: 2
    optional: true
    prompt: Comment on what becomes of $B_{01}$ as $\tau$ grows without limit.
    model_answer: >-
      For any fixed data, $B_{01}$ grows in proportion to $\tau$, so $H_0$ wins however far $\bar{x}$ is from
      $\mu_0$. A vague prior spreads the predictions of $H_1$ ever more thinly. This is Lindley's paradox: a prior
      that is harmless in estimation can decide a comparison of models.
    rubric:
      - { points: 1, text: "Gives the limit, and says that it holds whatever the data." }
      - { points: 1, text: "Explains it, or draws the lesson for vague priors." }
