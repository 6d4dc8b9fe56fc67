# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Iterated updating
statement: |
  Here $AB$ means that both $A$ and $B$ hold.

  **(a)** In a population of $N$ cases, $N_A$ have the property $A$, $N_B$ have $B$, and $N_{AB}$ have both. Taking
  probabilities as frequencies, prove the product rule and Bayes' theorem.

  **(b)** Theories $T_i$, of which at most one is true, are tested by one batch of data after another. With $K_0$ the
  first state of knowledge and $K_\ell = D_\ell K_{\ell-1}$,
  $$P(T_i \mid K_\ell) = \frac{P(D_\ell \mid T_i K_{\ell-1})\,P(T_i \mid K_{\ell-1})}{\sum_j P(D_\ell \mid T_j K_{\ell-1})\,P(T_j \mid K_{\ell-1})}.$$
  It is claimed that this leads to the true theory in the end, however rough the first priors. Try it, and judge the claim.

  **(c)** Show that the posteriors are normalised even when the priors are not.

  **(d)** What if a step gives every theory zero?

  **(e)** What if one theory reaches probability 1, and the list of theories was not exhaustive?

  **(f)** And if it was?
hints:
  - To condition on $B$ is to make the cases with $B$ the whole population.
  - >-
    At each step, multiply the current probabilities by the likelihoods and divide by the total. Carry the
    result forward.
  - >-
    The formula only ever shares out probability among the theories on the list, and it only ever
    multiplies.
