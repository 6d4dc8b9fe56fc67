title: Deer survival, by rejection sampling
statement: |
  A biologist radio-tags $N$ deer in year 0 and follows them for $T$ years. Each animal survives each year
  with probability $\phi$, independently of other years and other animals. Of the $N$, $x_t$ die in year $t$,
  for $t = 1, \ldots, T$, and $x_{T+1}$ are alive at the end. These counts are multinomial, with probabilities

  $$p_t = (1 - \phi) \phi^{t-1} \quad (t \le T), \qquad p_{T+1} = \phi^T.$$

  The prior is $\phi \sim \mathrm{Beta}(\alpha, \beta)$.

  **(a)** The posterior is a beta distribution. Find its parameters.

  **(b)** The biologist can generate only uniform random numbers. Build a rejection sampler for
  $\mathrm{Beta}(a, b)$, where $a, b > 1$, that proposes from $U(0, 1)$.

  **(c)** One study gives the posterior $\mathrm{Beta}(91, 9)$. Its report lists a mean of 0.910, a standard
  deviation of 0.028, a median of 0.913, a 95% equal-tailed interval of (0.847, 0.958), and a 95% highest
  posterior density (HPD) interval of (0.832, 0.949). Without any analysis, how can you tell that these are
  not all right?
hints:
  - For (a), collect the powers of $\phi$ and of $1 - \phi$. How many years did an animal that died in year $t$ survive?
  - For (b), throw points uniformly into a rectangle that covers the density, and keep those under the curve.
  - The density is highest at its mode. Keep proposing until you have $n$ accepted values.
  - For (c), recall what an HPD interval is best at among all intervals of the same probability.
