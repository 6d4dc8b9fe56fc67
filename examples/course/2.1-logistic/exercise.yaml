title: Logistic regression on a data frame
statement: |
  Each row of a table is one seed: the `years` for which it was stored, whether its `store` was `cold` or `warm`, and
  whether it `sprouted` (1) or not (0). It sprouts with probability $p$, where

  $$\operatorname{logit} p = \beta_1 + \beta_2 \cdot \mathrm{years} + \beta_3 \cdot [\text{the store was warm}].$$

  The three coefficients have independent normal priors, with mean 0 and sd 2.5. The data in `seeds.csv` are simulated.
data: [seeds.csv]
tasks:
  - name: sprouting_log_posterior
    kind: function
    points: 4
    prompt: The log posterior density of $(\beta_1, \beta_2, \beta_3)$.
    sizes:
      n: { min: 1, max: 20 }
    parameters:
      beta: { type: vector, length: 3, of: { type: real, min: -1.5, max: 1.5 } }
      seeds:
        type: table
        rows: n
        columns:
          years: { type: real, min: 0, max: 8 }
          store: { type: label, of: [cold, warm] }
          sprouted: { type: integer, min: 0, max: 1 }
    log_density_in: [beta]
    mistakes:
      no-prior: This is the log likelihood. Add the log of the prior.
    known:
      - args: { beta: [1, -0.5, 1], seeds: { years: [4], store: [warm], sprouted: [1] } }
        answer: -6.378834975797
  - name: sprouting_mode
    kind: value
    points: 2
    prompt: The posterior mode of $(\beta_1, \beta_2, \beta_3)$, given `seeds.csv`.
    returns: { type: vector, length: 3 }
    tolerance: { absolute: 0.01 }
    mistakes:
      maximum-likelihood: This is the maximum of the likelihood. The prior pulls the mode towards 0.
    known:
      - answer: [3.36531, -0.48973, -2.16572]
        tolerance: { absolute: 1e-4 }
        data: { seeds.csv: 27dca81d60729268896d46b91d1ad31393cc6afded1dd0808f3fc5c836e471b3 }
