# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Drug trial
given: { prior_mean: 0.4, a: 9.2, b: 13.8, patients: 20, successes: 15, failures: 5 }
statement: |
  A new drug relieves chronic pain in an unknown share $\theta$ of patients, each of whom responds independently.
  Earlier drugs of its kind had success rates with mean {{prior_mean}} and standard deviation 0.1, which gives the prior
  Beta({{a}}, {{b}}). In a trial, {{successes}} of {{patients}} patients respond.

  Beta($a$, $b$) has a density proportional to $\theta^{a-1} (1 - \theta)^{b-1}$, with mean $a / (a + b)$ and variance
  $ab / ((a + b)^2 (a + b + 1))$.

  **(a)** Find the posterior of $\theta$.

  **(b)** Find its mean, and its 95% highest posterior density (HPD) interval: the shortest with that probability.

  **(c)** Find the 95% equal-tailed interval, and compare the two.

  **(d)** How probable is it that $\theta > 0.6$?

  **(e)** Answer (d) again with the uniform prior, and with Jeffreys' prior for a binomial rate.

  **(f)** Go back to the original prior. After the trial, 40 more patients take the drug. Predict how many respond.

  **(g)** Do the trial and the prior agree? Find how probable the prior alone made so good a result.

  **(h)** Now suppose that only 95% of drugs come from Beta({{a}}, {{b}}). The other 5% are *winners*, whose success
  rates follow a beta distribution with mean 0.8 and standard deviation 0.1. (i) Find that distribution, (ii) plot
  the mixture prior, and use it to repeat (iii) part (d) and (iv) part (g).

  **(i)** Repeat the analysis by sampling, with Stan or any other tool, and compare with the exact results. Under the
  original prior, (i) summarise the posterior, and repeat (ii) part (d), (iii) part (f) and (iv) part (g). Under the
  mixture prior, repeat (v) part (d), (vi) part (f) and (vii) part (g). Give draws as a fit, a table or a file, without the burn-in, and with a
  `chain` column if there are several chains. Aim for an effective sample size of 4,000 or more, which the tolerances
  assume. Under 400 is too few for the draws themselves.
hints:
  - The likelihood has the same form in $\theta$ as a beta density, so multiplying by it only changes the parameters.
  - >-
    Any 95% interval leaves some probability $p$ below it and $0.05 - p$ above it. For the HPD interval, search for the
    $p$ that makes it shortest.
  - >-
    To predict, average the binomial probability over $\theta$. The integral is a ratio of beta functions, and the
    result is the beta-binomial distribution. "At least $k$" includes $k$.
  - >-
    In (h), update each component by itself. Then multiply each weight by the probability that its component gave to
    the trial's result, and normalise.
  - >-
    In (i), a probability is the share of draws in which the event happens. To predict, simulate new patients from each
    draw of $\theta$. To check a prior, draw $\theta$ from that prior, not from the posterior.
