# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Supernova cosmology
given: { omission: "", count: 300 }
statement: |
  Type Ia supernovae all have nearly the same absolute magnitude $M$, so their apparent magnitudes $m$ measure
  distance. Use them to find the densities of matter, $\Omega_m$, and of a cosmological constant,
  $\Omega_\Lambda$. The curvature is $\Omega_k = 1 - \Omega_m - \Omega_\Lambda$. At redshift $z$, let
  $$\chi = \int_0^z (\Omega_m (1 + u)^3 + \Omega_k (1 + u)^2 + \Omega_\Lambda)^{-1/2} du.$$
  With $r = \sqrt{|\Omega_k|}$, let $S$ be $\sinh(r \chi) / r$ in an open universe ($\Omega_k > 0$),
  $\sin(r \chi) / r$ in a closed one ($\Omega_k < 0$), and $\chi$ in a flat one. The luminosity distance and the
  distance modulus are
  $$D_L = \frac{c}{100 h} (1 + z) S, \quad \mu = m - M = 5 \log_{10} D_L + 25,$$
  with $D_L$ in Mpc, $c = 299792.458$, $h = 0.72$ and $M = -19.3$.

  `SNe_simulated.dat` holds $z$ and the measured $m$ of 300 simulated supernovae.{{omission}} Their errors in $m$ are
  independent and normal, with standard deviation $\sigma = 0.4$. Give $\Omega_m$ and $\Omega_\Lambda$
  independent uniform priors from 0 to 2. Where a distance is not real and positive, the likelihood is zero.

  1. Sample the posterior by MCMC. Plot its 68% and 95% regions, and both marginals.
  2. Let $\sigma$ be unknown too, with the prior $p(\sigma) \propto 1 / \sigma$.
  3. Go back to $\sigma = 0.4$. Add the cosmic microwave background (CMB), as a normal likelihood:
     $\Omega_m + 1.41 \Omega_\Lambda = 1.30 \pm 0.04$. Plot the result as before.
  4. To both, add baryon acoustic oscillations (BAO), which measure the angular diameter distance
     $D_A = D_L / (1 + z)^2$. Again the likelihood is normal: $D_A = 893 \pm 27$ Mpc at $z = 0.3$. Plot the result.

  For the tasks that ask for posterior summaries, a fine grid or an effective sample size of 3,000 is enough.
data: [SNe_simulated.dat]
hints:
  - Test the distances first. With $\Omega_m = 1$ and $\Omega_\Lambda = 0$, the integral can be done by hand.
  - For speed, integrate once on a fine grid of $z$ with a cumulative sum, and interpolate to the supernovae.
  - The supernova posterior is a long, thin ridge. Proposals with the covariance of a trial run mix far faster than round ones.
  - When $\sigma$ varies, the factor $1 / \sigma$ in each supernova's density is no longer a constant.
  - Independent data add their log likelihoods.
