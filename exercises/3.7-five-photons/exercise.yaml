# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Five photons
statement: |
  An X-ray telescope detects 5 photons from a source. There is no background, and the count is Poisson with an
  unknown mean $\mu$. How bright is the source, and how well do we know?

  **(a)** With a flat prior on $\mu > 0$, find the posterior, plot it and summarise it.

  **(b)** Give credible intervals under the same prior.

  **(c)** Try priors proportional to $\mu^{-s}$. The flat one has $s = 0$. Jeffreys's rule for a Poisson mean gives
  $s = 1/2$, while astronomers often use his name for $s = 1$, which is flat in $\ln \mu$.

  **(d)** The source shines equally in all directions from a distance of $3.086 \times 10^{19}$ m, and nothing
  absorbs its light. Each photon carries $1.6 \times 10^{-16}$ J. The telescope recorded every photon that fell on
  0.04 m² in $10^4$ s. Find the source's luminosity.
hints:
  - Write the Poisson probability of the count, and read it as a function of $\mu$.
  - A density proportional to $\mu^{k-1} e^{-\mu}$ is a gamma density of shape $k$ and rate 1.
  - >-
    The ends of a highest-density interval have equal density. Slide the lower tail probability until they
    do, or until the interval is shortest.
tasks:
  - name: five_photon_density
    kind: formula
    part: a
    points: 2
    prompt: The normalised posterior density of `mu`.
    symbols:
      mu: { type: real, min: 0.1, max: 20 }
    mistakes:
      not-normalised: The shape is right, but this does not integrate to 1.
      count-and-mean-swapped: The count and the mean have changed places in the Poisson formula.
      shape-equals-count-in-photon-density: >-
        The power of mu is one too low. A gamma density of shape k has the power k − 1.
    known: [{ args: { mu: 5 }, answer: 0.175467369768 }]

  - name: five_photon_summary
    kind: value
    part: a
    points: 2
    prompt: The posterior mode, median, mean and sd of $\mu$.
    returns:
      type: record
      fields: { mode: { type: real }, median: { type: real }, mean: { type: real }, sd: { type: real } }
    mistakes:
      root-n-rule-in-photon-summary: >-
        This is the rule "n plus or minus its root". The posterior is skewed, so its mode, median and mean
        differ.
      shape-equals-count-in-photon-summary: >-
        You took the count as the shape of the gamma density. Compare the powers of mu.
    known: [{ answer: { mode: 5, median: 5.67016118871, mean: 6, sd: 2.44948974278 } }]

  - name: five_photon_equal_tailed
    kind: value
    part: b
    points: 1
    prompt: The equal-tailed 95% interval.
    returns: { type: record, fields: { lower: { type: real }, upper: { type: real } } }
    mistakes:
      highest-density: This is the highest-density interval. Its tails are not equal.
      normal-approximation: >-
        This is the mean plus or minus 1.96 sd. Use the skewed posterior's own quantiles.
    known: [{ answer: { lower: 2.20189425349, upper: 11.6683320793 } }]

  - name: five_photon_hpd
    kind: value
    part: b
    points: 1
    prompt: The highest-density interval that holds 68.27%, each end to within 0.02.
    returns: { type: record, fields: { lower: { type: real }, upper: { type: real } } }
    tolerance: { absolute: 0.02 }
    mistakes:
      equal-tailed-in-photon-hpd: >-
        This interval has equal tails. For a skewed density a shorter one holds as much.
      root-n-rule-in-photon-hpd: >-
        This is the count plus or minus its root, which is symmetric. The posterior is not.
    known: [{ answer: { lower: 3.0573155635, upper: 7.63019863453 } }]

  - name: photon_count_hpd
    kind: function
    part: b
    points: 4
    prompt: >-
      Return the highest-density interval of $\mu$ that holds the probability `level`, for any count and a
      flat prior. Each end must be within 0.02.
    parameters:
      count: { type: integer, min: 6, max: 50 }
      level: { type: real, min: 0.5, max: 0.99 }
    returns: { type: record, fields: { lower: { type: real }, upper: { type: real } } }
    tolerance: { absolute: 0.02 }
    runs: 20
    mistakes:
      equal-tailed-in-count-hpd: >-
        This interval has equal tails. The highest-density one has equal density at its ends.
      shape-equals-count-in-count-hpd: >-
        You took the count as the shape of the gamma density. Compare the powers of mu.
    known: [{ args: { count: 10, level: 0.9 }, answer: { lower: 5.6292784895, upper: 16.1988976044 } }]

  - name: photon_mean_density
    kind: function
    part: c
    points: 2
    prompt: >-
      Return the normalised posterior density at `mu`, after `count` photons and under the prior $\mu^{-s}$.
      The plot is drawn with it.
    parameters:
      mu: { type: real, min: 0.1, max: 30 }
      count: { type: integer, min: 1, max: 20 }
      s: { type: real, min: 0, max: 1 }
    tolerance: { absolute: 1e-7, relative: 0.001 }
    mistakes:
      not-renormalised: This is the likelihood times the prior. Unless s is 0, it does not integrate to 1.
      power-has-wrong-sign-in-mean-density: The prior is mu to the power −s. You have used +s.
      prior-ignored: Your density does not depend on s.
    known:
      - { args: { mu: 2, count: 3, s: 0.5 }, answer: 0.230361457123 }
      - { args: { mu: 10, count: 7, s: 0 }, answer: 0.0900792257192 }

  - name: photon_posterior_mean_formula
    kind: formula
    part: c
    points: 2
    prompt: The posterior mean after `n` photons, under the prior with the power `s`.
    symbols:
      n: { type: integer, min: 1, max: 30 }
      s: { type: real, min: 0, max: 1 }
    mistakes:
      mode-in-mean-formula: This is the mode.
      power-has-wrong-sign-in-mean-formula: A larger s favours faint sources, so it should lower the mean.
    known: [{ args: { n: 5, s: 0.5 }, answer: 5.5 }, { args: { n: 5, s: 1 }, answer: 5 }]

  - name: no_photon_prior
    kind: choice
    part: c
    points: 1
    prompt: >-
      Had no photon arrived, which of the three priors would give a posterior that cannot be normalised?
    options:
      a:
        text: $s = 0$ alone
        why_not: The likelihood falls exponentially, which tames a flat prior.
      b:
        text: $s = 1$ alone
      c:
        text: $s = 1/2$ and $s = 1$
        why_not: A density can be infinite at zero and still have a finite integral. Do both integrals.
      d:
        text: All three, since each is improper
        why_not: An improper prior can give a proper posterior. Do the integrals.
    known: [{ answer: b }]

  - name: five_photon_log_luminosity
    kind: value
    part: d
    points: 1
    prompt: Under the flat prior, $\log_{10}$ of the posterior mean luminosity in watts, to within 0.01.
    tolerance: { absolute: 0.01 }
    mistakes:
      count-for-mean: You used the observed count. The task asks for the posterior mean.
      sphere-forgotten: The light spreads over the whole surface of a sphere. Check its area.
      energy-for-power: This is the energy given out in the whole exposure. A luminosity is per second.
    known: [{ answer: 22.4582129492 }]

  - name: five_photon_plot
    kind: figure
    part: a
    points: 2
    optional: true
    prompt: Plot the posterior of $\mu$.
    model_answer: >-
      The density $\mu^5 e^{-\mu} / 120$ is zero at 0, peaks at 5 with height 0.175, and has a long tail to the
      right.
    rubric:
      - { points: 1, text: "The curve is right, and its tail is shown." }
      - { points: 1, text: "The axes are labelled." }
