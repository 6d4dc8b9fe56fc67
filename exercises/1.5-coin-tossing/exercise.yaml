# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Coin tossing
statement: |
  A coin lands heads with an unknown probability $\theta$, independently on each toss. In $N$ tosses it gives
  $H$ heads.

  1. Write down the likelihood. Which is the parameter, and which the data?
  2. Choose a prior that says little about $\theta$.
  3. Find the posterior under a uniform prior. For $j, k > -1$,
     $$\int_0^1 \theta^j (1 - \theta)^k d\theta = \frac{\Gamma(j + 1) \Gamma(k + 1)}{\Gamma(j + k + 2)}.$$
  4. Find its exact mean and standard deviation.
  5. Plot both against $H$, for $N$ = 10, 100 and 1000.
  6. Repeat with a Beta($a$, $b$) prior, $p(\theta) \propto \theta^{a - 1} (1 - \theta)^{b - 1}$ for $a, b > 0$.
     How much do $a$ and $b$ matter?
  7. Under the uniform prior, how likely is the next toss to be heads?
hints:
  - Each head contributes a factor $\theta$ to the likelihood, and each tail a factor $1 - \theta$.
  - The given integral normalises the posterior. With one exponent raised by 1 or 2, it gives the moments too.
  - Use $\Gamma(x + 1) = x \Gamma(x)$ to cancel the gamma functions before you write code, as they overflow.
  - For part 7, average the chance of heads over the posterior.