tasks:
  - name: distance_modulus
    kind: function
    part: 1
    points: 4
    prompt: $\mu$ in a flat, open or closed universe, to within 0.0005. It is only tried where the distance exists.
    parameters: &distance_parameters
      z: { type: real, min: 0.01, max: 1.5 }
      omega_m: &omega_m { type: real, min: 0, max: 2 }
      omega_lambda: &omega_lambda { type: real, min: 0, max: 2 }
    tolerance: { absolute: 0.0005 }
    runs: 60
    edge_cases: &geometries
      - { z: 0.5, omega_m: 0.25, omega_lambda: 0.75 }
      - { z: 1, omega_m: 0.3, omega_lambda: 0.7 }
      - { z: 1, omega_m: 0.3, omega_lambda: 0 }
      - { z: 1.5, omega_m: 0.5, omega_lambda: 1 }
      - { z: 1, omega_m: 0, omega_lambda: 0 }
      - { z: 1.5, omega_m: 0.3, omega_lambda: 0.695 }
      - { z: 1.5, omega_m: 0.3, omega_lambda: 0.705 }
    mistakes:
      curvature-ignored: This is right only for a flat universe. Otherwise the integral goes through sinh or sin.
      sin-and-sinh-swapped: An open universe, with positive Omega_k, takes sinh. A closed one takes sin.
      redshift-factor-omitted: The factor 1 + z in the luminosity distance is missing.
      natural-log: Magnitudes use the logarithm to base 10.
      rounded-light-speed: This takes c to be 300,000 km/s, which adds 0.0015. Use 299792.458.
    known:
      - { args: { z: 1, omega_m: 0.3, omega_lambda: 0.7 }, answer: 44.0390653735 }
      - { args: { z: 1.5, omega_m: 0.2, omega_lambda: 0.5 }, answer: 45.1733285545 }
      - { args: { z: 1.5, omega_m: 0.3, omega_lambda: 1.5 }, answer: 45.325599078 }

  - name: sn_concordance_chi2
    kind: value
    part: 1
    points: 1
    prompt: $\chi^2$, the sum of squared residuals over $\sigma^2$, at $\Omega_m = 0.3$ and $\Omega_\Lambda = 0.7$. Be within 0.1.
    tolerance: { absolute: 0.1 }
    mistakes:
      divided-by-sigma: This divides the squared residuals by sigma, not by its square.
      magnitude-for-modulus: The file holds m. Subtract M before comparing it with mu.
    known:
      - answer: 299.226526735
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: 264.604492762
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_draws
    kind: draws
    part: 1
    points: 4
    prompt: >-
      Draws from the posterior given the supernovae, as a table or a file without the burn-in, and with a `chain` column if there are several chains.
    columns: &densities
      omega_m: the density of matter
      omega_lambda: the density of the cosmological constant
    mistakes:
      draws-prior-to-one: These draws fit priors that stop at 1, which cut off the ridge. They run to 2.
      draws-densities-swapped: The columns are the wrong way round.
    known:
      - answer:
          omega_m.mean: 0.448591582129
          omega_m.sd: 0.170745445285
          omega_m.2.5%: 0.103115397737
          omega_m.97.5%: 0.769802017185
          omega_lambda.mean: 0.863171828965
          omega_lambda.sd: 0.239874066037
          omega_lambda.2.5%: 0.381002753596
          omega_lambda.97.5%: 1.31487587037
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          omega_m.mean: 0.410572469088
          omega_m.sd: 0.167739613057
          omega_m.2.5%: 0.0791979473689
          omega_m.97.5%: 0.73079010814
          omega_lambda.mean: 0.800284483647
          omega_lambda.sd: 0.235424484994
          omega_lambda.2.5%: 0.337406456423
          omega_lambda.97.5%: 1.24909085217
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_omega_m_limits
    kind: value
    part: 1
    points: 1
    prompt: >-
      The equal-tailed 68.3% and 95% intervals of $\Omega_m$, with the ends of the first within 0.025 and those of the
      second within 0.035.
    returns:
      type: record
      fields:
        lower_68: { type: real, tolerance: { absolute: 0.025 } }
        upper_68: { type: real, tolerance: { absolute: 0.025 } }
        lower_95: { type: real }
        upper_95: { type: real }
    tolerance: { absolute: 0.035 }
    mistakes:
      matter-prior-to-one: This is the result for priors that stop at 1, which cut off the ridge. They run to 2.
      flatness-assumed: This assumes a flat universe. Both densities are free.
    known:
      - answer:
          {
            lower_68: 0.272100954604,
            upper_68: 0.621877290448,
            lower_95: 0.103115397737,
            upper_95: 0.769802017185,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          {
            lower_68: 0.235481445962,
            upper_68: 0.581755642949,
            lower_95: 0.0791979473689,
            upper_95: 0.73079010814,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_omega_lambda_limits
    kind: value
    part: 1
    points: 1
    prompt: The same for $\Omega_\Lambda$, each end within 0.05.
    returns:
      type: record
      fields:
        lower_68: { type: real }
        upper_68: { type: real }
        lower_95: { type: real }
        upper_95: { type: real }
    tolerance: { absolute: 0.05 }
    mistakes:
      lambda-prior-to-one: This is the result for priors that stop at 1, which cut off the ridge. They run to 2.
    known:
      - answer:
          {
            lower_68: 0.615937047895,
            upper_68: 1.1065473793,
            lower_95: 0.381002753596,
            upper_95: 1.31487587037,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          {
            lower_68: 0.55574229714,
            upper_68: 1.04025455059,
            lower_95: 0.337406456423,
            upper_95: 1.24909085217,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_log_likelihood
    kind: function
    part: 2
    points: 3
    prompt: The log likelihood of any supernovae, with every normalising constant kept. It is only tried where the distances exist.
    sizes:
      count: { min: 2, max: 6 }
    parameters:
      z: { type: vector, length: count, of: { type: real, min: 0.05, max: 1.5 } }
      m: { type: vector, length: count, of: { type: real, min: 17, max: 26 }, about: apparent magnitudes }
      omega_m: *omega_m
      omega_lambda: *omega_lambda
      sigma: { type: real, min: 0.2, max: 1 }
    tolerance: { absolute: 0.02, relative: 0.002 }
    runs: 40
    edge_cases:
      - { z: [0.1, 0.5], m: [19, 22.8], omega_m: 0.25, omega_lambda: 0.75, sigma: 0.2 }
    mistakes:
      sigma-factor-dropped: The factor 1 / (sigma sqrt(2 pi)) of each density is missing. Without it a larger sigma always fits better.
      sigma-factor-once: The factor 1 / (sigma sqrt(2 pi)) appears once for each supernova, not once in all.
      absolute-magnitude-sign: The modulus is m - M, and M is negative.
    known:
      - args: { z: [0.1, 1], m: [19, 24.5], omega_m: 0.5, omega_lambda: 1, sigma: 0.3 }
        answer: 0.356915092882
        tolerance: { relative: 1e-6 }

  - name: sn_sigma_marginalised
    kind: formula
    part: 2
    points: 2
    prompt: |
      Integrate $\sigma$ out. Give the likelihood that remains for `N` supernovae, in terms of the sum `R` of their
      squared residuals. You may leave out factors without `R`.
    symbols:
      R: { type: real, min: 0.5, max: 20 }
      N: { type: integer, min: 3, max: 30 }
    up_to_constant_in: [R]
    mistakes:
      flat-sigma-prior: This is the result for a flat prior on sigma. Include the factor 1 / sigma.
      sigma-left-fixed: This is the likelihood for sigma = 1. Integrating over sigma turns the exponential into a power.
    known:
      - { args: { R: 4, N: 6 }, answer: 0.015625 }

  - name: sn_sigma_posterior
    kind: value
    part: 2
    points: 1
    prompt: The posterior mean and standard deviation of $\sigma$, each within 0.0015.
    returns: &moments { type: record, fields: { mean: { type: real }, sd: { type: real } } }
    tolerance: { absolute: 0.0015 }
    mistakes:
      variance-summarised: These describe sigma squared. The task asks for sigma.
      error-of-a-mean: The second number is the error of a mean of {{count}} points. The error of their spread is smaller.
    known:
      - answer: { mean: 0.401090904747, sd: 0.0164850545878 }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: { mean: 0.377215689265, sd: 0.0155035269633 }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_sigma_draws
    kind: draws
    part: 2
    points: 3
    prompt: Draws from the posterior with $\sigma$ unknown.
    columns:
      omega_m: the density of matter
      omega_lambda: the density of the cosmological constant
      sigma: the standard deviation of a magnitude
    mistakes:
      draws-of-log-sigma: The column sigma holds its logarithm. Sampling that is a good idea, but save sigma itself.
      draws-of-variance: The column sigma holds the variance. Save its square root.
    known:
      - answer:
          omega_m.mean: 0.44866982666
          omega_m.sd: 0.171096596747
          omega_m.2.5%: 0.102498147794
          omega_m.97.5%: 0.770907147672
          omega_lambda.mean: 0.86324433035
          omega_lambda.sd: 0.240390175422
          omega_lambda.2.5%: 0.380049588068
          omega_lambda.97.5%: 1.31636607464
          sigma.mean: 0.401090904747
          sigma.sd: 0.0164850545878
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          omega_m.mean: 0.410412288158
          omega_m.sd: 0.160279966036
          omega_m.2.5%: 0.0897651069812
          omega_m.97.5%: 0.715326915107
          omega_lambda.mean: 0.800592779723
          omega_lambda.sd: 0.224778366082
          omega_lambda.2.5%: 0.353185826098
          omega_lambda.97.5%: 1.22787767055
          sigma.mean: 0.377215689265
          sigma.sd: 0.0155035269633
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_sigma_from_thirty
    kind: value
    part: 2
    optional: true
    points: 1
    prompt: >-
      The posterior mean and standard deviation of $\sigma$ from the first 30 supernovae in the file alone, each
      within 0.006.
    returns: *moments
    tolerance: { absolute: 0.006 }
    mistakes:
      sigma-not-fitted: This takes sigma from the statement. Infer it from the scatter of these 30 supernovae.
      all-supernovae-used: This is the posterior from the whole file. Use its first 30 rows.
    known:
      - answer: { mean: 0.4276485, sd: 0.05765372 }
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer: { mean: 0.3718533, sd: 0.05011049 }
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_cmb_limits
    kind: value
    part: 3
    points: 1
    prompt: The posterior means and standard deviations from supernovae and the CMB, each within 0.003.
    returns: &summary
      type: record
      fields:
        omega_m_mean: { type: real, also: [om_mean, matter_mean] }
        omega_m_sd: { type: real, also: [om_sd, matter_sd] }
        omega_lambda_mean: { type: real, also: [ol_mean, omega_l_mean, lambda_mean] }
        omega_lambda_sd: { type: real, also: [ol_sd, omega_l_sd, lambda_sd] }
    tolerance: { absolute: 0.003 }
    mistakes:
      cmb-coefficient-misplaced: The factor 1.41 multiplies Omega_Lambda, not Omega_m.
      cmb-error-as-variance: The 0.04 is a standard deviation, not a variance.
    known:
      - answer:
          {
            omega_m_mean: 0.327713855609,
            omega_m_sd: 0.0360577318338,
            omega_lambda_mean: 0.691131180411,
            omega_lambda_sd: 0.0303198119502,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          {
            omega_m_mean: 0.331505339517,
            omega_m_sd: 0.036450338787,
            omega_lambda_mean: 0.687967772363,
            omega_lambda_sd: 0.0305614849787,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_cmb_draws
    kind: draws
    part: 3
    points: 3
    prompt: Draws from the posterior given the supernovae and the CMB.
    columns: *densities
    mistakes:
      draws-without-cmb: These draws fit the supernovae alone. Add the CMB's log likelihood.
      draws-coefficient-misplaced: These draws fit a CMB term with 1.41 on Omega_m. It multiplies Omega_Lambda.
      draws-error-as-variance: These draws fit a CMB term with variance 0.04. That is its standard deviation.
    known:
      - answer:
          omega_m.mean: 0.327713855609
          omega_m.sd: 0.0360577318338
          omega_m.2.5%: 0.258625299111
          omega_m.97.5%: 0.399958446322
          omega_lambda.mean: 0.691131180411
          omega_lambda.sd: 0.0303198119502
          omega_lambda.2.5%: 0.630899097066
          omega_lambda.97.5%: 0.749757295509
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          omega_m.mean: 0.331505339517
          omega_m.sd: 0.036450338787
          omega_m.2.5%: 0.261689618062
          omega_m.97.5%: 0.404560613719
          omega_lambda.mean: 0.687967772363
          omega_lambda.sd: 0.0305614849787
          omega_lambda.2.5%: 0.627238878132
          omega_lambda.97.5%: 0.747044433983
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_cmb_why_tighter
    kind: choice
    part: 3
    points: 1
    prompt: Why does one number from the CMB shrink the errors so much?
    options:
      a:
        text: It measures both densities better than the supernovae do.
        why_not: By itself it allows a whole line of values, and fixes neither density.
      b:
        text: It forces the universe to be flat.
        why_not: A flat universe has Omega_m + Omega_Lambda = 1, which is a different line.
      c:
        text: Its band cuts across the supernovae's ridge, so each fixes what the other leaves free.
      d:
        text: Its band lies along the supernovae's ridge, so the two confirm each other.
        why_not: Two parallel bands would leave the long direction as uncertain as before.
    known: [{ answer: c }]

  - name: angular_diameter_distance
    kind: function
    part: 4
    points: 2
    prompt: $D_A$ in Mpc, to within 0.03%. It is only tried where the distance exists.
    parameters: *distance_parameters
    tolerance: { relative: 0.0003 }
    runs: 40
    edge_cases: *geometries
    mistakes:
      one-power-of-redshift: This divides D_L by 1 + z only once.
      returns-luminosity-distance: This is D_L. Divide it by the square of 1 + z.
    known:
      - { args: { z: 0.3, omega_m: 0.3, omega_lambda: 0.7 }, answer: 893.245522223 }

  - name: bao_matter_only_penalty
    kind: value
    part: 4
    points: 1
    prompt: By how much is the BAO log likelihood below its peak at $\Omega_m = 1$ and $\Omega_\Lambda = 0$? Be within 0.05.
    tolerance: { absolute: 0.05 }
    mistakes:
      bao-chi-squared: This is chi-squared. The log likelihood falls by half of that.
      bao-sigmas: This is the distance from the measurement in standard deviations.
    known: [{ answer: 7.62749011139 }]

  - name: sn_cmb_bao_limits
    kind: value
    part: 4
    points: 1
    prompt: The posterior means and standard deviations from all three kinds of data, each within 0.003.
    returns: *summary
    tolerance: { absolute: 0.003 }
    mistakes:
      bao-as-luminosity-distance: This compares 893 Mpc with D_L. BAO measure D_A.
      cmb-left-out: This adds BAO to the supernovae alone. Keep the CMB.
    known:
      - answer:
          {
            omega_m_mean: 0.326987287387,
            omega_m_sd: 0.0354930039919,
            omega_lambda_mean: 0.691734693266,
            omega_lambda_sd: 0.0298510408573,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          {
            omega_m_mean: 0.330610376326,
            omega_m_sd: 0.0358579695197,
            omega_lambda_mean: 0.688710352927,
            omega_lambda_sd: 0.0300740182928,
          }
        tolerance: { relative: 1e-6 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_cmb_bao_draws
    kind: draws
    part: 4
    points: 2
    prompt: Draws from the posterior given all three kinds of data.
    columns: *densities
    mistakes:
      draws-bao-as-luminosity: These draws fit a BAO term that compares 893 Mpc with D_L. BAO measure D_A.
      draws-cmb-left-out: These draws fit the supernovae and BAO alone. Keep the CMB.
    known:
      - answer:
          omega_m.mean: 0.326987287387
          omega_m.sd: 0.0354930039919
          omega_m.2.5%: 0.258910860047
          omega_m.97.5%: 0.398031601091
          omega_lambda.mean: 0.691734693266
          omega_lambda.sd: 0.0298510408573
          omega_lambda.2.5%: 0.632474287102
          omega_lambda.97.5%: 0.749494600191
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          omega_m.mean: 0.330610376326
          omega_m.sd: 0.0358579695197
          omega_m.2.5%: 0.261856694238
          omega_m.97.5%: 0.402407063347
          omega_lambda.mean: 0.688710352927
          omega_lambda.sd: 0.0300740182928
          omega_lambda.2.5%: 0.628992298921
          omega_lambda.97.5%: 0.746886693403
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: sn_sharp_bao_limits
    kind: value
    part: 4
    optional: true
    points: 1
    prompt: >-
      Suppose that a larger survey replaces the BAO measurement by $D_A = 880 \pm 4$ Mpc, at the same redshift. Give the
      posterior means and standard deviations from all three kinds of data again, each within 0.003.
    returns: *summary
    tolerance: { absolute: 0.003 }
    mistakes:
      sharp-bao-left-out: This fits the supernovae and the CMB, with no BAO or the old measurement. Add the new one.
    known:
      - answer:
          {
            omega_m_mean: 0.3651814,
            omega_m_sd: 0.02651751,
            omega_lambda_mean: 0.6596842,
            omega_lambda_sd: 0.02197410,
          }
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: ef14e15fde75c90a5355a1fec6981434fd3b17c66cec3fd3aa4bc35397ee4911 }
      - answer:
          {
            omega_m_mean: 0.3667935,
            omega_m_sd: 0.02658925,
            omega_lambda_mean: 0.6584307,
            omega_lambda_sd: 0.02200599,
          }
        tolerance: { relative: 1e-5 }
        data: { SNe_simulated.dat: da59f00e955e56067dbd302895eadb1c12866b580493a74cdc963f6cfb37616d }

  - name: bao_effect
    kind: choice
    part: 4
    points: 1
    prompt: What does this BAO measurement add to the other two, and why?
    options:
      a:
        text: Little. The other data already predict that distance to far better than 27 Mpc.
      b:
        text: It cuts the errors by about a fifth, as three data sets beat two by the root of 3/2.
        why_not: That rule holds only for data sets that are equally informative.
      c:
        text: It moves the peak by several standard deviations, as it conflicts with the supernovae.
        why_not: Work out D_A at the best fit of part 3, and compare it with the measurement.
      d:
        text: Nothing at all, since $D_A$ is determined by $D_L$.
        why_not: An independent measurement of the same quantity is still information.
    known: [{ answer: a }]

  - name: sn_regions_plot
    kind: figure
    part: 1
    points: 3
    optional: true
    prompt: Plot the 68% and 95% regions from the supernovae, and both marginals.
    model_answer: >-
      A long ridge that rises to the right in the plane of $\Omega_m$ and $\Omega_\Lambda$. Each marginal is
      broad, with one peak.
    rubric:
      - { points: 1, text: "Two joint regions lie along the right ridge." }
      - { points: 1, text: "Both marginals are shown." }
      - { points: 1, text: "The axes and the levels are labelled." }

  - name: sn_added_probes_plot
    kind: figure
    part: 4
    points: 3
    optional: true
    prompt: >-
      Plot the 68% and 95% regions and both marginals with the CMB added, and then with BAO added too.
    model_answer: >-
      The CMB's band slopes down across the ridge, and leaves a small region where they cross. BAO changes that
      region very little.
    rubric:
      - { points: 1, text: "The result with the CMB is right." }
      - { points: 1, text: "The result with the CMB and BAO is right." }
      - { points: 1, text: "The axes and the data sets are labelled." }