tasks:
  - name: drug_posterior_parameters
    kind: value
    part: a
    points: 1
    prompt: The posterior is Beta($a$, $b$). Give its parameters.
    returns: &beta
      type: record
      fields: { a: { type: real, also: [alpha, shape1] }, b: { type: real, also: [beta, shape2] } }
    mistakes:
      trials-for-failures: This adds all the patients to b. Only those who did not respond belong there.
      exponents-for-parameters: >-
        These are the powers in the posterior density. Each parameter is one more than its power.
      prior-ignored: This is the posterior under a uniform prior. Start from the prior that earlier drugs give.
    known:
      - answer: { a: 24.2, b: 18.8 }

  - name: drug_posterior_mean
    kind: value
    part: b
    points: 1
    prompt: The posterior mean of $\theta$.
    mistakes:
      mode-for-mean: This is the posterior mode. The posterior is not symmetric, so its mean differs.
      observed-rate: This is the rate in the trial alone. The posterior mean also gives weight to the prior.
    known:
      - answer: 0.562790697674

  - name: drug_hpd_interval
    kind: value
    part: b
    points: 1
    prompt: The 95% HPD interval of $\theta$, with each end within 0.001.
    returns: &interval
      type: record
      fields: { lower: { type: real }, upper: { type: real } }
    tolerance: { absolute: 0.001 }
    mistakes:
      equal-tailed-for-hpd: >-
        This interval leaves 2.5% in each tail. The posterior is skewed, so a shorter one holds as much.
      normal-for-hpd: This is the interval of a normal with the posterior's mean and sd. Use the beta distribution itself.
    known:
      - answer: { lower: 0.416246932233, upper: 0.707735265969 }

  - name: beta_hpd
    kind: function
    part: b
    points: 4
    prompt: Return the HPD interval of Beta($a$, $b$) that holds the probability `level`, with each end right to 0.001.
    parameters:
      a: { type: real, min: 1.5, max: 80, scale: log }
      b: { type: real, min: 1.5, max: 80, scale: log }
      level: { type: real, min: 0.5, max: 0.99, about: the probability inside the interval }
    returns: *interval
    tolerance: { absolute: 0.001 }
    runs: 40
    edge_cases:
      - { a: 2, b: 2, level: 0.5 }
      - { a: 2, b: 10, level: 0.9 }
      - { a: 80, b: 2, level: 0.95 }
    mistakes:
      equal-tails: >-
        This interval has equal tails, which is the shortest only when a = b. The ends of an HPD interval have equal
        density.
      normal-approximation: >-
        This is the mean plus or minus a multiple of the standard deviation. A beta distribution is skewed, so use
        its own quantiles.
      level-ignored: This is always the 95% interval. Use the level that is passed in.
    known:
      - args: { a: 24.2, b: 18.8, level: 0.95 }
        answer: { lower: 0.416246932233, upper: 0.707735265969 }
      - args: { a: 2, b: 10, level: 0.9 }
        answer: { lower: 0.0114882558164, upper: 0.316023362948 }

  - name: drug_equal_tailed_interval
    kind: value
    part: c
    points: 1
    prompt: The 95% interval of $\theta$ that leaves the same probability in each tail.
    returns: *interval
    mistakes:
      hpd-for-equal-tailed: This is the HPD interval, whose tails are not equal.
      five-percent-tails: This leaves 5% in each tail, and so holds only 90%.
    known:
      - answer: { lower: 0.414226600216, upper: 0.705818146809 }

  - name: drug_intervals_compared
    kind: choice
    part: c
    points: 1
    prompt: How do the two intervals compare?
    options:
      a:
        text: They are identical, as they are for any posterior with one peak.
        why_not: One peak is not enough for that. Compare their ends to four decimal places.
      b:
        text: They are close, and the equal-tailed one is a little shorter.
        why_not: Recall what singles out the HPD interval among all those with the same probability.
      c:
        text: They are close, because the posterior is nearly symmetric, and the HPD one is a little shorter.
      d:
        text: They are close, but the HPD one holds a little more probability, since its density is higher.
        why_not: Both are built to hold exactly 95%.
    known:
      - answer: c

  - name: drug_p_above_60
    kind: value
    part: d
    points: 1
    prompt: The posterior probability that $\theta > 0.6$.
    mistakes:
      below-for-above: This is the probability below 0.6, which is what a cdf gives.
      prior-for-posterior: This is the probability before the trial.
    known:
      - answer: 0.315632279484

  - name: drug_p_above_60_uniform
    kind: value
    part: e
    points: 1
    prompt: The posterior probability that $\theta > 0.6$, under the uniform prior.
    mistakes:
      below-under-uniform: This is the probability below 0.6, which is what a cdf gives.
      counts-for-parameters: This uses the counts themselves as parameters. The uniform prior is Beta(1, 1).
    known:
      - answer: 0.904259835089

  - name: drug_p_above_60_jeffreys
    kind: value
    part: e
    points: 1
    prompt: >-
      The same under Jeffreys' prior, which is proportional to the square root of the Fisher information for $\theta$.
    mistakes:
      below-under-jeffreys: This is the probability below 0.6, which is what a cdf gives.
      square-root-left-out: >-
        This takes the prior to be the Fisher information itself, which is Haldane's prior. Take its square root.
    known:
      - answer: 0.917634190625

  - name: drug_prior_sensitivity
    kind: choice
    part: e
    points: 1
    prompt: What do the three priors show?
    options:
      a:
        text: The prior hardly matters, since {{patients}} patients are enough to outweigh it.
        why_not: Compare your three probabilities, and compare a + b of the original prior with the size of the trial.
      b:
        text: The original prior counts for about as much as the trial does, while the two weak priors nearly agree.
      c:
        text: The uniform and Jeffreys priors give the same posterior, since neither carries any information.
        why_not: They are different beta distributions, so their posteriors differ too.
      d:
        text: The weak priors lower the probability, since they widen the posterior.
        why_not: They do widen it. Where do they move its centre?
    known:
      - answer: b

  - name: predictive_tail
    kind: function
    part: f
    points: 3
    prompt: Return the probability that at least `k` of `n` patients respond, when $\theta$ follows Beta($a$, $b$).
    parameters:
      a: { type: real, min: 0.5, max: 30, scale: log }
      b: { type: real, min: 0.5, max: 30, scale: log }
      n: { type: integer, min: 1, max: 40, about: the number of patients }
      k: { type: integer, min: 0, max: n, about: the least number who respond }
    tolerance: { absolute: 1e-4, relative: 1e-4 }
    edge_cases:
      - { a: 1, b: 1, n: 4, k: 2 }
      - { a: 2, b: 3, n: 5, k: 0 }
      - { a: 2, b: 3, n: 5, k: 5 }
    mistakes:
      end-point-left-out: >-
        This is the probability of more than k. "At least k" includes k itself, which a survival function leaves out.
      mean-plugged-in: >-
        This is a binomial tail at the mean of theta, which ignores the uncertainty in theta. Average over it.
      exactly-k: This is the probability of exactly k. Add up those of k to n.
      lower-tail: This is the probability of at most k.
    known:
      - args: { a: 24.2, b: 18.8, n: 40, k: 25 }
        answer: 0.32901338439
      - args: { a: 1, b: 1, n: 4, k: 2 }
        answer: 0.6

  - name: drug_p_25_of_40
    kind: value
    part: f
    points: 1
    prompt: The probability, given the trial, that at least 25 of the 40 new patients respond.
    mistakes:
      more-than-25: This is the probability of more than 25. "At least 25" includes 25.
      posterior-mean-plugged-in: >-
        This is a binomial tail at the posterior mean, which ignores the uncertainty in theta. Average over it.
      predicted-from-prior: This predicts from the prior alone. The new patients come after the trial, so use its result.
    known:
      - answer: 0.32901338439

  - name: drug_prior_check
    kind: value
    part: g
    points: 1
    prompt: The prior predictive probability that at least {{successes}} of {{patients}} patients respond.
    mistakes:
      more-than-15: This is the probability of more than {{successes}}. "At least {{successes}}" includes {{successes}}.
      prior-mean-plugged-in: >-
        This is a binomial tail at the prior mean, which ignores the uncertainty in theta. Average over it.
      posterior-for-prior: This predicts from the posterior, which has already seen the result that it is tested on.
    known:
      - answer: 0.0152599205378

  - name: drug_prior_check_verdict
    kind: choice
    part: g
    points: 1
    prompt: What does that probability tell you?
    options:
      a:
        text: The result would be surprising under the prior, which suggests that the two conflict.
      b:
        text: It is the probability that the prior is right.
        why_not: It is a probability of data given the prior. Reversing the condition would need a rival to that prior.
      c:
        text: The result is typical of what the prior predicts.
        why_not: A typical result would leave a large probability in each tail.
      d:
        text: Nothing, since data cannot conflict with a prior that allows every value from 0 to 1.
        why_not: A prior can allow a result and still make it very improbable.
    known:
      - answer: a

  - name: drug_winner_parameters
    kind: value
    part: h.i
    points: 1
    prompt: The winners' success rates follow Beta($a$, $b$). Give its parameters.
    returns: *beta
    mistakes:
      one-left-out: The variance has a + b + 1 in its denominator. This solves for that, and takes it to be a + b.
      sd-for-variance: This sets the variance to 0.1, which is the standard deviation.
    known:
      - answer: { a: 12, b: 3 }

  - name: drug_mixture_prior_density
    kind: function
    part: h.ii
    points: 2
    prompt: Return the density of the mixture prior at `theta`. The HTML report plots it.
    parameters:
      theta: { type: real, min: 0.01, max: 0.99, about: the success rate }
    tolerance: { absolute: 1e-8, relative: 1e-4 }
    edge_cases:
      - { theta: 0.4 }
      - { theta: 0.8 }
    mistakes:
      weights-swapped: This gives 95% of the weight to the winners. They are the rare kind.
      weights-left-out: This adds the two densities as they stand, so its area is 2. Weight each by its share of drugs.
      winners-left-out: This is the original prior alone, with no second peak for the winners.
    known:
      - args: { theta: 0.4 }
        answer: 3.66866985281
      - args: { theta: 0.8 }
        answer: 0.188446933457

  - name: beta_mixture_weight
    kind: function
    part: h.iii
    points: 3
    prompt: >-
      A prior gives the weight `w` to Beta($a_1$, $b_1$) and the rest to Beta($a_2$, $b_2$). After `y` successes in `n`
      trials, the posterior is again a mixture of two betas. Return the new weight of the first.
    parameters:
      w: { type: real, min: 0.01, max: 0.99, about: the prior weight of the first component }
      a1: &shape { type: real, min: 0.5, max: 30, scale: log }
      b1: *shape
      a2: *shape
      b2: *shape
      n: { type: integer, min: 1, max: 40, about: the number of trials }
      y: { type: integer, min: 0, max: n, about: the number of successes }
    tolerance: { absolute: 1e-4, relative: 1e-4 }
    edge_cases:
      - { w: 0.3, a1: 2, b1: 5, a2: 2, b2: 5, n: 10, y: 4 }
      - { w: 0.5, a1: 1, b1: 1, a2: 3, b2: 1, n: 1, y: 1 }
      - { w: 0.5, a1: 1, b1: 1, a2: 3, b2: 1, n: 1, y: 0 }
    mistakes:
      weight-not-updated: The weight has not changed. The data are evidence about which component is the true one.
      prior-normalisers-left-out: >-
        Each component's evidence is a ratio of two beta functions. This leaves out the prior's, B(a, b), which
        differs between the components.
      second-component: This is the weight of the second component.
    known:
      - args: { w: 0.95, a1: 9.2, b1: 13.8, a2: 12, b2: 3, n: 20, y: 15 }
        answer: 0.604845508402
      - args: { w: 0.5, a1: 1, b1: 1, a2: 3, b2: 1, n: 1, y: 1 }
        answer: 0.4

  - name: drug_p_winner
    kind: value
    part: h.iii
    points: 1
    prompt: The probability, given the trial, that this drug is a winner.
    mistakes:
      prior-chance-of-winner: This is the probability before the trial, whose result is evidence about the kind of drug.
      ordinary-for-winner: This is the probability that the drug is not a winner.
    known:
      - answer: 0.395154491598

  - name: drug_mixture_p_above_60
    kind: value
    part: h.iii
    points: 1
    prompt: The posterior probability that $\theta > 0.6$, under the mixture prior.
    mistakes:
      prior-weights-kept: This updates both components but keeps the weights at 95% and 5%. The data change those too.
      below-under-mixture: This is the probability below 0.6, which is what a cdf gives.
    known:
      - answer: 0.580620073059

  - name: drug_mixture_prior_check
    kind: value
    part: h.iv
    points: 1
    prompt: The prior predictive probability that at least {{successes}} of {{patients}} patients respond, under the mixture prior.
    mistakes:
      posterior-weights: This uses the weights after the trial. A check of the prior must not use the result that it tests.
      more-than-15-under-mixture: This is the probability of more than {{successes}}. "At least {{successes}}" includes {{successes}}.
    known:
      - answer: 0.0514479138257

  - name: drug_mixture_check_verdict
    kind: choice
    part: h.iv
    points: 1
    prompt: Does the trial agree better with the mixture prior than with the original one?
    options:
      a:
        text: No, it agrees worse, since the mixture takes weight from the original prior.
        why_not: Look at where that weight goes, and compare your two tail probabilities.
      b:
        text: It makes almost no difference, since only one drug in twenty is a winner.
        why_not: A rare component can dominate a tail in which the common one has very little probability.
      c:
        text: Yes, and the result is now a typical one, near the middle of the predictions.
        why_not: A result near the middle would have a tail probability near one half.
      d:
        text: Yes, though the result is still on the high side.
    known:
      - answer: d

  - name: drug_draws
    kind: draws
    part: i.i
    points: 3
    prompt: Draws from the posterior of (a).
    columns: &theta
      theta: the success rate
    mistakes:
      draws-ignore-trial: These draws fit the prior. The likelihood of the trial is missing.
      draws-ignore-prior: These draws fit a uniform prior. The Beta({{a}}, {{b}}) prior is missing.
      draws-count-trials-as-failures: These draws fit {{patients}} failures. Only {{failures}} of the {{patients}} patients did not respond.
      draws-swap-outcomes: These draws fit {{failures}} successes and {{successes}} failures. It was the other way round.
      draws-swap-prior-parameters: These draws fit the prior Beta({{b}}, {{a}}), whose parameters are the wrong way round.
    known:
      - answer:
          theta.mean: 0.562790697674
          theta.sd: 0.0747810939108
          theta.2.5%: 0.414226600216
          theta.median: 0.563773096407
          theta.97.5%: 0.705818146809

  - name: drug_sampled_summary
    kind: value
    part: i.i
    points: 1
    prompt: >-
      From those draws, the mean to within 0.02, the standard deviation to within 0.015, and the 95% equal-tailed
      interval to within 0.04.
    returns:
      type: record
      fields:
        mean: { type: real, tolerance: { absolute: 0.02 } }
        sd: { type: real, tolerance: { absolute: 0.015 } }
        lower: { type: real }
        upper: { type: real }
    tolerance: { absolute: 0.04 }
    mistakes:
      sampled-variance-for-sd: The second number is too small. Give the standard deviation of the draws themselves.
      sampled-prior-sd: This has the standard deviation of the prior. The trial narrows it.
      sampled-quartiles: This interval runs between the quartiles, and so holds only half of the draws.
    known:
      - answer: { mean: 0.562790697674, sd: 0.0747810939108, lower: 0.414226600216, upper: 0.705818146809 }

  - name: drug_sampled_p_above_60
    kind: value
    part: i.ii
    points: 1
    prompt: From those draws, the probability that $\theta > 0.6$, to within 0.07.
    tolerance: &sampled { absolute: 0.07 }
    mistakes:
      sampled-share-below: This is the share of the draws below 0.6.
    known:
      - answer: 0.315632279484

  - name: sampled_probability_error
    kind: formula
    part: i.ii
    points: 2
    prompt: >-
      How far from the exact result should you expect to be? Give the standard error of a probability $p$ that is
      estimated by a share of draws whose effective sample size is $E$, in `p` and `E`.
    symbols:
      p: { type: real, min: 0.05, max: 0.95 }
      E: { type: real, min: 100, max: 10000 }
    mistakes:
      error-not-rooted: This is the variance of the estimate. Take its square root.
      error-of-a-count: This is the error of the number of draws in which the event happens, not of their share.
    known:
      - { args: { p: 0.2, E: 400 }, answer: 0.02 }

  - name: predictive_tail_from_draws
    kind: function
    part: i.iii
    points: 2
    prompt: >-
      Given draws of $\theta$, estimate the probability that at least `k` of `n` new patients respond. Use the binomial
      distribution's own probabilities; do not simulate the patients.
    sizes:
      draws: { min: 2, max: 10 }
    parameters:
      theta: { type: vector, length: draws, of: { type: real, min: 0.05, max: 0.95 }, about: the draws }
      n: { type: integer, min: 1, max: 40, about: the number of new patients }
      k: { type: integer, min: 0, max: n }
    tolerance: { absolute: 1e-6 }
    edge_cases:
      - { theta: [0.2, 0.8], n: 2, k: 2 }
      - { theta: [0.4, 0.5], n: 3, k: 0 }
    mistakes:
      draws-averaged-first: This is a binomial tail at the mean of the draws. Find the tail for each draw, and then average.
      draws-end-point-left-out: This is the probability of more than k. "At least k" includes k.
    known:
      - { args: { theta: [0.2, 0.8], n: 2, k: 2 }, answer: 0.34 }

  - name: drug_sampled_prior_check
    kind: value
    part: i.iv
    points: 1
    prompt: >-
      From 20,000 or more simulated trials, the prior predictive probability that at least {{successes}} of {{patients}} patients respond, to
      within 0.005.
    tolerance: { absolute: 0.005 }
    mistakes:
      sampled-from-posterior: This simulates from draws of the posterior. A check of the prior draws theta from the prior.
      sampled-more-than-15: This fits more than {{successes}}. "At least {{successes}}" includes {{successes}}.
    known:
      - answer: 0.0152599205378

  - name: drug_mixture_draws
    kind: draws
    part: i.v
    points: 3
    prompt: Draws from the posterior under the mixture prior. It has two peaks, and your chains must visit both often.
    columns: *theta
    mistakes:
      draws-miss-winners: These draws fit the original prior alone. The winners are missing, or the chains never reach their peak.
      draws-only-winners: These draws fit the winners' prior alone. The other component is missing, or the chains never reach its peak.
      draws-keep-prior-weights: These draws take 5% from the winners' posterior. The data change the weights too.
      draws-weight-evenly: These draws fit a prior with equal weights on the two components. Winners are 5% of drugs.
    known:
      - answer:
          theta.mean: 0.645234890606
          theta.sd: 0.125386646234
          theta.2.5%: 0.431093247267
          theta.97.5%: 0.871139916144

  - name: sampled_mixture_p_above_60
    kind: value
    part: i.v
    points: 1
    prompt: From those draws, the probability that $\theta > 0.6$, to within 0.07.
    tolerance: *sampled
    mistakes:
      sampled-prior-weights-kept: This fits weights that stay at 95% and 5%, or a chain that misses the winners' peak.
    known:
      - answer: 0.580620073059

  - name: drug_mixture_p_25_of_40
    kind: value
    part: i.vi
    points: 1
    prompt: >-
      Under the mixture prior and given the trial, the probability that at least 25 of 40 further patients respond, to
      within 0.045.
    tolerance: { absolute: 0.045 }
    mistakes:
      predicted-with-prior-weights: This fits weights that stay at 95% and 5%, or a chain that misses the winners' peak.
      predicted-more-than-25: This is too low, as it is for more than 25. "At least 25" includes 25.
    known:
      - answer: 0.570397421043

  - name: sampled_mixture_prior_check
    kind: value
    part: i.vii
    points: 1
    prompt: From 20,000 or more simulated trials, the same check of the mixture prior, to within 0.011.
    tolerance: { absolute: 0.011 }
    mistakes:
      sampled-from-mixture-posterior: This simulates from draws of the posterior. A check of the prior draws theta from the prior.
      sampled-mixture-more-than-15: This fits more than {{successes}}. "At least {{successes}}" includes {{successes}}.
    known:
      - answer: 0.0514479138257

  - name: drug_sampling_compared
    kind: choice
    part: i.vii
    points: 1
    prompt: A classmate's 4,000 independent draws give a value 0.003 away from the exact one in (vii). What follows?
    options:
      a:
        text: The code has a fault, since a right sampler reproduces the exact result.
        why_not: Every finite run has Monte Carlo error. Work out its size.
      b:
        text: Nothing is amiss. That is about one standard error, and too small to change the comparison of the priors.
      c:
        text: Nothing is amiss, and twice as many draws would halve the error.
        why_not: Monte Carlo error does not fall in proportion to the number of draws.
      d:
        text: The error is too large to tell which prior agrees better with the trial.
        why_not: Compare it with the gap between the two priors' tail probabilities.
    known:
      - answer: b

  - name: drug_model
    kind: model
    part: i
    optional: true
    points: 3
    prompt: The model itself, for any trial and any one beta prior.
    limits: { cpu_seconds: 30 }
    parameters:
      n: { type: integer, min: 1, max: 40, about: the number of patients }
      y: { type: integer, min: 0, max: n, about: how many of them respond }
      a: { type: real, min: 0.5, max: 20, scale: log, about: the first parameter of the prior }
      b: { type: real, min: 0.5, max: 20, scale: log, about: its second }
    prior_data: [a, b]
    unknowns:
      theta: { type: real, min: 0, max: 1, about: the share who respond }
    mistakes:
      model-without-prior: This is the likelihood alone. Give theta its beta prior.
      model-without-trial: This is the prior alone. Add the likelihood of the trial.
      model-with-n-failures: This counts n failures. Of the n patients, y respond.
      model-exponents-too-high: >-
        The powers of theta and 1 - theta are each one too high. A beta density has a - 1 and b - 1, and no Jacobian
        belongs here.
    known:
      - args: { n: 20, y: 15, a: 9.2, b: 13.8, theta: 0.5 }
        answer: -3.36713137811
      - args: { n: 20, y: 15, a: 9.2, b: 13.8, theta: 0.9 }
        answer: -18.3784755937

  - name: drug_mixture_prior_plot
    kind: figure
    part: h.ii
    points: 2
    optional: true
    prompt: Plot the density of the mixture prior.
    model_answer: >-
      One main peak, at the mode of the original prior, and a low second one on the right from the winners. The
      area is 1.
    rubric:
      - { points: 1, text: "The two components have the right places and weights." }
      - { points: 1, text: "It covers the range from 0 to 1, on labelled axes." }
