title: A posterior predictive check
statement: |
  Twelve trays held these numbers of weeds: 2, 0, 5, 1, 3, 7, 0, 2, 4, 1, 6, 2. They are modelled as independent
  Poisson counts with one rate $\lambda$, whose prior is a gamma with shape 2 and rate 1.
tasks:
  - name: empty_trays_p_value
    kind: value
    monte_carlo: true
    points: 3
    prompt: |
      Simulate 4,000 replicate sets of twelve trays from the posterior predictive distribution. In what share of them are
      at least two trays empty, as in the data?
    mistakes:
      strictly-more: This counts only the replicates with more than two empty trays.
    known:
      - { answer: 0.2289, tolerance: { absolute: 0.01 } }
  - name: check_conclusions
    kind: choice
    several: true
    points: 1
    prompt: Which of these are true?
    options:
      a: { text: The check finds no clear excess of empty trays. }
      b:
        text: The p-value is the probability that the model is true.
        why_not: It is a probability about replicate data, and takes the model for granted.
      c: { text: A check of another statistic could still find a misfit. }
      d:
        text: The mean count would make a more searching check.
        why_not: The rate is fitted to the mean, so replicates match it almost whatever the data are.
    known: [{ answer: [a, c] }]
