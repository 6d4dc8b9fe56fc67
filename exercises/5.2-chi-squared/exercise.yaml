# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Chi-squared with correlated errors
statement: |
  A model with parameters $\theta$ predicts the values $f_1, \dots, f_n$ for the data $d_1, \dots, d_n$. The errors
  are jointly normal, with mean zero and covariance matrix $C$. With residuals $r_i = f_i - d_i$, the misfit is

  $$\chi^2 = \sum_{i,j} r_i \, (C^{-1})_{ij} \, r_j,$$

  where $C^{-1}$ is the matrix inverse.

  **(a)** Compute $\chi^2$ for any data, and write it out for two data points.

  **(b)** The likelihood is often quoted as $e^{-\chi^2/2}$, which is not normalised. Find the natural logarithm of
  the normalised probability density of the data.

  **(c)** Take the data $(1.2, 1.9, 3.4)$ and the predictions $(1, 2, 3)$. The errors have standard deviations 0.2,
  0.3 and 0.4, and covariances $C_{12} = 0.02$, $C_{13} = 0.005$ and $C_{23} = 0.03$.

  **(d)** The posterior for $\theta$ is this likelihood times a prior. Decide when each ingredient matters.
hints:
  - The diagonal of $C$ holds variances, not standard deviations.
  - Solve $C x = r$ and take the dot product of $r$ and $x$. In NumPy and R, `1 / C` inverts each entry, not the matrix.
  - For independent errors the density is a product of $n$ normal densities, each with its own constant. In general, the determinant of $C$ takes the place of the product of the variances.
tasks:
  - name: chi_squared
    kind: function
    part: a
    points: 3
    prompt: The misfit $\chi^2$.
    sizes: &sizes
      n: { min: 2, max: 6 }
    parameters: &parameters
      data: { type: vector, length: n, of: { type: real, min: -5, max: 5 }, about: the observed values }
      model: { type: vector, length: n, of: { type: real, min: -5, max: 5 }, about: the predicted values }
      covariance:
        type: matrix
        rows: n
        columns: n
        of: { type: real, min: -16, max: 16 }
        about: "the errors' covariance, symmetric and positive definite"
    returns: { type: real }
    edge_cases: &edges
      - { data: [1, 2], model: [1, 2], covariance: [[2, 1], [1, 2]] }
      - { data: [1, 2], model: [0, 0], covariance: [[4, 0], [0, 1]] }
      - { data: [1, -1], model: [0, 0], covariance: [[1, 0.99], [0.99, 1]] }
    mistakes:
      correlations-ignored: You use only the diagonal of the covariance. The other entries say how the errors move together.
      entrywise-inverse: You divide by each entry of the covariance. The formula needs the inverse of the matrix as a whole.
      covariance-not-inverted: You multiply by the covariance itself. Larger errors should make a residual count for less.
      diagonal-of-inverse: >-
        You invert the matrix, but then use only its diagonal, or multiply entry by entry. The sum runs over every pair i, j.
      half-included: This is half of chi-squared. The half belongs to the likelihood's exponent.
    known:
      - args: &example
          data: [1.2, 1.9, 3.4]
          model: [1, 2, 3]
          covariance: [[0.04, 0.02, 0.005], [0.02, 0.09, 0.03], [0.005, 0.03, 0.16]]
        answer: 2.81344450234

  - name: two_point_chi_squared
    kind: formula
    part: a
    points: 2
    prompt: >-
      $\chi^2$ for two residuals $r_1$ and $r_2$, whose errors have standard deviations $s_1$ and $s_2$ and
      correlation $\rho$.
    symbols:
      r1: { type: real, min: -3, max: 3 }
      r2: { type: real, min: -3, max: 3 }
      s1: { type: real, min: 0.3, max: 3 }
      s2: { type: real, min: 0.3, max: 3 }
      rho: { type: real, min: -0.9, max: 0.9 }
    mistakes:
      cross-term-sign: Check the sign of the cross term. With positive correlation, residuals of one sign are the less surprising.
      cross-term-once: The double sum meets the pair of points twice, as (1, 2) and as (2, 1).
      determinant-factor-lost: The inverse of a 2 by 2 matrix divides by its determinant, which depends on rho.
    known: [{ args: { r1: 1, r2: 2, s1: 1, s2: 2, rho: 0.5 }, answer: 1.33333333333 }]

  - name: correlated_log_likelihood
    kind: function
    part: b
    points: 3
    prompt: The natural logarithm of the normalised density of the data.
    sizes: *sizes
    parameters: *parameters
    returns: { type: real }
    tolerance: { absolute: 1e-7, relative: 1e-6 }
    edge_cases: *edges
    mistakes:
      not-normalised: This is -chi-squared / 2 alone. The density also has a constant, which depends on the covariance.
      two-pi-omitted: You have the determinant, but not the factors of 2 pi.
      two-pi-once: You count the factor of 2 pi once. Each data point brings its own.
      determinant-of-diagonal: You use the product of the variances. With correlations, the determinant is smaller than that.
    known: [{ args: *example, answer: -0.342415139248 }]

  - name: three_point_chi_squared
    kind: value
    part: c
    points: 1
    prompt: $\chi^2$ for these data.
    mistakes:
      example-uncorrelated: This treats the three errors as independent.
      example-sds-on-diagonal: You put the standard deviations on the diagonal of the covariance. It holds their squares.
    known: [{ answer: 2.81344450234 }]

  - name: three_point_score
    kind: value
    part: c
    points: 1
    prompt: The unnormalised likelihood $e^{-\chi^2/2}$.
    mistakes:
      score-without-half: The exponent is half of chi-squared.
      score-normalised: This is the normalised density. Leave its constant out here.
    known: [{ answer: 0.244944836441 }]

  - name: three_point_log_likelihood
    kind: value
    part: c
    points: 1
    prompt: The natural logarithm of the normalised density.
    mistakes:
      example-not-normalised: This is the logarithm of the unnormalised likelihood. Add that of the constant.
      example-without-two-pi: You have the determinant, but not the factors of 2 pi.
    known: [{ answer: -0.342415139248 }]

  - name: likelihood_constant_matters
    kind: choice
    part: d
    points: 1
    prompt: When does leaving out the normalising constant change the posterior for $\theta$?
    options:
      a:
        text: Whenever the errors are correlated.
        why_not: Correlations change the constant's value. Ask whether that value survives when the posterior is normalised.
      b:
        text: When the determinant of $C$ depends on $\theta$.
      c:
        text: When the predictions are not linear in $\theta$.
        why_not: Look at whether the predictions appear in the constant at all.
      d:
        text: Never, because Bayes' theorem normalises the posterior anyway.
        why_not: Only a factor that is the same throughout the posterior cancels. Must this one be?
    known: [{ answer: b }]

  - name: priors_with_growing_data
    kind: choice
    part: d
    points: 1
    prompt: >-
      Two people share a correct model whose parameters the data can determine, but have different smooth priors.
      What happens to their posteriors as independent data pile up?
    options:
      a:
        text: They come to agree, whatever the two priors are.
        why_not: Try a prior that is uniform on a range, and consider every place where the true value might be.
      b:
        text: They stay as far apart as the priors, since each is proportional to its own prior.
        why_not: Compare how much a prior and the likelihood vary across the likelihood's peak as that narrows.
      c:
        text: They come to agree only if both priors are flat.
        why_not: Across a narrow enough range, any smooth function is nearly constant.
      d:
        text: They come to agree if both priors are positive around the true value.
    known: [{ answer: d }]