tasks:
  - name: frequency_conditional
    kind: formula
    part: a
    points: 2
    prompt: $P(A \mid B)$, in terms of whichever counts you need.
    symbols:
      N: { type: integer, min: 200, max: 400 }
      N_A: { type: integer, min: 50, max: 100 }
      N_B: { type: integer, min: 50, max: 100 }
      N_AB: { type: integer, min: 1, max: 50 }
    mistakes:
      joint-in-frequency-conditional: This is P(AB). Given B, only some of the population is left.
      transposed-conditional: This is P(B | A).
    known: [{ args: { N: 200, N_A: 50, N_B: 80, N_AB: 20 }, answer: 0.25 }]

  - name: frequency_product
    kind: formula
    part: a
    points: 2
    prompt: $P(B \mid A)\,P(A)$, in terms of the counts.
    symbols:
      N: { type: integer, min: 200, max: 400 }
      N_A: { type: integer, min: 50, max: 100 }
      N_B: { type: integer, min: 50, max: 100 }
      N_AB: { type: integer, min: 1, max: 50 }
    mistakes:
      assumes-independence: This is P(A) P(B). The two properties need not be independent.
      either-property: This is the probability of A or B.
    known: [{ args: { N: 200, N_A: 50, N_B: 80, N_AB: 20 }, answer: 0.1 }]

  - name: frequency_bayes_step
    kind: choice
    part: a
    points: 1
    prompt: Which fact turns the product rule into Bayes' theorem?
    options:
      a:
        text: $P(A \mid B) = P(B \mid A)$
        why_not: These have different denominators.
      b:
        text: $P(A) + P(B) = 1$
        why_not: The two properties need be neither exclusive nor exhaustive.
      c:
        text: $N_{AB} = N_{BA}$
      d:
        text: $N_{AB}\,N = N_A N_B$
        why_not: That is independence, which the theorem does not need.
    known: [{ answer: c }]

  - name: iterate_theories
    kind: function
    part: b
    points: 3
    prompt: >-
      `priors` holds positive weights, which need not add up to 1. `likelihoods` has a row for each step and
      a column for each theory. Return the posteriors after each step, in the same layout.
    sizes: { theories: { min: 2, max: 5 }, steps: { min: 2, max: 6 } }
    parameters:
      priors: { type: vector, length: theories, of: { type: real, min: 0.1, max: 5 } }
      likelihoods: { type: matrix, rows: steps, columns: theories, of: { type: real, min: 0.01, max: 1 } }
    returns: { type: matrix, rows: steps, columns: theories }
    tolerance: { absolute: 1e-9, relative: 1e-6 }
    edge_cases:
      - { priors: [1, 3], likelihoods: [[0.5, 0.25], [0.01, 1], [0.9, 0.1]] }
    mistakes:
      restarts-each-step: >-
        Every step starts from the first priors. One step's posteriors are the next one's priors.
      priors-ignored-in-iterate-theories: You start from equal priors, whatever is given.
      not-normalised: These are priors times likelihoods. Divide each row by its total.
    known:
      - args: { priors: [2, 1, 1], likelihoods: [[0.1, 0.5, 0.9], [0.8, 0.4, 0], [0.2, 0.7, 0.3]] }
        answer:
          - [0.125, 0.3125, 0.5625]
          - [0.444444444444, 0.555555555556, 0]
          - [0.186046511628, 0.813953488372, 0]

  - name: three_theories_posterior
    kind: value
    part: b
    points: 1
    prompt: >-
      Three theories start with the weights $(2, 1, 1)$. Three steps bring the likelihoods $(0.1, 0.5,
      0.9)$, $(0.8, 0.4, 0)$ and $(0.2, 0.7, 0.3)$. Give the final probabilities.
    returns: { type: vector, length: 3 }
    tolerance: { absolute: 0.0005 }
    mistakes:
      last-step-only: This uses only the last batch of data.
      priors-ignored-in-theories-posterior: You started from equal priors.
    known: [{ answer: [0.186046511628, 0.813953488372, 0] }]

  - name: iteration_convergence_condition
    kind: choice
    part: b
    points: 1
    prompt: >-
      Suppose that the likelihoods are right, and that the data can tell the theories apart. What else does
      the claim need?
    options:
      a:
        text: The first priors must be equal.
        why_not: Any fixed ratio of priors is outweighed by enough data.
      b:
        text: The true theory must be listed, with a prior above zero.
      c:
        text: The most decisive data must come first, before a false theory can build up a lead.
        why_not: The final posterior does not depend on the order of the data.
      d:
        text: Nothing else.
        why_not: Think about what multiplication can never change.
    known: [{ answer: b }]

  - name: rescaled_prior_posterior
    kind: formula
    part: c
    points: 2
    prompt: >-
      Two theories have the priors $c\,p$ and $c\,(1 - p)$, which add up to $c$, and the likelihoods `L1`
      and `L2`. Give the posterior of the first.
    symbols:
      c: { type: real, min: 0.1, max: 10 }
      p: { type: real, min: 0.01, max: 0.99 }
      L1: { type: real, min: 0.01, max: 0.99 }
      L2: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      scale-kept: The factor c is in every term of the denominator too.
      numerator-only: This is only the numerator.
    known: [{ args: { c: 4, p: 0.5, L1: 0.1, L2: 0.7 }, answer: 0.125 }]

  - name: iteration_normalisation_cause
    kind: choice
    part: c
    points: 1
    prompt: Why must the posteriors add up to 1?
    options:
      a:
        text: The denominator is the sum of the numerators.
      b:
        text: The likelihoods add up to 1 over the theories.
        why_not: A likelihood is normalised over possible data, not over theories.
      c:
        text: One of the theories must be true.
        why_not: They add up to 1 even when every listed theory is false.
      d:
        text: The data have been observed, so the denominator equals 1.
        why_not: The denominator is how probable the data were beforehand.
    known: [{ answer: a }]

  - name: surviving_theory_counts
    kind: function
    part: d
    points: 2
    prompt: >-
      The arguments are as for `iterate_theories`, but priors and likelihoods may be zero, though not all
      the priors. Return how many theories have a probability above zero after each step. Once none is left,
      give 0 for that step and all later ones.
    sizes: { theories: { min: 2, max: 5 }, steps: { min: 2, max: 6 } }
    parameters:
      priors: { type: vector, length: theories, of: { type: real, min: 0, max: 5 } }
      likelihoods: { type: matrix, rows: steps, columns: theories, of: { type: real, min: 0, max: 1 } }
    returns: { type: vector, length: steps }
    tolerance: { absolute: 1e-9 }
    edge_cases:
      - { priors: [1, 1], likelihoods: [[0, 0.5], [0.5, 0], [0.5, 0.5]] }
      - { priors: [0, 1, 2], likelihoods: [[0.5, 0.5, 0.5], [0.5, 0.25, 0]] }
    mistakes:
      theories-come-back: >-
        A theory that was ruled out comes back at a later step. Zero times any likelihood is still zero.
      zero-prior-ignored: A theory with a prior of zero is out from the start.
    known:
      - args: { priors: [2, 1, 1], likelihoods: [[0.1, 0.5, 0.9], [0.8, 0.4, 0], [0.2, 0.7, 0.3]] }
        answer: [3, 2, 2]
      - { args: { priors: [1, 1], likelihoods: [[0, 0.5], [0.5, 0], [0.5, 0.5]] }, answer: [1, 0, 0] }

  - name: no_theory_survives
    kind: choice
    part: d
    points: 1
    prompt: Every numerator is exactly zero, and the data and likelihoods are sound. What does that mean?
    options:
      a:
        text: The batches came in the wrong order, and another order would leave a survivor.
        why_not: A product with a factor of zero is zero in any order.
      b:
        text: The first priors were too unequal, or were not normalised.
        why_not: A prior above zero, however small, cannot make a numerator exactly zero.
      c:
        text: The data say nothing, so the priors stand.
        why_not: Data that say nothing have equal likelihoods above zero.
      d:
        text: The true theory was not among those given a chance.
    known: [{ answer: d }]

  - name: sole_survivor_open_list
    kind: choice
    part: e
    points: 1
    prompt: One theory reaches probability 1, but the list was not exhaustive. What follows?
    options:
      a:
        text: It is true.
        why_not: The formula never looked at the theories that were left off.
      b:
        text: It is false.
        why_not: An incomplete list may still happen to hold the truth.
      c:
        text: It has outlived its listed rivals, but may still be false.
      d:
        text: No further data could contradict it, since a probability of 1 never changes.
        why_not: It could still give a likelihood of zero to the next batch.
    known: [{ answer: c }]

  - name: sole_survivor_full_list
    kind: choice
    part: f
    points: 1
    prompt: >-
      One theory reaches probability 1 because the data have ruled out all the others, and the list was
      exhaustive. What follows?
    options:
      a:
        text: It had the largest prior.
        why_not: The data can overturn any order of the priors.
      b:
        text: It is true, provided that the data and likelihoods are right.
      c:
        text: It predicted all the data with certainty.
        why_not: It need only have allowed them, while its rivals did not.
      d:
        text: A theory that is not on the list may yet replace it.
        why_not: An exhaustive list leaves none out.
    known: [{ answer: b }]

  - name: frequency_bayes_proof
    kind: text
    part: a
    points: 2
    optional: true
    prompt: Prove the product rule and Bayes' theorem.
    model_answer: >-
      $P(A \mid B) P(B) = (N_{AB} / N_B) (N_B / N) = N_{AB} / N = P(AB)$. In the same way,
      $P(B \mid A) P(A) = P(AB)$. Equating the two and dividing by $P(B) > 0$ gives Bayes' theorem.
    rubric:
      - { points: 1, text: "Derives the product rule from the counts." }
      - { points: 1, text: "Uses it both ways round to reach Bayes' theorem." }

  - name: iteration_claim_judged
    kind: text
    part: b
    points: 2
    optional: true
    prompt: Judge the claim.
    model_answer: >-
      It holds if the true theory is listed with a positive prior, the likelihoods are right, and the data can
      tell the theories apart. The product of the likelihoods then overwhelms the priors. A prior of zero stays
      zero, and in science one can seldom be sure that the list holds the truth.
    rubric:
      - { points: 1, text: "Explains why the first priors come to matter less." }
      - { points: 1, text: "Gives a condition without which the claim fails." }

  - name: posterior_normalisation_proof
    kind: text
    part: c
    points: 2
    optional: true
    prompt: Show that the posteriors are normalised even when the priors are not.
    model_answer: >-
      Summed over $i$, the numerator equals the denominator, so the posteriors add up to 1 if that is not zero.
      Nothing here uses the sum of the priors, and a factor common to them cancels.
    rubric:
      - { points: 1, text: "Sums the formula over the theories." }
      - { points: 1, text: "Notes that the sum of the priors plays no part." }

  - name: extreme_updates_discussed
    kind: text
    part: f
    points: 3
    optional: true
    prompt: Answer (d), (e) and (f) in your own words.
    model_answer: >-
      In (d) the formula reads 0/0: the list was incomplete, or the true theory had a prior of zero. In (e) the
      theory is only the last of those listed, and may be false. In (f) it is true, as far as the data and the
      likelihoods can be trusted.
    rubric:
      - { points: 1, text: "In (d), concludes that no theory which had a chance is true." }
      - { points: 1, text: "In (e), sees that the probability is conditional on the list." }
      - { points: 1, text: "In (f), concludes that the theory is true." }
