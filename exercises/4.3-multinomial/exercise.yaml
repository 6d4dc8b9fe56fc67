# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: The multinomial distribution
statement: |
  Multiply out
  $$F_N = (P_1 + P_2 + \cdots + P_I)^N$$
  without collecting terms, and you get $I^N$ sequences of $N$ factors. A *combination* is the set of sequences in
  which each $P_i$ appears $n_i$ times, in any order, so that $\sum_i n_i = N$.

  **(a)** Count the sequences in a combination. The result is the multinomial coefficient.

  **(b)** Collect each combination into one term, and so state the multinomial theorem.

  **(c)** From here on the $P_i$ are the probabilities of the $I$ outcomes of a trial, and there are $N$ independent
  trials. Interpret $F_N$ and its terms.

  **(d)** Find the mean of $n_j$, by applying $P_j\,\partial/\partial P_j$ to both sides of the theorem.

  **(e)** Find the variances and covariances of the counts in the same way, and explain the covariance's sign.

  **(f)** Specialise to $I = 2$, with $n_1 = k$.
hints:
  - >-
    Order the factors as if all were different. Then ask how many of those orders give the very same
    sequence.
  - >-
    The operator multiplies each term by its $n_j$. Treat the $P_i$ as free while you differentiate, and
    impose $\sum_i P_i = 1$ only at the end.
  - >-
    Applying the operators for $j$ and $k$ in turn gives $\langle n_j n_k \rangle$. When $j = k$ the product
    rule adds a term.
