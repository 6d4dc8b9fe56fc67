# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The 1919 eclipse and its nuisance parameters
statement: |
  Starlight that grazes the Sun is bent through an angle $\alpha$: 1.75″ according to Einstein, and 0.875″
  according to Newton. In 1919 an expedition to Sobral photographed seven stars around the eclipsed Sun, and
  measured how far each had moved from its place on a reference plate.

  The two plates may be shifted, rotated and scaled with respect to each other. So for a star at $(x, y)$ the
  displacements are modelled as
  $$D_x = a x + b y + c + \alpha E_x, \qquad D_y = d x + e y + f + \alpha E_y,$$
  where the known $(E_x, E_y)$ points away from the Sun and falls off with distance. The six numbers $a$ to $f$
  differ from plate to plate. Every measurement has an independent normal error of sd 0.05, and every prior is
  flat and unbounded.

  `sobral_1919_plates.csv` has a row for each star on each plate. The displacements are
  $D_x$ = `Dx_raw - Dx_zero` and $D_y$ = `Dy_raw - Dy_zero`. Fit in the file's units, then multiply $\alpha$ by
  19.8 to get arcseconds. The file that comes with the course is **simulated**, on the star field of Dyson,
  Eddington and Davidson (1920); your instructor may have put the real measurements in its place.

  **(a)** Set the problem up, and write the likelihood of $D_x$.

  **(b)** From $D_x$ on plate II alone, find the posterior of $(a, b, c, \alpha)$. Plot what it says
  about $\alpha$.

  **(c)** See what happens if you set $a = b = c = 0$.

  **(d)** Bring in $D_y$, and then the other plates.

  **(e)** Compare Einstein with Newton.

  Every posterior here can be found exactly, and (e) should be. Means and sds of $\alpha$ are marked to within
  0.03″. To reach that by MCMC takes an effective sample size of about 10,000, far more than the file of draws needs.
data: [sobral_1919_plates.csv]
hints:
  - The model is linear in all its parameters, so with flat priors the posterior is a multivariate normal.
  - >-
    Make a design matrix $X$ with a row for each measurement and a column for each parameter. The posterior
    mean is the least-squares fit.
  - >-
    The covariance is $\sigma^2 (X^T X)^{-1}$, with the stated $\sigma$. To marginalise a normal, keep the
    entries of the mean and the covariance that you want.
  - >-
    For both directions, stack 14 rows with 7 columns. Only the column of $\alpha$ has entries in both
    halves.
