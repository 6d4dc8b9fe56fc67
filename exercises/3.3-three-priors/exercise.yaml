# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: One coin, three priors
statement: |
  A coin lands heads with probability $\theta$, independently at each toss. Three people hold different priors,
  each a $\text{Beta}(a, b)$ with density proportional to $\theta^{a-1}(1 - \theta)^{b-1}$:

  1. uniform, with $a = b = 1$;
  2. nearly fair, with $a = b = 50$;
  3. favouring a heavily biased coin, with $a = b = 1/2$.

  **(a)** The first four tosses are H, H, T, T. Follow the uniform prior through them, and plot each posterior.

  **(b)** Compare the three people's posteriors as the tosses mount up, and plot them. Where a task asks for
  three numbers, give them in the order above.
hints:
  - Each head multiplies the density by $\theta$, and each tail by $1 - \theta$.
  - The product is again a beta density. Read its two parameters off the exponents.
  - $\text{Beta}(a, b)$ has the mean $m = a/(a + b)$ and the variance $m(1 - m)/(a + b + 1)$.
tasks:
  - name: first_head_density
    kind: formula
    part: a
    points: 2
    prompt: The normalised posterior density after the first toss.
    symbols:
      theta: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      not-normalised-in-head-density: The shape is right, but this does not integrate to 1.
      exponent-too-high: >-
        The uniform prior adds nothing to the exponent: a Beta(a, b) density has the power a − 1.
    known: [{ args: { theta: 0.3 }, answer: 0.6 }]

  - name: hhtt_density
    kind: formula
    part: a
    points: 2
    prompt: The normalised posterior density after all four tosses.
    symbols:
      theta: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      not-normalised-in-hhtt-density: This is the likelihood of the sequence. It does not integrate to 1.
      binomial-coefficient: >-
        The binomial coefficient normalises over the number of heads. A density must be normalised over
        theta.
    known: [{ args: { theta: 0.5 }, answer: 1.875 }, { args: { theta: 0.2 }, answer: 0.768 }]

  - name: hhtt_interval_95
    kind: value
    part: a
    points: 1
    prompt: The equal-tailed 95% credible interval after all four tosses.
    returns: { type: record, fields: { lower: { type: real }, upper: { type: real } } }
    mistakes:
      normal-approximation: >-
        This is the mean plus or minus 1.96 sd. After four tosses the posterior is not normal: use its
        quantiles.
      five-percent-each-side: This leaves 5% in each tail, so it holds 90%.
    known: [{ answer: { lower: 0.146632799635, upper: 0.853367200365 } }]

  - name: coin_running_means
    kind: function
    part: a
    points: 3
    prompt: >-
      `tosses` holds 1 for heads and 0 for tails. Starting from a $\text{Beta}(a, b)$ prior, return the
      posterior mean after each toss: one number for each.
    sizes: { n: { min: 1, max: 30 } }
    parameters:
      tosses: { type: vector, length: n, of: { type: integer, min: 0, max: 1 } }
      a: { type: real, min: 0.5, max: 50, scale: log }
      b: { type: real, min: 0.5, max: 50, scale: log }
    returns: { type: vector, length: n }
    tolerance: { absolute: 1e-6, relative: 0.0001 }
    mistakes:
      ignores-prior: This is the share of heads so far. The prior plays no part in it.
      forgets-earlier-tosses: >-
        Each toss starts again from the first prior. The posterior of one toss is the prior of the next.
      one-toss-behind: Each mean is the one before its toss. Update first, then record.
    known:
      - { args: { tosses: [1, 1, 0, 0], a: 1, b: 1 }, answer: [0.666666666667, 0.75, 0.6, 0.5] }
      - args: { tosses: [1, 1, 0, 0], a: 50, b: 50 }
        answer: [0.50495049505, 0.509803921569, 0.504854368932, 0.5]

  - name: coin_density_after
    kind: function
    part: b
    points: 3
    prompt: >-
      Return the normalised posterior density at `theta`, from a $\text{Beta}(a, b)$ prior and the given
      numbers of heads and tails. The plots are drawn with it.
    parameters:
      theta: { type: real, min: 0.01, max: 0.99 }
      heads: { type: integer, min: 0, max: 32 }
      tails: { type: integer, min: 0, max: 32 }
      a: { type: real, min: 0.5, max: 50, scale: log }
      b: { type: real, min: 0.5, max: 50, scale: log }
    tolerance: { absolute: 1e-6, relative: 0.001 }
    edge_cases:
      - { theta: 0.4, heads: 0, tails: 0, a: 1, b: 1 }
      - { theta: 0.1, heads: 0, tails: 5, a: 0.5, b: 0.5 }
      - { theta: 0.9, heads: 5, tails: 0, a: 0.5, b: 0.5 }
    mistakes:
      not-normalised-in-density-after: >-
        The shape is right, but the density does not integrate to 1. Divide by the beta function.
      exponents-too-high: >-
        Both exponents are one too high: a Beta(a, b) density has the powers a − 1 and b − 1.
      heads-and-tails-swapped: Heads go with theta, and so with a. You have added them to b.
    known:
      - { args: { theta: 0.3, heads: 3, tails: 6, a: 2, b: 3 }, answer: 3.00481604924 }
      - { args: { theta: 0.25, heads: 1, tails: 0, a: 0.5, b: 0.5 }, answer: 0.367552596948 }

  - name: three_priors_hhtt_sds
    kind: value
    part: b
    points: 1
    prompt: The three posterior standard deviations after H, H, T, T.
    returns: &priors { type: vector, length: 3, entries: [[uniform, flat], fair, [biased, jeffreys]] }
    mistakes:
      variances-in-hhtt-sds: These are the variances.
      prior-sds: These are the widths of the priors, before any toss.
    known: [{ answer: [0.188982236505, 0.0487950036474, 0.204124145232] }]

  - name: three_priors_long_run_means
    kind: value
    part: b
    points: 1
    prompt: >-
      The three posterior means after 1000 tosses in all, of which 250 were heads. Give four significant
      figures.
    returns: *priors
    figures: 4
    mistakes:
      modes-in-run-means: These are the modes. The posteriors are slightly skewed, so the means differ.
      tosses-for-tails: The second parameter grows by the number of tails, not of tosses.
    known: [{ answer: [0.250499001996, 0.272727272727, 0.25024975025] }]

  - name: tosses_to_overrule_prior
    kind: value
    part: b
    points: 1
    prompt: >-
      If exactly a quarter of the tosses are heads, after how many tosses does the nearly fair prior give a
      posterior mean of 0.26?
    mistakes:
      counts-the-prior: This includes the tosses that the prior is worth. Count only the real ones.
      heads-only: That is the number of heads. Count all the tosses.
    known: [{ answer: 2400 }]

  - name: three_priors_lesson
    kind: choice
    part: b
    points: 1
    prompt: What happens as the tosses mount up?
    options:
      a:
        text: All three posteriors close in on one value, the nearly fair prior most slowly.
      b:
        text: They narrow, but stay as far apart as the priors were.
        why_not: Compare the size of a and b with the counts after many tosses.
      c:
        text: >-
          They come together, and the prior that favours a biased coin takes longest, since it is the least
          like a bell curve.
        why_not: Ask how many tosses each prior is worth.
      d:
        text: The nearly fair prior keeps its mean at 1/2 for ever.
        why_not: That takes a prior which is zero everywhere else. This one is only small there.
    known: [{ answer: a }]

  - name: four_tosses_plot
    kind: figure
    part: a
    points: 2
    optional: true
    prompt: Plot the posterior after each of the four tosses.
    model_answer: >-
      Beta(2, 1) is a rising line, and Beta(3, 1) a rising parabola. Beta(3, 2) peaks at 2/3, and Beta(3, 3) at
      1/2. The last two are zero at both ends.
    rubric:
      - { points: 1, text: "All four posteriors are right." }
      - { points: 1, text: "The axes and the curves are labelled." }

  - name: three_posteriors_plot
    kind: figure
    part: b
    points: 3
    optional: true
    prompt: Plot the three people's posteriors after several numbers of tosses, from few to many.
    model_answer: >-
      The uniform prior and the one that favours bias agree after a few tosses. The nearly fair prior acts like
      100 earlier tosses, and holds out for many hundreds. In the end all three narrow about the share of heads.
    rubric:
      - { points: 1, text: "The three posteriors are right at each stage." }
      - { points: 1, text: "There are enough tosses to show them coming together." }
      - { points: 1, text: "The axes and the curves are labelled." }
