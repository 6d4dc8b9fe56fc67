# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Light deflection
statement: |
  General relativity predicts that light passing a mass $M$ at distance $R$ bends by
  $\alpha = 4 G M / (c^2 R)$, which is 1.74 arcseconds at the edge of the Sun. Newtonian gravity predicts
  exactly half of that. Two teams measured $\alpha$ during the eclipse of 29 May 1919:

  - Eddington's, from 5 stars: $1.61 \pm 0.40$ arcseconds.
  - Crommelin's, from 7 stars: $1.98 \pm 0.16$ arcseconds.

  Each error is the standard deviation of the team's final result, and the errors are normal and independent.
  Find the Bayes factor $B$ of **Einstein over Newton**, and say how strong the evidence is. On the Jeffreys
  scale, $|\ln B|$ is inconclusive below 1, weak from 1, moderate from 2.5 and strong from 5.
hints:
  - Neither theory has a free parameter, so there is nothing to integrate over.
  - Each evidence is a normal density, centred on the theory's prediction and taken at the measured value.
  - The normalising constants cancel, and leave half the difference between two values of $\chi^2$.
tasks:
  - name: deflection_log_bayes_factor
    kind: formula
    points: 2
    prompt: $\ln B$ for one measurement `x` with error `sigma`, when Einstein predicts `alpha` and Newton half of it.
    symbols:
      x: { type: real, min: 0, max: 3 }
      sigma: { type: real, min: 0.1, max: 1 }
      alpha: { type: real, min: 1, max: 2 }
    mistakes:
      newton-over-einstein: The sign is reversed. The theory with the smaller misfit should be favoured.
      half-omitted: This is the whole difference in chi-squared. The exponent of a normal density has half of it.
    known:
      - { args: { x: 1.61, sigma: 0.4, alpha: 1.74 }, answer: 1.6584375 }
      - { args: { x: 1.98, sigma: 0.16, alpha: 1.75 }, answer: 22.8149414062, tolerance: { relative: 1e-10 } }

  - name: eddington_bayes_factor
    kind: value
    points: 1
    prompt: $B$ (not its logarithm) from Eddington's result alone.
    mistakes:
      eddington-inverted: This is Newton over Einstein.
      error-divided-by-stars: The quoted error is already that of the final result. Do not divide it by the root of the number of stars.
      prediction-of-1-75: This takes Einstein's prediction to be 1.75. Use 1.74.
    known: [{ answer: 5.25109958797 }]

  - name: crommelin_log_bayes_factor
    kind: value
    points: 1
    prompt: $\ln B$ from Crommelin's result alone.
    mistakes:
      crommelin-base-ten: This is the logarithm to base 10. Use the natural one.
      einstein-misfit-ignored: This counts only Newton's misfit. The measurement misses Einstein's value too.
    known: [{ answer: 22.939453125 }]

  - name: both_teams_log_bayes_factor
    kind: value
    points: 1
    prompt: $\ln B$ from both results together.
    mistakes:
      factors-added: The Bayes factors of independent data multiply. It is their logarithms that add.
      plain-average: This averages the two results with equal weights, although one is far more precise.
    known: [{ answer: 24.597890625 }]

  - name: deflection_evidence_strength
    kind: choice
    points: 1
    prompt: How strong is each team's evidence for Einstein?
    options:
      a:
        text: Eddington's is the stronger, since his result is nearer to 1.74.
        why_not: What counts is how much better one theory fits than the other, in units of the error.
      b:
        text: Eddington's is weak, and Crommelin's strong.
      c:
        text: Both are strong.
        why_not: The scale applies to ln B, not to B.
      d:
        text: Eddington's is weak, and Crommelin's counts against Einstein, whose value is outside its error bar.
        why_not: A Bayes factor compares two theories. How many error bars away is Newton's value?
    known: [{ answer: b }]

  - name: deflection_comment
    kind: text
    points: 2
    optional: true
    prompt: Comment on the strength of the evidence from each team.
    model_answer: >-
      Both teams favour Einstein. Eddington's result gives $\ln B = 1.66$, which is weak evidence. Crommelin's
      gives $\ln B = 22.9$, which is strong and dominates the two together. That rests on normal errors seven
      standard deviations out, so an unknown systematic error would matter.
    rubric:
      - { points: 1, text: "Grades each team's evidence, and says which theory it favours." }
      - {
          points: 1,
          text: "Explains the difference by the sizes of the errors, or says what the result rests on.",
        }
