# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Marginals and contour levels
statement: |
  A corner plot shows a posterior through the marginal density of each parameter and the contours of each pair.
  The contour *at level* $p$ is the line of constant density that encloses probability $p$.

  **(a)** A posterior for $(\theta_1, \theta_2)$ is known, up to a constant factor, at the centres of a grid of equal
  cells. Row $i$ belongs to the $i$-th value of $\theta_1$, and column $j$ to the $j$-th value of $\theta_2$. Treat the
  density as constant within each cell and zero outside the grid. Find the marginal of $\theta_1$, and the height of a contour.

  **(b)** A normal posterior has mean $(1, -2)$ and covariance matrix $C$, with $C_{11} = 4$, $C_{22} = 0.25$ and
  $C_{12} = 0.8$. Compare marginalising over a parameter with fixing it.

  **(c)** For any normal posterior, let $\Delta\chi^2 = -2 \ln (h / h_0)$, where $h$ is the density at a point and
  $h_0$ that at the peak. Find the $\Delta\chi^2$ of a given level, for one parameter and for two.

  **(d)** In practice the posterior is known through draws from a Markov chain.
hints:
  - To marginalise is to integrate over the other parameter. On a grid, that is a sum times the width of a cell.
  - For a contour, sort the cells from the highest down, and add them up until they hold enough.
  - With the other parameters fixed, the exponent of a normal density is still quadratic. Its coefficient comes from $C^{-1}$.
  - In coordinates where the posterior is a standard normal, $\Delta\chi^2$ is the squared distance from the peak. For two parameters, integrate in polar coordinates.
