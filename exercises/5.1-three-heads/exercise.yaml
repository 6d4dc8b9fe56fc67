# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Three heads in a row
statement: |
  A coin lands heads with probability $b$, independently at each toss. You toss it three times and see three heads.
  How sure can you be that it is fair?

  **(a)** Give $b$ a uniform prior on $[0, 1]$. Find its posterior after $n$ tosses that all show heads.

  **(b)** Summarise that posterior for $n = 3$.

  **(c)** Now compare two models, equally probable before the tosses. Under *fair*, $b$ is exactly $1/2$. Under
  *biased*, $b$ is uniform on $[0, 1]$.

  **(d)** Where a coin came from matters too, and so do further tosses. Keep the two models of (c), but change
  their prior probabilities and the length of the run of heads.
hints:
  - Given $b$, the probability of a run of heads is a product with one factor for each toss.
  - The posterior's cumulative distribution is a power of $b$, so its quantiles are roots. Sketch the density before you look for the shortest interval.
  - A model's evidence is the likelihood averaged over its prior. Multiply each evidence by its model's prior probability, and divide by the sum.
tasks:
  - name: run_of_heads_density
    kind: formula
    part: a
    points: 2
    prompt: The normalised posterior density of $b$ after $n$ heads in $n$ tosses.
    symbols:
      n: { type: integer, min: 1, max: 12 }
      b: { type: real, min: 0.2, max: 1 }
    mistakes:
      likelihood-for-posterior: This is the likelihood. As a function of b it does not integrate to 1.
      one-head-short: This is the posterior after one head fewer. The uniform prior takes nothing off the power of b.
      counts-tails: This is the posterior after a run of tails. Here b is the probability of heads.
    known:
      - { args: { n: 3, b: 0.5 }, answer: 0.5 }
      - { args: { n: 3, b: 0.9 }, answer: 2.916 }

  - name: three_heads_bias_summary
    kind: value
    part: b
    points: 1
    prompt: The posterior mean, standard deviation and median of $b$.
    returns:
      type: record
      fields: { mean: { type: real }, sd: { type: real }, median: { type: real } }
    mistakes:
      variance-for-sd: Your sd is the variance. Take its square root.
      summary-one-head-short: These describe the posterior after two heads. A beta parameter is one more than its power.
    known: [{ answer: { mean: 0.8, sd: 0.163299316186, median: 0.840896415254 } }]

  - name: three_heads_central_interval
    kind: value
    part: b
    points: 1
    prompt: The 95% credible interval for $b$ that leaves equal probability on each side.
    returns: &interval
      type: record
      fields: { lower: { type: real }, upper: { type: real } }
    mistakes:
      shortest-for-central: This interval holds 95%, but its two tails are not equal.
      five-percent-each-side: This leaves 5% on each side, so it holds only 90%.
      normal-approximation: This is the mean plus or minus 1.96 sd. The posterior is far from normal, and b cannot exceed 1.
    known: [{ answer: { lower: 0.397635364384, upper: 0.99369053679 } }]

  - name: three_heads_shortest_interval
    kind: value
    part: b
    points: 1
    prompt: The shortest interval that holds 95% of the posterior.
    returns: *interval
    mistakes:
      central-for-shortest: This interval has equal tails. It leaves out values of b that are more probable than some it includes.
    known: [{ answer: { lower: 0.472870804502, upper: 1 } }]

  - name: three_heads_p_favours_heads
    kind: value
    part: b
    points: 1
    prompt: The posterior probability that $b > 1/2$.
    mistakes:
      lower-tail: This is the probability that b is below 1/2.
      one-minus-p-value: This is the chance that a fair coin does not give three heads, which is a statement about data, not about b.
    known: [{ answer: 0.9375 }]

  - name: three_heads_exactly_fair
    kind: choice
    part: b
    points: 1
    prompt: Under the uniform prior, what is the posterior probability that $b$ is exactly $1/2$?
    options:
      a:
        text: The height of the posterior density at $b = 1/2$.
        why_not: A density is probability per unit of b, and can exceed 1. It must be integrated over a range.
      b:
        text: The probability that a fair coin gives three heads.
        why_not: That is the probability of the data given the hypothesis. The question asks for the reverse.
      c:
        text: Zero, as it would be after any tosses.
      d:
        text: Small for now, but it would approach 1 if a fair coin were tossed for long enough.
        why_not: The posterior would narrow, but the data can only multiply what the prior gave to that single point.
    known: [{ answer: c }]

  - name: three_heads_evidences
    kind: value
    part: c
    points: 1
    prompt: The probability of the three heads under each model.
    returns:
      type: record
      fields: { fair: { type: real, also: [unbiased] }, biased: { type: real, also: [bent, unfair] } }
    mistakes:
      best-fit-for-evidence: For the biased model you took the likelihood at its best b. The evidence averages it over the prior.
      model-prior-included: You multiplied by the models' prior probabilities. An evidence is conditional on its model.
    known: [{ answer: { fair: 0.125, biased: 0.25 } }]

  - name: three_heads_p_fair
    kind: value
    part: c
    points: 1
    prompt: The posterior probability of the fair model.
    mistakes:
      odds-for-probability: This is the odds on the fair model, or its prior probability. Divide its weight by the total of both.
      likelihood-for-probability: This is the probability of the data given a fair coin, not the reverse.
      rival-is-two-headed: This sets the fair coin against one that always shows heads. The biased model allows every b.
    known: [{ answer: 0.333333333333 }]

  - name: three_heads_fourth_toss
    kind: value
    part: c
    points: 1
    prompt: The probability that a fourth toss shows heads, allowing for both models.
    mistakes:
      biased-model-only: This takes the biased model for granted. The coin may still be fair.
      prior-weights-kept: You weighted the two predictions equally. The three heads have changed the models' probabilities.
    known: [{ answer: 0.7 }]

  - name: p_fair_after_run
    kind: function
    part: d
    points: 3
    prompt: The posterior probability of the fair model after $n$ heads in $n$ tosses.
    parameters:
      n: { type: integer, min: 0, max: 25, about: the number of heads in a row }
      prior_fair: { type: real, min: 0.01, max: 0.999, about: the prior probability of the fair model }
    returns: { type: real }
    tolerance: { absolute: 1e-9, relative: 1e-4 }
    edge_cases:
      - { n: 0, prior_fair: 0.3 }
      - { n: 1, prior_fair: 0.9 }
      - { n: 25, prior_fair: 0.999 }
    mistakes:
      origin-ignored: Your result does not depend on prior_fair. It treats the two models as equally probable at the start.
      biased-at-best-fit: You give the biased model an evidence of 1, its best likelihood. Average the likelihood over b.
      returns-p-biased: This is the probability of the biased model.
    known:
      - { args: { n: 3, prior_fair: 0.5 }, answer: 0.333333333333 }
      - { args: { n: 7, prior_fair: 0.8 }, answer: 0.2 }

  - name: heads_to_doubt_bank_coin
    kind: value
    part: d
    points: 1
    prompt: >-
      A coin from the bank is fair with prior probability 0.99. What is the shortest run of heads that makes the
      biased model the more probable one?
    returns: { type: integer }
    mistakes:
      run-against-two-headed: This run would do against a coin that always shows heads. The biased model predicts a run less firmly.
      run-one-short: After this many heads the fair model is still just ahead.
    known: [{ answer: 11 }]
