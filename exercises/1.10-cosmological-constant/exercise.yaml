# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Evidence for a cosmological constant
statement: |
  In the model $\Lambda$CDM, the density $\Omega_\Lambda$ of the cosmological constant has a uniform prior from
  0 to 2. Supernovae, the microwave background and baryon oscillations together give it a normal posterior,
  with mean 0.7 and standard deviation 0.05. A simpler model fixes $\Omega_\Lambda = 0$, and is otherwise the same.

  The models are nested, so the Bayes factor $B_{01}$ of **the simpler model over $\Lambda$CDM** is a Savage-Dickey
  density ratio. Find it, and say how strong the evidence is. On the Jeffreys scale, $|\ln B|$ is inconclusive below 1,
  weak from 1, moderate from 2.5 and strong from 5.
hints:
  - The simpler model is the larger one with a parameter fixed, so only the larger model's prior and posterior are needed.
  - Have the data raised or lowered the density at $\Omega_\Lambda = 0$?
  - $B_{01}$ is the posterior density at zero over the prior density at zero. Both must be normalised.
tasks:
  - name: no_lambda_bayes_factor_formula
    kind: formula
    points: 2
    prompt: |
      $B_{01}$ (not its logarithm) for a normal posterior of mean `m` and standard deviation `s`, and a uniform
      prior from 0 to `w`. Neglect the part of the normal that lies outside the prior.
    symbols:
      m: { type: real, min: 0.4, max: 1 }
      s: { type: real, min: 0.05, max: 0.15 }
      w: { type: real, min: 2, max: 10 }
    mistakes:
      ratio-inverted: This is the larger model over the simpler one.
      width-for-density: The prior's density is one over its width, so a wider prior helps the simpler model.
      posterior-not-normalised: The posterior density needs its normalising constant.
    known:
      - { args: { m: 0.7, s: 0.05, w: 2 }, answer: 4.38642623756e-42 }

  - name: no_lambda_log_bayes_factor
    kind: value
    points: 1
    prompt: $\ln B_{01}$ for the numbers given.
    mistakes:
      sign-reversed: This is the larger model over the simpler one.
      base-ten: This is the logarithm to base 10. Use the natural one.
      prior-density-omitted: This is the posterior density alone. Divide by the prior density, which is not 1.
      doubled-at-the-edge: The ratio needs no factor of 2 for being taken at the edge of the prior.
      misfit-only: This is the likelihood ratio at the best fit. It leaves out the Occam factor.
    known: [{ answer: -95.2300590791 }]

  - name: lambda_evidence_strength
    kind: choice
    points: 1
    prompt: What do you conclude?
    options:
      a:
        text: The simpler model wins, since $\Lambda$CDM wastes most of its prior range.
        why_not: It does pay for that range. Compare the size of that penalty with the simpler model's misfit.
      b:
        text: $\Lambda$CDM is ahead, but a prior ten times wider would reverse that.
        why_not: Ten times the width moves ln B by only 2.3.
      c:
        text: Nothing, since the ratio fails at the edge of the prior.
        why_not: It needs only a prior density that is positive and finite there.
      d:
        text: The evidence for $\Lambda$CDM is strong, for any prior of a similar width.
    known: [{ answer: d }]

  - name: savage_dickey_from_draws
    kind: choice
    points: 1
    prompt: Could a histogram of a million posterior draws have given you the density at zero?
    options:
      a:
        text: No. No draw would fall near zero, so the result rests on the assumed shape of the tail.
      b:
        text: Yes, to about one part in a thousand.
        why_not: The error of a bin depends on the draws in that bin, not on the total.
      c:
        text: Yes, if the bins were made narrow enough.
        why_not: Narrower bins hold fewer draws still.
    known: [{ answer: a }]
