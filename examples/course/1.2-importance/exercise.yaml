title: Importance sampling
statement: |
  Draws $\theta_s$ from a proposal $q$ can stand in for draws from a posterior $p$, once each has the weight
  $w_s \propto p(\theta_s) / q(\theta_s)$. With weights that add up to 1, the posterior mean is estimated by
  $\sum_s w_s \theta_s$, and the effective sample size is $1 / \sum_s w_s^2$.
hints:
  - Subtract the largest log weight before you take exponentials.
tasks:
  - name: importance_summary
    kind: function
    points: 3
    prompt: The estimate of the mean, and the effective sample size. The log weights lack a constant, which may be huge.
    sizes:
      s: { min: 2, max: 30 }
    parameters:
      draws: { type: vector, length: s, of: { type: real, min: -5, max: 5 } }
      log_weights: { type: vector, length: s, of: { type: real, min: -1003, max: 3 } }
    returns:
      type: record
      fields:
        mean: { type: real }
        ess: { type: real, also: [effective_sample_size] }
    mistakes:
      weights-ignored: This treats all draws alike, and so describes the proposal.
    known:
      - { args: { draws: [0, 4], log_weights: [0, 1.098612288668] }, answer: { mean: 3, ess: 1.6 } }
  - name: mass_shift
    kind: value
    monte_carlo: true
    points: 2
    prompt: |
      Drying changes the mass of a sample by $\theta$, which is measured as $y = 2.5$ with a normal error of sd 1. The
      prior is a standard Cauchy. Estimate the posterior mean of $\theta$ from 4,000 draws of the prior.
    known:
      - { answer: 1.7516, tolerance: { absolute: 0.02 } }
