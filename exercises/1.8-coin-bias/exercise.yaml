# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Is the coin biased?
statement: |
  A coin gives 140 heads in 250 tosses. Two models are equally probable beforehand. Under "fair" the chance
  of heads is $\theta = 1/2$. Under "biased" it is unknown, with a uniform prior from 0 to 1. Throughout, $B$
  is the Bayes factor of **biased over fair**.

  Compare the models, set the result beside a significance test of $\theta = 1/2$, and find out how much it
  depends on the prior under "biased".
hints:
  - A model's evidence is its likelihood averaged over its prior. "Fair" has nothing to average over.
  - $\int_0^1 \theta^j (1 - \theta)^k d\theta$ is the beta function of $j + 1$ and $k + 1$. A Beta prior adds to those arguments, and brings its own normalising constant.
  - Work in logarithms, with `lgamma` or `betaln`. An average can never exceed the largest value averaged.
tasks:
  - name: coin_bias_bayes_factor
    kind: value
    points: 1
    prompt: $B$ for these data (not its logarithm).
    mistakes:
      fair-over-biased: This is fair over biased. The task asks for biased over fair.
      best-fit-for-evidence: This uses the best-fitting theta. The evidence averages the likelihood over the whole prior.
      log-for-factor: This is ln B. The task asks for B.
    known: [{ answer: 0.476723359161 }]

  - name: p_coin_fair
    kind: value
    points: 1
    prompt: The posterior probability that the coin is fair.
    mistakes:
      probability-of-biased: This is the probability of the other model.
      p-value-for-posterior: This is a p-value. It assumes that the coin is fair, so cannot be the probability that it is.
    known: [{ answer: 0.677174904695 }]

  - name: coin_log_bayes_factor
    kind: function
    points: 3
    prompt: $\ln B$ for any data. With up to 100,000 tosses factorials and powers overflow, so work in logarithms.
    parameters:
      n: { type: integer, min: 1, max: 100000, scale: log, about: the number of tosses }
      heads: { type: integer, min: 0, max: n }
    tolerance: { absolute: 1e-4, relative: 1e-6 }
    edge_cases:
      - { n: 4, heads: 1 }
      - { n: 10, heads: 10 }
      - { n: 10, heads: 0 }
      - { n: 100000, heads: 50000 }
    mistakes:
      log-fair-over-biased: The sign is reversed. The biased model goes on top.
      base-ten: This is the logarithm to base 10. Use the natural one.
      coefficient-in-one-model: The binomial coefficient is in only one of your evidences. Keep it in both or in neither.
    known:
      - { args: { n: 250, heads: 140 }, answer: -0.740818916166 }

  - name: coin_heads_favouring_fair
    kind: value
    points: 1
    prompt: The fewest and the most heads in 250 tosses for which $B < 1$.
    returns:
      {
        type: record,
        fields: { fewest: { type: integer, also: [lower, least] }, most: { type: integer, also: [upper] } },
      }
    mistakes:
      first-counts-outside: At these two counts B is already above 1.
      acceptance-region: These are the counts that a two-sided test at 5% accepts. The task asks where B is below 1.
    known: [{ answer: { fewest: 108, most: 142 } }]

  - name: coin_p_value
    kind: value
    points: 1
    prompt: The exact one-sided p-value, the probability that a fair coin gives 140 heads or more.
    mistakes:
      two-sided: This counts both tails. The task asks for the upper one.
      observed-count-excluded: This leaves out 140 itself.
      normal-approximation: This is the normal approximation. Add up the binomial probabilities.
    known: [{ answer: 0.03321057562 }]

  - name: coin_test_versus_evidence
    kind: choice
    points: 1
    prompt: Why need a p-value and a Bayes factor not point the same way?
    options:
      a:
        text: The p-value is the probability that the coin is fair, and $B$ is the odds.
        why_not: A p-value is computed on the assumption that the coin is fair.
      b:
        text: They differ only in small samples, and agree once there are enough tosses.
        why_not: Hold the p-value fixed while the tosses grow, and B goes on changing, like one over their square root.
      c:
        text: The p-value looks at one model. $B$ also asks how well the other predicted the data.
      d:
        text: $B$ also counts outcomes more extreme than the one observed.
        why_not: An evidence is the probability of the observed data, and of nothing else.
    known: [{ answer: c }]

  - name: coin_bayes_factor_by_prior
    kind: value
    points: 1
    prompt: $B$ when the prior under "biased" is Beta($a$, $a$), for $a$ = 0.5, 10, 50 and 1000 in turn.
    returns: { type: vector, length: 4 }
    mistakes:
      by-prior-inverted: These are fair over biased. The task asks for biased over fair.
      by-prior-shapes-too-large: The density of Beta(a, a) has exponents a - 1, not a.
    known: [{ answer: [0.306301161826, 1.43824847399, 1.94025652921, 1.15164279772] }]

  - name: coin_largest_bayes_factor
    kind: value
    points: 1
    prompt: The largest $B$ that any prior on $\theta$ could give for these data, even one chosen after seeing them.
    mistakes:
      inverse-p-value: This is one over the p-value, which is not a Bayes factor.
      largest-as-log: This is ln B. The task asks for B.
    known: [{ answer: 6.07599083837 }]