tasks:
  - name: eclipse_wanted_distribution
    kind: choice
    part: a
    points: 1
    prompt: >-
      Which distribution answers the question "how large is the bending?", given the displacements $D$?
    options:
      a:
        text: $p(D \mid \alpha, a, \ldots, f)$
        why_not: That is the likelihood, a distribution of the data.
      b:
        text: $p(\alpha \mid D)$
      c:
        text: $p(\alpha \mid D, a, \ldots, f)$, at the best-fitting $a$ to $f$
        why_not: That treats the plate's distortion as known exactly.
      d:
        text: $p(D)$
        why_not: That is the evidence, in which no parameter is left.
    known: [{ answer: b }]

  - name: plate_log_likelihood
    kind: function
    part: a
    points: 3
    prompt: >-
      Return the natural log of the likelihood of the displacements `dx`, with its normalising constant.
      `theta` is $(a, b, c, \alpha)$ in plate units, and `sigma` is the sd of every error.
    sizes: { stars: { min: 5, max: 7 } }
    parameters:
      theta: { type: vector, length: 4, of: { type: real, min: -0.5, max: 0.5 } }
      x: { type: vector, length: stars, of: { type: real, min: -1.5, max: 1.5 } }
      y: { type: vector, length: stars, of: { type: real, min: -1.5, max: 1.5 } }
      ex: { type: vector, length: stars, of: { type: real, min: -2, max: 2 } }
      dx: { type: vector, length: stars, of: { type: real, min: -1, max: 1 } }
      sigma: { type: real, min: 0.2, max: 1 }
    tolerance: { absolute: 1e-6, relative: 1e-6 }
    mistakes:
      constant-dropped: >-
        This is −χ²/2 alone. The task asks for the normalising constant too, once for each star.
      sigma-as-variance-in-log-likelihood: >-
        You have used sigma as the variance. It is the standard deviation.
      offset-left-out: The offset c is missing from the model.
    known:
      - args:
          theta: [0.1, 0, 0.2, 0.05]
          x: [-1, 0, 1, 0.5, -0.5]
          y: [0, 1, 0, -1, 0.5]
          ex: [1, -0.5, 1.5, 0, -1]
          dx: [0.1, 0.2, 0.4, 0.1, 0]
          sigma: 0.1
        answer: 5.10573279895

  - name: plate_posterior
    kind: function
    part: b
    points: 4
    prompt: >-
      Return the exact posterior mean and covariance of $(a, b, c, \alpha)$, in that order and in plate
      units, for any stars that determine all four.
    sizes: { stars: { min: 5, max: 10 } }
    parameters:
      x: { type: vector, length: stars, of: { type: real, min: -1.5, max: 1.5 } }
      y: { type: vector, length: stars, of: { type: real, min: -1.5, max: 1.5 } }
      ex: { type: vector, length: stars, of: { type: real, min: -2, max: 2 } }
      dx: { type: vector, length: stars, of: { type: real, min: -1, max: 1 } }
      sigma: { type: real, min: 0.02, max: 0.5 }
    returns:
      type: record
      fields: { mean: { type: vector, length: 4 }, covariance: { type: matrix, rows: 4, columns: 4 } }
    tolerance: { absolute: 1e-5, relative: 0.0001 }
    mistakes:
      noise-left-out: >-
        The covariance does not depend on sigma. Noisier measurements must give a wider posterior.
      sigma-as-variance-in-plate-posterior: The covariance grows as sigma, but should grow as its square.
      precision-for-covariance: This is the precision matrix. The covariance is its inverse.
    known:
      - args:
          x: [-1, 0, 1, 0.5, -0.5]
          y: [0, 1, 0, -1, 0.5]
          ex: [1, -0.5, 1.5, 0, -1]
          dx: [0.1, 0.2, 0.4, 0.1, 0]
          sigma: 0.1
        answer:
          mean: [0.131681415929, 0.103008849558, 0.130088495575, 0.0980530973451]
          covariance:
            - [0.00467256637168, 0.00120353982301, 3.53982300885e-5, -0.000778761061947]
            - [0.00120353982301, 0.00552212389381, -0.000778761061947, 0.00113274336283]
            - [3.53982300885e-5, -0.000778761061947, 0.00221238938053, -0.000672566371681]
            - [-0.000778761061947, 0.00113274336283, -0.000672566371681, 0.00279646017699]

  - name: eclipse_alpha_from_x
    kind: value
    part: b
    points: 2
    prompt: The mean and sd of the marginal posterior of $\alpha$, in arcseconds.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.03 }
    mistakes:
      plate-units-in-from-x: This is in plate units. Convert the mean and the sd to arcseconds.
      conditional-sd: >-
        This is the width with a, b and c held at their best fit. Marginalising takes the diagonal of the
        covariance, not of the precision.
    known:
      - answer: { mean: 1.68519985639, sd: 0.888246546963 }
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: { mean: 2.48022166283, sd: 0.888246546963 }
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_plate_constants
    kind: value
    part: b
    points: 1
    prompt: The posterior means of $a$, $b$ and $c$, in plate units, to within 0.005.
    returns: { type: vector, length: 3, entries: [a, b, c] }
    tolerance: { absolute: 0.005 }
    mistakes:
      bending-left-out: >-
        These come from a fit without the bending term. All four parameters are fitted together.
    known:
      - answer: [0.124959782166, -0.0129165269769, 0.383694920714]
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: [0.174533205167, -0.0108748478946, 0.38054559779]
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_scale_correlation
    kind: value
    part: b
    points: 1
    prompt: The posterior correlation between the scale $a$ and $\alpha$, to within 0.03.
    tolerance: { absolute: 0.03 }
    mistakes:
      wrong-sign: >-
        A larger scale and a larger bending both push the stars outwards. If one is raised, what must the
        other do to keep the fit?
    known:
      - answer: -0.775451251971
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: -0.775451251971
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_draws
    kind: draws
    part: b
    points: 3
    prompt: Sample the same posterior with any tool, and give the path of a file of the draws.
    columns:
      a: The scale, in plate units.
      b: The rotation, in plate units.
      c: The offset, in plate units.
      alpha: The bending, in arcseconds.
    mistakes:
      plate-units-in-eclipse-draws: The draws of alpha are in plate units. Convert them to arcseconds.
      half-forgotten: >-
        Every column is too narrow by the same factor, as if the log likelihood were −χ² and not −χ²/2.
    known:
      - answer:
          alpha.mean: 1.68519985639
          alpha.sd: 0.888246546963
          a.mean: 0.124959782166
          correlation: -0.775451251971
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer:
          alpha.mean: 2.48022166283
          alpha.sd: 0.888246546963
          a.mean: 0.174533205167
          b.sd: 0.0288309381296
          c.mean: 0.38054559779
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_alpha_unmarginalised
    kind: value
    part: c
    points: 1
    prompt: >-
      The posterior mean and sd of $\alpha$, in arcseconds, from $D_x$ on plate II with $a = b = c = 0$.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.03 }
    mistakes:
      plate-units-in-alpha-unmarginalised: >-
        This is in plate units. Convert the mean and the sd to arcseconds.
      fixed-at-best-fit: You held a, b and c at their best fit. This part sets them to zero.
    known:
      - answer: { mean: 4.20049063203, sd: 0.558541523222 }
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: { mean: 5.78716940269, sd: 0.558541523222 }
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_fixing_nuisance
    kind: choice
    part: c
    points: 1
    prompt: What does fixing the nuisance parameters do?
    options:
      a:
        text: It improves the measurement, since all the data now go to one parameter.
        why_not: Look at the residuals of that fit, and compare them with the errors.
      b:
        text: It moves the estimate, but widens the error bar enough to cover the move.
        why_not: Compare your two sds. The errors are fixed, so a bad fit cannot widen anything.
      c:
        text: Nothing, since they are of no physical interest.
        why_not: >-
          Whether a parameter is interesting has no bearing on whether it is correlated with one that is.
      d:
        text: It narrows the posterior and can bias it, giving a confident wrong answer.
    known: [{ answer: d }]

  - name: bicep_dust_lesson
    kind: choice
    part: c
    points: 1
    prompt: >-
      In 2014 the BICEP2 team announced primordial gravitational waves, but dust in our Galaxy gives a
      similar signal. What would best guard against such a claim?
    options:
      a:
        text: Fix the dust's amplitude at its most likely value, and fit the waves to what is left.
        why_not: The dust's uncertainty would then be missing from the result.
      b:
        text: Collect more of the same data.
        why_not: That shrinks the noise, but cannot separate two signals that look alike.
      c:
        text: Make the dust's amplitude a parameter, and integrate over it.
      d:
        text: Widen the prior on the waves.
        why_not: The fit would still have nothing else to give the signal to.
    known: [{ answer: c }]

  - name: eclipse_alpha_from_y
    kind: value
    part: d
    points: 1
    prompt: The marginal mean and sd of $\alpha$, in arcseconds, from $D_y$ on plate II alone.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.03 }
    mistakes:
      plate-units-in-from-y: This is in plate units. Convert the mean and the sd to arcseconds.
      bending-along-x: You kept the column Ex. Displacements along y go with Ey.
    known:
      - answer: { mean: 1.91323290532, sd: 0.663158886447 }
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: { mean: 2.76384368144, sd: 0.663158886447 }
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_alpha_from_both
    kind: value
    part: d
    points: 2
    prompt: >-
      The marginal mean and sd of $\alpha$, in arcseconds, from $D_x$ and $D_y$ on plate II, with all seven
      parameters free.
    returns: { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.03 }
    mistakes:
      plate-units-in-from-both: This is in plate units. Convert the mean and the sd to arcseconds.
      averages-the-directions: >-
        You averaged the two results. Independent measurements combine by precision, and together beat
        either one.
    known:
      - answer: { mean: 1.83161877869, sd: 0.531394799145 }
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: { mean: 2.6623339948, sd: 0.531394799145 }
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_alpha_by_plate
    kind: value
    part: d
    points: 1
    prompt: >-
      The posterior mean of $\alpha$, in arcseconds, from each plate by itself with both directions. The
      order is I, II, III, IV, V, VII, VIII.
    returns: { type: vector, length: 7, entries: [I, II, III, IV, V, VII, VIII] }
    tolerance: { absolute: 0.03 }
    mistakes:
      plate-units-in-by-plate: These are in plate units. Convert them to arcseconds.
      x-only: These use only the displacements along x.
    known:
      - answer:
          [
            1.58133693688,
            1.83161877869,
            2.40807173301,
            0.961788309343,
            2.03887043111,
            2.11714395214,
            2.4260851626,
          ]
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer:
          [
            2.3711414353,
            2.6623339948,
            2.19652624151,
            2.47221988288,
            2.75142615084,
            2.29946848685,
            2.77436950349,
          ]
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_log_bayes_factor
    kind: value
    part: e
    points: 1
    prompt: >-
      The natural log of the Bayes factor of Einstein over Newton, to within 0.1, from both directions on
      plate II. Each theory fixes $\alpha$; both have the same flat priors on $a$ to $f$.
    tolerance: { absolute: 0.1 }
    mistakes:
      newton-over-einstein: This is Newton over Einstein.
      not-the-logarithm: This is the Bayes factor itself. Give its natural log.
      chi-squared-difference: This is the difference in χ². A log likelihood is −χ²/2.
    known:
      - answer: 1.60857084622
        data: { sobral_1919_plates.csv: e28fd5c5e0a384e355961885292656874c9a3c719576bdfcade636d157b1291c }
      - answer: 4.18267205962
        data: { sobral_1919_plates.csv: 228e4294230935e32af55c9f53dda79c168a68321339ee6bb456004abafeee7a }

  - name: eclipse_alpha_plot
    kind: figure
    part: b
    points: 2
    optional: true
    prompt: Plot the marginal posterior of $\alpha$, in arcseconds.
    model_answer: >-
      A normal curve, whose mean and standard deviation are those of `eclipse_alpha_from_x`. It is wider than the
      curve with $a$, $b$ and $c$ held fixed.
    rubric:
      - { points: 1, text: "The curve is the marginal, with the right centre and width." }
      - { points: 1, text: "The axis is labelled, and is in arcseconds." }