tasks:
  - name: deer_posterior
    kind: function
    part: a
    points: 2
    prompt: The parameters of the posterior $\mathrm{Beta}(a, b)$.
    sizes:
      outcomes: { min: 2, max: 8 }
    parameters:
      alpha: { type: real, min: 0.5, max: 10, about: the prior's first parameter }
      beta: { type: real, min: 0.5, max: 10, about: the prior's second parameter }
      counts:
        type: vector
        length: outcomes
        of: { type: integer, min: 0, max: 50 }
        about: the deaths in years 1 to T, then the number of survivors
    returns:
      {
        type: record,
        fields: { a: { type: real, also: [alpha, shape1] }, b: { type: real, also: [beta, shape2] } },
      }
    mistakes:
      year-of-death-survived: An animal that dies in year t has survived t - 1 years, not t.
      survivors-counted-as-deaths: The last count is of animals that never died, so it brings no factor 1 - phi.
      survivors-left-out: The animals that are alive at the end are data too. Each survived T years.
    known:
      - { args: { alpha: 1, beta: 1, counts: [30, 12, 9, 7, 42] }, answer: { a: 220, b: 59 } }
      - { args: { alpha: 2, beta: 0.5, counts: [3, 4] }, answer: { a: 6, b: 3.5 } }

  - name: beta_envelope_height
    kind: function
    part: b
    points: 2
    prompt: >-
      The lowest height $M$ of a flat envelope that is valid for the normalised $\mathrm{Beta}(a, b)$ density,
      to within 0.2%.
    parameters:
      a: { type: real, min: 1.5, max: 60, scale: log }
      b: { type: real, min: 1.5, max: 60, scale: log }
    tolerance: { relative: 2.0e-3 }
    mistakes:
      height-at-the-mean: This is the density at the mean. Unless a = b, the density is higher somewhere else.
      height-not-normalised: This is the peak of x^(a-1) (1-x)^(b-1). The density also has a normalising constant.
      height-a-tenth-low: This envelope is 10% below the peak, so the top of the density would be cut off.
    known:
      - { args: { a: 91, b: 9 }, answer: 14.4190839007 }
      - { args: { a: 2, b: 2 }, answer: 1.5 }

  - name: deer_acceptance_rate
    kind: value
    part: b
    points: 1
    prompt: With that lowest envelope, the probability that a proposal is accepted, for $\mathrm{Beta}(91, 9)$.
    mistakes:
      proposals-per-draw: This is the mean number of proposals for each draw. A probability is at most 1.
      rejection-rate: This is the probability that a proposal is rejected.
    known:
      - answer: 0.0693525335512

  - name: sample_beta_rejection
    kind: sampler
    part: b
    points: 4
    prompt: >-
      A list of exactly $n$ independent draws from $\mathrm{Beta}(a, b)$, for $a, b > 1$, by rejection. Any
      valid envelope will do if it is within a few times the peak: a much higher one never finishes for
      $\mathrm{Beta}(91, 9)$. Set no seed inside the function.
    parameters:
      n: { type: integer, about: the number of draws }
      a: { type: real }
      b: { type: real }
    returns: { type: vector, length: n }
    settings:
      # A broad peak wastes few proposals, so this setting can afford the draws that show a low envelope.
      - args: { n: 10000, a: 2, b: 2.5 }
        target: { distribution: beta, a: 2, b: 2.5 }
      - args: { n: 500, a: 2, b: 9 }
        target: { distribution: beta, a: 2, b: 9 }
      - args: { n: 500, a: 8, b: 1.5 }
        target: { distribution: beta, a: 8, b: 1.5 }
      - args: { n: 200, a: 91, b: 9 }
        target: { distribution: beta, a: 91, b: 9 }
    limits: { cpu_seconds: 120 }
    mistakes:
      first-shape-too-high: Your draws follow Beta(a + 1, b). The power of x in the density is a - 1.
      first-shape-too-low: Your draws follow Beta(a - 1, b), as if 1 were taken off a twice.
      both-shapes-too-high: Your draws follow Beta(a + 1, b + 1). The powers in the density are a - 1 and b - 1.
      shapes-swapped: Your draws follow Beta(b, a). The power of x comes from a, and that of 1 - x from b.
      envelope-far-too-low: >-
        Your draws have a flat top, as when the envelope reaches only half way to the peak of the density.
      envelope-too-low: >-
        Too few of your draws are near the mode, as when the envelope stops short of the peak of the density.
      envelope-of-one: >-
        Your draws look as if a U(0, 1) number were compared with the density itself. A density can exceed 1:
        scale that number by the envelope's height.
      n-proposals: Too few draws came back, as when n proposals are made. Go on until n have been accepted.
      rejection-repeats-last-draw: >-
        A rejected proposal seems to repeat the last draw, as in a Markov chain. Here it is simply discarded.

  - name: sample_by_rejection
    kind: sampler
    part: b
    optional: true
    points: 2
    prompt: >-
      Now for any target on $(0, 1)$: a list of exactly $n$ independent draws, by rejection. The target's density is
      proportional to `f`, which never exceeds `height`. Call `f` on one number at a time.
    parameters:
      n: { type: integer, about: the number of draws }
      f: { type: function, about: "the density, up to a constant factor" }
      height: { type: real, about: an upper bound of f }
    returns: { type: vector, length: n }
    settings:
      - args: { n: 4000, f: { variables: [x], formula: 40 * x^2 * (1 - x) }, height: 6 }
        target: { distribution: beta, a: 3, b: 2 }
      - args: { n: 1000, f: { variables: [x], formula: sqrt(x) * (1 - x)^4 }, height: 0.25 }
        target: { distribution: beta, a: 1.5, b: 5 }
    limits: { cpu_seconds: 30 }
    mistakes:
      height-ignored: Your draws look as if a U(0, 1) number were compared with f itself. Scale it by the height.
      rejected-draws-kept: Your draws are rare where f is high. Keep a proposal when its point falls below the curve.

  - name: deer_report_flaw
    kind: choice
    part: c
    points: 1
    prompt: What shows that the report has an error?
    options:
      a:
        text: The median differs from the mean.
        why_not: They agree for a symmetric distribution, but this one is skewed.
      b:
        text: The HPD interval is the wider of the two.
      c:
        text: The equal-tailed interval is not centred on the mean.
        why_not: It leaves the same probability in each tail, which need not put it at equal distances.
      d:
        text: The HPD interval does not lie inside the equal-tailed interval.
        why_not: Both hold 95%, so neither could lie strictly inside the other.
    known:
      - answer: b

  - name: deer_rejection_steps
    kind: text
    part: b
    points: 2
    optional: true
    prompt: Describe the steps of your rejection sampler, and justify its envelope.
    model_answer: >-
      For $a, b > 1$ the density $f$ is bounded, and is greatest at the mode $(a - 1) / (a + b - 2)$. Call its
      value there $M$. Draw $y$ and $u$ independently from $U(0, 1)$. Keep $y$ if $u \le f(y) / M$, and otherwise
      start again.
    rubric:
      - { points: 1, text: "Bounds the density by its value at the mode." }
      - { points: 1, text: "Gives the right rule of acceptance, and repeats after a rejection." }

  - name: deer_report_reasoning
    kind: text
    part: c
    points: 2
    optional: true
    prompt: Say in your own words how you can tell.
    model_answer: >-
      The HPD interval is the shortest with its probability. The one reported has length 0.117, but the
      equal-tailed interval has length 0.111, so they cannot both be right. Also, the posterior is skewed to the
      left, so its HPD interval should lie to the right of the equal-tailed one.
    rubric:
      - { points: 1, text: "Points to the two intervals." }
      - { points: 1, text: "Argues from their lengths, or from the skew." }