tasks:
  - name: multinomial_coefficient
    kind: function
    part: a
    points: 2
    prompt: Return the number of sequences in the combination with these counts $n_i$.
    sizes: { I: { min: 2, max: 4 } }
    parameters:
      counts: { type: vector, length: I, of: { type: integer, min: 0, max: 4 } }
    tolerance: { relative: 1e-6 }
    edge_cases:
      - { counts: [0, 0] }
      - { counts: [3, 0, 0] }
      - { counts: [1, 1, 1] }
    mistakes:
      all-orderings-in-multinomial-coefficient: >-
        This counts every ordering. Swapping two equal factors gives the same sequence again.
      all-sequences: This counts the sequences of all combinations together.
      first-count-only: This chooses places for the first factor only. The others must be arranged too.
    known: [{ args: { counts: [1, 2, 3] }, answer: 60 }, { args: { counts: [1, 4, 4, 2] }, answer: 34650 }]

  - name: multinomial_term
    kind: function
    part: b
    points: 2
    prompt: >-
      Return the collected term of $F_N$ for these counts. `weights` holds the $P_i$, which need not add up
      to 1 here.
    sizes: { I: { min: 2, max: 4 } }
    parameters:
      counts: { type: vector, length: I, of: { type: integer, min: 0, max: 4 } }
      weights: { type: vector, length: I, of: { type: real, min: 0.1, max: 2 } }
    tolerance: { relative: 1e-6 }
    edge_cases:
      - { counts: [0, 2], weights: [0.5, 0.5] }
    mistakes:
      one-sequence-in-multinomial-term: >-
        This is the value of one sequence. The term collects all those of the combination.
      weights-normalised: You rescaled the weights to add up to 1. The theorem holds for them as they are.
    known:
      - { args: { counts: [1, 2, 3], weights: [0.2, 0.3, 0.5] }, answer: 0.135 }
      - { args: { counts: [2, 1], weights: [2, 1.5] }, answer: 18 }

  - name: multinomial_terms_total
    kind: value
    part: b
    points: 1
    prompt: For $N = 5$ and $(P_1, P_2, P_3) = (0.5, 1, 1.5)$, the total of all the collected terms.
    mistakes:
      assumes-probabilities: "These weights are not probabilities: they do not add up to 1."
      cross-terms-dropped: A power of a sum is not the sum of the powers.
    known: [{ answer: 243 }]

  - name: multinomial_terms_total_again
    kind: value
    part: b
    optional: true
    points: 1
    prompt: The same total for $N = 4$ and $(P_1, P_2, P_3) = (0.5, 1.5, 2)$.
    mistakes:
      sequences-counted: This is the number of sequences. Each has a value, which is the product of its factors.
      power-and-base-swapped: This raises the sum of the weights to the power I. There are N factors.
    known: [{ answer: 256 }]

  - name: multinomial_total_meaning
    kind: choice
    part: c
    points: 1
    prompt: What is $F_N$ now, and what does that mean?
    options:
      a:
        text: "$N$: each trial adds a probability of 1."
        why_not: The trials multiply. They do not add.
      b:
        text: "$I^N$: it counts the sequences."
        why_not: It would if every $P_i$ were 1.
      c:
        text: "1: some combination is certain to occur."
      d:
        text: "1: all the combinations are equally probable."
        why_not: Compare one head and one tail with two heads.
    known: [{ answer: c }]

  - name: multinomial_example_probability
    kind: value
    part: c
    points: 1
    prompt: >-
      The probability of the counts $(1, 2, 3)$ in six trials, with the probabilities $(0.2, 0.3, 0.5)$.
    mistakes:
      one-sequence-in-example-probability: This is the probability of one particular order.
      all-orderings-in-example-probability: Swapping two equal outcomes does not make a new sequence.
    known: [{ answer: 0.135 }]

  - name: multinomial_operator_result
    kind: formula
    part: d
    points: 2
    prompt: >-
      Give $P_j\,\partial F_N/\partial P_j$ before the constraint is imposed, in terms of `N`, `p_j` and
      `S`, where $S = \sum_i P_i$.
    symbols:
      N: { type: integer, min: 2, max: 10 }
      p_j: { type: real, min: 0.01, max: 0.99 }
      S: { type: real, min: 1, max: 2 }
    mistakes:
      derivative-only: This is the derivative. The operator goes on to multiply it.
      power-unchanged: Differentiating lowers the power.
    known: [{ args: { N: 3, p_j: 0.5, S: 2 }, answer: 6 }]

  - name: multinomial_mean_count
    kind: formula
    part: d
    points: 2
    prompt: The mean of $n_j$.
    symbols:
      N: { type: integer, min: 2, max: 30 }
      p_j: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      share-for-count: That is the mean share of the trials, not the mean count.
      exponent-for-factor: Differentiating brings down the old exponent, not the new one.
    known: [{ args: { N: 6, p_j: 0.3 }, answer: 1.8 }]

  - name: multinomial_count_variance
    kind: formula
    part: e
    points: 2
    prompt: The variance of $n_j$.
    symbols:
      N: { type: integer, min: 2, max: 30 }
      p_j: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      second-moment: This is the mean of the square. Subtract the square of the mean.
      product-rule-forgotten: >-
        A variance cannot be negative. The second derivative also acts on the factor that the first operator
        left.
      standard-deviation: This is the standard deviation.
    known: [{ args: { N: 6, p_j: 0.3 }, answer: 1.26 }]

  - name: multinomial_count_covariance
    kind: formula
    part: e
    points: 2
    prompt: The covariance of $n_j$ and $n_k$, for $j \ne k$.
    symbols:
      N: { type: integer, min: 2, max: 30 }
      p_j: { type: real, min: 0.01, max: 0.5 }
      p_k: { type: real, min: 0.01, max: 0.5 }
    mistakes:
      wrong-sign-in-count-covariance: Check the sign when you subtract the product of the means.
      product-moment: This is the mean of the product. Subtract the product of the means.
      independent-counts-in-count-covariance: The trials are independent, but the counts are not.
    known: [{ args: { N: 6, p_j: 0.3, p_k: 0.5 }, answer: -0.9 }]

  - name: multinomial_covariance_matrix
    kind: function
    part: e
    points: 2
    prompt: Return the covariance matrix of the counts in `n` trials. The probabilities `p` add up to 1.
    sizes: { I: { min: 2, max: 5 } }
    parameters:
      n: { type: integer, min: 1, max: 100 }
      p: { type: vector, length: I, of: { type: real, min: 0, max: 1 } }
    returns: { type: matrix, rows: I, columns: I }
    tolerance: { absolute: 1e-9, relative: 1e-6 }
    mistakes:
      independent-counts-in-covariance-matrix: >-
        The entries off the diagonal are zero. The trials are independent, but the counts are not.
      wrong-sign-in-covariance-matrix: The entries off the diagonal have the wrong sign.
      one-trial: This is the covariance for a single trial.
    known:
      - args: { n: 6, p: [0.2, 0.3, 0.5] }
        answer: [[0.96, -0.36, -0.6], [-0.36, 1.26, -0.9], [-0.6, -0.9, 1.5]]

  - name: multinomial_covariance_cause
    kind: choice
    part: e
    points: 1
    prompt: What decides the sign of the covariance of two different counts?
    options:
      a:
        text: The counts share a fixed total.
      b:
        text: An outcome becomes less likely once it has come up.
        why_not: The trials are independent, and the probabilities never change.
      c:
        text: Whether the two probabilities add up to more than 1/2.
        why_not: Look at whether your formula can change sign.
      d:
        text: Both counts grow with $N$, so they rise and fall together.
        why_not: The covariance is taken at one fixed $N$.
    known: [{ answer: a }]

  - name: binomial_coefficient_formula
    kind: formula
    part: f
    points: 2
    prompt: The coefficient for $I = 2$, in terms of `N` and `k`. Write `factorial(...)` for a factorial.
    symbols:
      N: { type: integer, min: 8, max: 20 }
      k: { type: integer, min: 0, max: 8, also: ["n_1"] }
    mistakes:
      ordered-choices: The k equal factors can be swapped among themselves too.
      second-count-forgotten: The factors of the second kind can be swapped among themselves too.
    known: [{ args: { N: 6, k: 2 }, answer: 15 }]

  - name: binomial_probability_formula
    kind: formula
    part: f
    points: 2
    prompt: The probability of $n_1 = k$, in terms of `N`, `k` and `p`, where $p = P_1$.
    symbols:
      N: { type: integer, min: 8, max: 20 }
      k: { type: integer, min: 0, max: 8, also: ["n_1"] }
      p: { type: real, min: 0.1, max: 0.9, also: ["P_1"] }
    mistakes:
      one-sequence-in-probability-formula: This is the probability of one particular order.
      other-outcome-forgotten: >-
        The remaining trials must all give the other outcome, which has a probability too.
    known: [{ args: { N: 10, k: 3, p: 0.25 }, answer: 0.250282287598 }]

  - name: multinomial_counting_argument
    kind: text
    part: a
    points: 2
    optional: true
    prompt: Derive the number of sequences in a combination.
    model_answer: >-
      If the $N$ factors were all distinct, they would have $N!$ orders. Permuting the $n_i$ copies of $P_i$ among
      themselves leaves a sequence as it is, so each sequence is counted $\prod_i n_i!$ times. The number is
      $N! / \prod_i n_i!$. Choosing places for each $P_i$ in turn gives the same.
    rubric:
      - { points: 1, text: "Counts the orders of distinct factors, or chooses places in turn." }
      - { points: 1, text: "Accounts for identical factors, and reaches the coefficient." }