tasks:
  - name: grid_marginal_density
    kind: function
    part: a
    points: 2
    prompt: The normalised marginal density of $\theta_1$ at each of its grid values.
    sizes: &sizes
      n1: { min: 2, max: 6 }
      n2: { min: 2, max: 6 }
    parameters:
      heights: &heights
        type: matrix
        rows: n1
        columns: n2
        of: { type: real, min: 0, max: 10 }
        about: "the posterior density up to a factor, not all zero"
      step1: { type: real, min: 0.1, max: 5, about: the spacing of theta_1 }
      step2: { type: real, min: 0.1, max: 5, about: the spacing of theta_2 }
    returns: { type: vector, length: n1 }
    edge_cases:
      - { heights: [[1, 3], [2, 2]], step1: 0.5, step2: 2 }
      - { heights: [[0, 0, 0], [1, 2, 1]], step1: 2, step2: 1 }
    mistakes:
      probabilities-for-density: These are the rows' probabilities, which sum to 1. A density is probability per unit of theta_1.
      marginal-not-normalised: You integrate over theta_2, but the heights are known only up to a factor. Normalise the result.
      profile-for-marginal: You keep the highest cell of each row, which gives a profile. A marginal counts every cell.
      wrong-step: You divide by the spacing of theta_2. The result is a density in theta_1.
    known:
      - { args: { heights: [[1, 2, 1], [3, 2, 1]], step1: 0.5, step2: 3 }, answer: [0.8, 1.2] }

  - name: grid_contour_height
    kind: function
    part: a
    points: 3
    prompt: >-
      The greatest height $h$, in the units of `heights`, such that the cells of height $h$ or more together hold at
      least the share `level` of the probability.
    sizes: *sizes
    parameters:
      heights: *heights
      level: { type: real, min: 0.05, max: 0.999, about: the probability to enclose }
    returns: { type: real }
    edge_cases:
      - { heights: [[1, 2], [3, 4]], level: 0.68 }
      - { heights: [[1, 2], [3, 4]], level: 0.699 }
      - { heights: [[1, 2], [3, 4]], level: 0.701 }
      - { heights: [[1, 9], [0, 2]], level: 0.5 }
      - { heights: [[2, 2], [2, 1]], level: 0.99 }
    mistakes:
      summed-from-lowest: You add up the lowest cells first. A contour encloses the highest ones.
      stops-one-cell-early: The cells at or above your height hold less than the level. Include the cell that takes the sum past it.
      assumes-normal: You take a fixed fraction of the peak. That suits a normal posterior, and this one can have any shape.
    known:
      - { args: { heights: [[1, 2, 5], [3, 8, 1]], level: 0.68 }, answer: 3 }

  - name: tilted_marginal_sds
    kind: value
    part: b
    points: 1
    prompt: The standard deviations of the marginals of $\theta_1$ and of $\theta_2$.
    returns: { type: vector, length: 2, entries: [theta1, theta2] }
    mistakes:
      variances-for-sds: These are the variances.
      conditional-for-marginal: These hold the other parameter fixed. A marginal lets it take every value.
    known: [{ answer: [2, 0.5] }]

  - name: tilted_conditional_sd
    kind: value
    part: b
    points: 1
    prompt: The standard deviation of $\theta_1$ when $\theta_2$ is fixed at its mean.
    mistakes:
      marginal-for-conditional: This is the marginal sd. The parameters are correlated, so knowing one narrows the other.
      conditional-variance: This is the conditional variance. Take its square root.
    known: [{ answer: 1.2 }]

  - name: tilted_conditional_sd_again
    kind: value
    part: b
    optional: true
    points: 1
    prompt: The same, for a normal with the variances $C_{11} = 9$ and $C_{22} = 0.25$, and the covariance $C_{12} = 0.9$.
    mistakes:
      covariance-for-correlation: This takes the covariance for the correlation. Divide it by both standard deviations.
    known: [{ answer: 2.4 }]

  - name: one_parameter_delta_chi2
    kind: value
    part: c
    points: 1
    prompt: For one parameter, $\Delta\chi^2$ at the levels 0.68, 0.95 and 0.99.
    returns: &three { type: vector, length: 3 }
    mistakes:
      distances-not-squared: These are distances from the mean in standard deviations. Delta chi-squared is their square.
      whole-sigmas: These belong to exactly 1, 2 and 3 sigma, which hold 68.27%, 95.45% and 99.73%.
      one-tail: You leave all of the remaining probability in one tail. The region has an end on each side of the peak.
    known: [{ answer: [0.988946481478, 3.84145882069, 6.63489660102] }]

  - name: two_parameter_delta_chi2
    kind: formula
    part: c
    points: 2
    prompt: For two parameters, $\Delta\chi^2$ at the level $p$.
    symbols: &level
      p: { type: real, min: 0.05, max: 0.999 }
    mistakes:
      outside-for-inside: This contour has probability p outside it.
      factor-two-lost: This is the fall in the log density. Delta chi-squared is twice that.
      radius-for-square: This is the contour's radius in standard units. Delta chi-squared is its square.
    known:
      - { args: { p: 0.66 }, answer: 2.15761932274 }
      - { args: { p: 0.68 }, answer: 2.27886856638 }
      - { args: { p: 0.95 }, answer: 5.99146454711 }
      - { args: { p: 0.99 }, answer: 9.21034037198 }

  - name: two_parameter_height_ratio
    kind: formula
    part: c
    points: 2
    prompt: For two parameters, $h / h_0$ on the contour at the level $p$.
    symbols: *level
    mistakes:
      height-is-level: A contour that encloses more must lie lower, and yours rises with p.
      height-without-half: The density falls as the exponential of half of delta chi-squared.
    known: [{ args: { p: 0.95 }, answer: 0.05 }]

  - name: unit_contour_probability
    kind: value
    part: c
    points: 1
    prompt: For two parameters, the probability inside the contour $\Delta\chi^2 = 1$.
    mistakes:
      one-parameter-probability: That holds for one parameter. With two, there are more ways to be far from the peak.
      square-for-ellipse: This is the probability of a square in standard units. The contour is the circle inside it.
      probability-outside: This is the probability outside the contour.
    known: [{ answer: 0.393469340287 }]

  - name: marginal_from_chain
    kind: choice
    part: d
    points: 1
    prompt: A chain has converged to the posterior of $(\theta_1, \theta_2)$. Which histogram of $\theta_1$ estimates its marginal?
    options:
      a:
        text: That of all the draws, with $\theta_2$ ignored.
      b:
        text: That of all the draws, each weighted by its posterior density.
        why_not: The chain already visits each region in proportion to its probability. Weights would count that twice.
      c:
        text: That of the draws whose $\theta_2$ is near its best value.
        why_not: That is a slice through the posterior, which is too narrow when the parameters are correlated.
      d:
        text: That of the distinct draws, without the repeats that rejections leave.
        why_not: The repeats are how a chain spends longer where the posterior is high.
    known: [{ answer: a }]
