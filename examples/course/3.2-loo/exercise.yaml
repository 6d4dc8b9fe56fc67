title: Comparing models by leave-one-out
statement: |
  The leave-one-out score of a model is $\mathrm{elpd} = \sum_i \ln p(y_i \mid y_{-i})$, where $y_{-i}$ is all the data
  but $y_i$. From $S$ posterior draws, plain importance sampling estimates $p(y_i \mid y_{-i})$ by the harmonic mean of
  $p(y_i \mid \theta_s)$ over the draws.

  Twelve trays held these numbers of weeds: 2, 0, 5, 1, 3, 7, 0, 2, 4, 1, 6, 2. Two models take them as independent:

  - Poisson with rate $\lambda$, whose prior is a gamma with shape 2 and rate 1;
  - geometric, with $P(y) = q\,(1 - q)^y$ for $y = 0, 1, 2, \ldots$ and a uniform prior on $q$.
hints:
  - Both priors are conjugate, so each $p(y_i \mid y_{-i})$ has a closed form.
tasks:
  - name: elpd_from_draws
    kind: function
    points: 3
    prompt: The estimate of elpd by plain importance sampling.
    sizes:
      s: { min: 2, max: 12 }
      n: { min: 1, max: 6 }
    parameters:
      log_lik:
        type: matrix
        rows: s
        columns: n
        of: { type: real, min: -8, max: 0 }
        about: the log likelihood, with a row for each draw and a column for each observation
    mistakes:
      within-sample: This averages the likelihoods, and so scores each observation by a fit that has seen it.
    known:
      - { args: { log_lik: [[0], [-1.098612288668]] }, answer: -0.69314718056 }
  - name: weed_elpd
    kind: value
    points: 3
    prompt: The elpd of each model, either exactly or from at least 100,000 draws.
    returns: { type: record, fields: { poisson: { type: real }, geometric: { type: real } } }
    tolerance: { absolute: 0.15 }
    known:
      - { answer: { poisson: -27.99033, geometric: -26.87585 }, tolerance: { absolute: 1e-4 } }
  - name: weed_verdict
    kind: choice
    points: 1
    prompt: What do the two scores show?
    options:
      a: { text: The Poisson model predicts clearly better., why_not: It has the lower score. }
      b:
        text: The geometric model predicts clearly better.
        why_not: Its lead is smaller than the standard error of the difference.
      c: { text: Twelve trays cannot tell the models apart. }
    known: [{ answer: c }]
  - name: weed_discussion
    kind: text
    optional: true
    points: 1
    prompt: Which tray would make plain importance sampling least reliable, and why?
