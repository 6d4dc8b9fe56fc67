# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Probability rules and the allergy test
statement: |
  Three rules carry the whole subject. The sum rule is $p(x) + p(\text{not } x) = 1$, the product rule is
  $p(x, y) = p(x \mid y)\,p(y)$, and marginalisation removes a variable by summing or integrating over it.

  **(a)** Apply the rules to a table of joint probabilities, and to a joint density.

  **(b)** $p(x \mid y)$ and $p(y \mid x)$ are different things. Suppose that half of all adults are men, that
  one man in 10 has a beard, and that one in 1000 of the other adults has one.

  **(c)** One person in 100 has a certain allergy ($A$). A test comes out positive ($T$) for 80% of those who
  have it, and for 10% of those who do not. You are picked at random and tested, and the result is positive.

  **(d)** For a model $M$ with parameters $\theta$, and data $d$, Bayes' theorem reads
  $$p(\theta \mid d, M) = \frac{p(d \mid \theta, M)\,p(\theta \mid M)}{p(d \mid M)}.$$
hints:
  - Begin by writing down the probability that you want, and then those that you have.
  - A positive result can come about in two ways. Marginalise over whether the patient is allergic.
  - Imagine 1000 people. Count the allergic ones who test positive, and then everyone who tests positive.
tasks:
  - name: joint_table_marginal
    kind: function
    part: a
    points: 2
    prompt: >-
      `joint` holds $p(x_i, y_j)$, with a row for each $x$ and a column for each $y$, and adds up to 1.
      Return the list of $p(x_i)$.
    sizes: { rows: { min: 2, max: 5 }, columns: { min: 2, max: 5 } }
    parameters:
      joint: { type: matrix, rows: rows, columns: columns, of: { type: real, min: 0, max: 1 } }
    returns: { type: vector, length: rows }
    tolerance: { absolute: 1e-9, relative: 1e-6 }
    mistakes:
      sums-out-x: You summed down the columns, which removes x and leaves the marginal of y.
      averages-the-row: You averaged over y. Exclusive cases add, so marginalising is a plain sum.
    known: [{ args: { joint: [[0.1, 0.2, 0.1], [0.3, 0.05, 0.25]] }, answer: [0.4, 0.6] }]

  - name: joint_table_conditional
    kind: function
    part: a
    points: 2
    prompt: >-
      For the same kind of table, with every entry positive, return the table of $p(y_j \mid x_i)$, still
      with a row for each $x$.
    sizes: { rows: { min: 2, max: 5 }, columns: { min: 2, max: 5 } }
    parameters:
      joint: { type: matrix, rows: rows, columns: columns, of: { type: real, min: 0, max: 1 } }
    returns: { type: matrix, rows: rows, columns: columns }
    tolerance: { absolute: 1e-9, relative: 1e-6 }
    mistakes:
      conditions-on-y: Your columns add up to 1, so this is p(x | y). It is not the same as p(y | x).
      joint-for-conditional-in-table-conditional: >-
        This is still the joint probability. Once x is given, the values of y must share a total of 1.
    known:
      - args: { joint: [[0.1, 0.2, 0.1], [0.3, 0.15, 0.15]] }
        answer: [[0.25, 0.5, 0.25], [0.5, 0.25, 0.25]]

  - name: unit_square_conditional
    kind: formula
    part: a
    points: 2
    prompt: >-
      The joint density is $p(x, y) = x + y$ on the unit square. Give the normalised density $p(y \mid x)$.
    symbols:
      x: { type: real, min: 0.01, max: 0.99 }
      y: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      divides-by-marginal-of-y: This is p(x | y). To condition on x, divide by the marginal of x.
      not-normalised: This is the joint density. For a fixed x it does not integrate to 1 over y.
    known: [{ args: { x: 0.25, y: 0.75 }, answer: 1.333333333333 }]

  - name: p_man_given_beard
    kind: value
    part: b
    points: 1
    prompt: The probability that an adult with a beard is a man.
    mistakes:
      transposed-conditional-in-given-beard: >-
        That is the probability that a man has a beard. The question conditions the other way round.
      joint-for-conditional-in-given-beard: >-
        That is the probability of being a man and having a beard. You already know about the beard.
    known: [{ answer: 0.990099009901 }]

  - name: allergy_wanted_probability
    kind: choice
    part: c
    points: 1
    prompt: Which probability do you want to know, once you have the result?
    options:
      a:
        text: $p(T \mid A)$
        why_not: That describes the test, and was known before you took it.
      b:
        text: $p(A, T)$
        why_not: That is the chance of both before testing. The result is no longer uncertain.
      c:
        text: $p(A \mid T)$
      d:
        text: $1 - p(T \mid \text{not } A)$
        why_not: That is how often the test clears a person without the allergy.
    known: [{ answer: c }]

  - name: p_allergy_test_positive
    kind: value
    part: c
    points: 1
    prompt: The probability $p(T)$ that a person picked at random tests positive.
    mistakes:
      true-positives-only: You counted only the allergic people who test positive. Others test positive too.
      false-positives-from-everyone-in-test-positive: >-
        Only people without the allergy can be false positives, and they are not the whole population.
    known: [{ answer: 0.107 }]

  - name: p_allergic
    kind: value
    part: c
    points: 1
    prompt: The probability that you are allergic, to two significant figures.
    figures: 2
    mistakes:
      transposed-conditional-in-p-allergic: >-
        That is the chance that an allergic person tests positive, which is a different conditional.
      ignores-prevalence-in-p-allergic: >-
        This treats the allergy as being as common as its absence. Weight each case by its prior.
      odds-for-probability: >-
        These are the odds. The denominator must hold all positive results, true ones included.
    known: [{ answer: 0.0747663551402 }]

  - name: p_not_allergic
    kind: value
    part: c
    points: 1
    prompt: The probability that you are not allergic, in spite of the result.
    mistakes:
      false-positive-rate: >-
        The false positive rate is conditional on having no allergy, not on a positive result.
      prior-unchanged: That was the probability before the test.
    known: [{ answer: 0.92523364486 }]

  - name: allergy_posterior_formula
    kind: formula
    part: c
    points: 2
    prompt: >-
      The probability of the allergy after a positive result, for any test. A share `q` of people have the
      allergy. The test is positive for a share `s` of them, and for a share `f` of the rest.
    symbols:
      q: { type: real, min: 0.01, max: 0.99 }
      s: { type: real, min: 0.01, max: 0.99 }
      f: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      ignores-prevalence-in-posterior-formula: >-
        The prior q has dropped out. That is right only when it is 1/2.
      false-positives-from-everyone-in-posterior-formula: >-
        The rate f applies only to the people without the allergy.
    known: [{ args: { q: 0.01, s: 0.8, f: 0.1 }, answer: 0.0747663551402 }]

  - name: bayes_denominator_role
    kind: choice
    part: d
    points: 1
    prompt: What is the part played by $p(d \mid M)$?
    options:
      a:
        text: It is the likelihood, so it decides which $\theta$ fits best.
        why_not: It does not depend on $\theta$, so it cannot favour one value.
      b:
        text: It only normalises the posterior of $\theta$, but matters when models are compared.
      c:
        text: It is always 1, because the data have been observed.
        why_not: It is the probability that the model gave to these data beforehand.
      d:
        text: It is the probability that the model is true, given the data that were observed.
        why_not: 'That would be $p(M \mid d)$: the conditional is the wrong way round.'
    known: [{ answer: b }]