tasks:
  - name: coin_likelihood
    kind: formula
    part: 1
    points: 2
    prompt: The likelihood in terms of `theta`, `N` and `H`. You may leave out factors without `theta`.
    symbols:
      theta: { type: real, min: 0.05, max: 0.95 }
      N: { type: integer, min: 2, max: 40 }
      H: { type: integer, min: 0, max: N }
    up_to_constant_in: [theta]
    mistakes:
      tails-omitted: The tails are data too, and each has probability 1 - theta.
      all-tosses-as-tails: The exponent of 1 - theta is the number of tails, not of tosses.
    known:
      - { args: { theta: 0.25, N: 5, H: 2 }, answer: 0.263671875 }

  - name: coin_likelihood_roles
    kind: choice
    part: 1
    points: 1
    prompt: What kind of function is the likelihood?
    options:
      a:
        text: A probability density of $\theta$, given the data $H$.
        why_not: That describes the posterior. The likelihood need not integrate to 1 over theta.
      b:
        text: A function of the parameter $H$, with the data $\theta$ held fixed.
        why_not: Data are what you observe, and nobody observes theta.
      c:
        text: A function of the parameter $\theta$, with the data $H$ held fixed.
    known: [{ answer: c }]

  - name: coin_vague_prior
    kind: choice
    part: 2
    points: 1
    prompt: A uniform prior is the usual choice. In what sense does it say little?
    options:
      a:
        text: It is also uniform in any other parameter for the coin, such as the odds $\theta / (1 - \theta)$.
        why_not: A density changes with the variable. Half of this prior is on odds below 1, and half on all the rest.
      b:
        text: Before the tosses, every $H$ from 0 to $N$ is equally probable.
      c:
        text: Before the tosses, every sequence of $N$ heads and tails is equally probable.
        why_not: That is so for a coin known to be fair, which is a very strong prior.
      d:
        text: It makes the posterior mean equal to the observed share $H / N$.
        why_not: After a single head that mean would be 1, which is certainty that tails never come.
    known: [{ answer: b }]

  - name: coin_posterior_density
    kind: formula
    part: 3
    points: 2
    prompt: The normalised posterior density in terms of `theta`, `N` and `H`. You may use `gamma(x)` or `x!`.
    symbols:
      theta: { type: real, min: 0.05, max: 0.95 }
      N: { type: integer, min: 2, max: 40 }
      H: { type: integer, min: 0, max: N }
    mistakes:
      density-not-normalised: The shape is right, but it does not integrate to 1. Divide by its integral over theta.
      normalised-over-heads: The binomial coefficient makes this add up to 1 over H. A posterior integrates to 1 over theta.
      multiplied-by-integral: The normalising constant is upside down. Divide by the integral.
    known:
      - { args: { theta: 0.25, N: 10, H: 3 }, answer: 2.75310516357 }

  - name: coin_mean_formula
    kind: formula
    part: 4
    points: 2
    prompt: The posterior mean in terms of `N` and `H`.
    symbols: &counts
      N: { type: integer, min: 2, max: 1000, scale: log }
      H: { type: integer, min: 0, max: N }
    mistakes:
      mode-for-mean: This is where the posterior peaks. Its mean differs, unless it is symmetric.
      mean-one-count-short: Check the gamma function below the line, whose argument is j + k + 2.
    known:
      - { args: { N: 10, H: 3 }, answer: 0.333333333333 }
      - { args: { N: 1000, H: 800 }, answer: 0.799401197605 }

  - name: coin_sd_formula
    kind: formula
    part: 4
    points: 2
    prompt: The posterior standard deviation in terms of `N` and `H`.
    symbols: *counts
    mistakes:
      large-sample-sd: This is the limit for many tosses, which is zero for H = 0. The task asks for the exact result.
      variance-for-sd: This is the variance. Take its square root.
    known:
      - { args: { N: 10, H: 3 }, answer: 0.130744090092 }
      - { args: { N: 100, H: 0 }, answer: 0.00970827126608 }

  - name: coin_widest_sd
    kind: formula
    part: 5
    points: 2
    prompt: The height of the highest point in the plot of the standard deviation against $H$, in terms of an even `N`.
    symbols:
      N: { type: integer, min: 2, max: 1000, scale: log }
    mistakes:
      widest-large-sample: This comes from the approximation for many tosses. Use the exact standard deviation.
      widest-position: This is where the plot peaks. The task asks how high it is there.
    known:
      - { args: { N: 10 }, answer: 0.138675049056 }
      - { args: { N: 100 }, answer: 0.0492664639082 }
      - { args: { N: 1000 }, answer: 0.0157877244488 }

  - name: coin_posterior
    kind: function
    part: 6
    points: 3
    prompt: |
      The posterior mean and standard deviation under a Beta($a$, $b$) prior. With `a = b = 1` it draws your
      plots for part 5. Gamma functions overflow beyond 171, so cancel them first.
    parameters:
      n: { type: integer, min: 0, max: 1000, about: the number of tosses }
      heads: { type: integer, min: 0, max: n }
      a: { type: real, min: 0.5, max: 50, scale: log }
      b: { type: real, min: 0.5, max: 50, scale: log }
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 1e-7, relative: 1e-4 }
    edge_cases:
      - { n: 4, heads: 1, a: 2, b: 3 }
      - { n: 0, heads: 0, a: 2, b: 5 }
      - { n: 7, heads: 7, a: 1, b: 1 }
      - { n: 7, heads: 0, a: 1, b: 1 }
    mistakes:
      prior-ignored: The result does not depend on a and b. They act like tosses that were already seen.
      tosses-for-tails: The second shape grows by the number of tails, not of tosses.
      returns-variance: The second value is the variance. Return its square root.
      shapes-one-too-large: The prior's exponents are a - 1 and b - 1, so both of your shapes are 1 too large.
    known:
      - args: { n: 10, heads: 3, a: 2, b: 5 }
        answer: { mean: 0.294117647059, sd: 0.107396579903 }
      - args: { n: 1000, heads: 300, a: 0.5, b: 0.5 }
        answer: { mean: 0.3001998002, sd: 0.0144796601839 }

  - name: coin_prior_influence
    kind: choice
    part: 6
    points: 1
    prompt: When does the choice of $a$ and $b$ have little effect on the posterior?
    options:
      a:
        text: Whenever $a = b$.
        why_not: Try a = b = 20 with 3 heads in 10. A symmetric prior can still be a strong one.
      b:
        text: Whenever both are large.
        why_not: Large shapes make a narrow prior, which the data can hardly move.
      c:
        text: Never, since the prior multiplies the likelihood however many tosses there are.
        why_not: It does, but a broad prior is nearly constant across a narrow likelihood.
      d:
        text: When heads far outnumber $a$, and tails $b$.
    known: [{ answer: d }]

  - name: next_heads_probability
    kind: formula
    part: 7
    points: 2
    prompt: The probability that toss $N + 1$ is heads, in terms of `N` and `H`.
    symbols: *counts
    mistakes:
      best-fit-plugged-in: This plugs in the best-fitting theta, and would rule out heads after a single tail. Average over the posterior.
      coin-assumed-fair: The tosses are independent only given theta. Since theta is unknown, past tosses tell you about the next.
    known:
      - { args: { N: 10, H: 0 }, answer: 0.0833333333333 }
      - { args: { N: 100, H: 80 }, answer: 0.794117647059 }

  - name: coin_prior_argument
    kind: text
    part: 2
    points: 2
    optional: true
    prompt: Say why the prior that you chose suits someone who knows little about the coin.
    model_answer: >-
      The uniform prior on $[0, 1]$ gives equal probability to equal intervals of $\theta$, and excludes no
      possible value. It is not uniform in other parameters, such as the log odds. Jeffreys' Beta(1/2, 1/2) is as
      good an answer, since its rule does not depend on the parameter chosen.
    rubric:
      - { points: 1, text: "Names a broad prior that covers the whole range from 0 to 1." }
      - { points: 1, text: "Gives a sound reason for it." }

  - name: coin_mean_and_sd_plot
    kind: figure
    part: 5
    points: 3
    optional: true
    prompt: Plot the posterior mean and standard deviation against $H$, for each of the three $N$.
    model_answer: >-
      The mean is the straight line $(H + 1) / (N + 2)$. The standard deviation is an arch that peaks at
      $H = N / 2$, at 0.139, 0.049 and 0.016, and stays above zero at both ends.
    rubric:
      - { points: 1, text: "The means are right for all three sample sizes." }
      - { points: 1, text: "The standard deviations are right for all three sample sizes." }
      - { points: 1, text: "The axes and the curves are labelled." }
