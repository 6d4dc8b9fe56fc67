# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Two dice
statement: |
  Two identical dice are thrown independently. Each has $I$ faces, showing 1 to $I$ dots, and face $i$ comes up with
  probability $P_i$. The dice need not be fair.

  **(a)** Find the probabilities of single throws.

  **(b)** Let $k$ be the sum of the two faces. Which values can it take?

  **(c)** Find the probability of each $k$ as a sum over the first die's face $i$. The limits of that sum take one
  form for *low* $k$, up to the value that can be thrown in the most ways, and another for *high* $k$, from that
  value on.

  **(d)** Now let the dice be fair, and let $m$ be $k$ minus the mean of $k$. Join the two forms into one, and show
  that it is even in $m$.

  **(e)** Tabulate the distribution for two ordinary dice.
hints:
  - Draw the square of outcomes, with a row for the first die and a column for the second.
  - >-
    Throws with the same sum lie on a diagonal. The second die must show $k - i$, and that has to be a face
    too.
  - For fair dice every cell is equally likely, so count the cells on each diagonal.
tasks:
  - name: dice_double_probability
    kind: formula
    part: a
    points: 2
    prompt: The probability that both dice show face $i$, in terms of `p_i`.
    symbols:
      p_i: { type: real, min: 0.01, max: 0.99 }
    mistakes:
      counts-two-orders-in-double-probability: A double can happen in only one order.
      adds-in-double-probability: Probabilities add for alternatives. Here both things must happen.
    known: [{ args: { p_i: 0.3 }, answer: 0.09 }]

  - name: dice_ordered_probability
    kind: formula
    part: a
    points: 2
    prompt: The probability that the first die shows $i$ and the second a different face $j$.
    symbols:
      p_i: { type: real, min: 0.01, max: 0.5 }
      p_j: { type: real, min: 0.01, max: 0.5 }
    mistakes:
      counts-two-orders-in-ordered-probability: The order is fixed here.
      adds-in-ordered-probability: Probabilities add for alternatives. Here both things must happen.
    known: [{ args: { p_i: 0.3, p_j: 0.2 }, answer: 0.06 }]

  - name: dice_unordered_probability
    kind: formula
    part: a
    points: 2
    prompt: The probability of the different faces $i$ and $j$, in either order.
    symbols:
      p_i: { type: real, min: 0.01, max: 0.5 }
      p_j: { type: real, min: 0.01, max: 0.5 }
    mistakes:
      one-order: Either die could be the one that shows i.
      includes-doubles: This also counts the two doubles.
    known: [{ args: { p_i: 0.3, p_j: 0.2 }, answer: 0.12 }]

  - name: dice_sum_count
    kind: formula
    part: b
    points: 2
    prompt: How many values can $k$ take?
    symbols:
      I: { type: integer, min: 2, max: 30 }
    mistakes:
      counts-from-one: Two dice cannot add up to 1.
      fence-post-in-sum-count: Both the least and the greatest sum count.
      counts-throws: That is the number of throws. Many of them share a sum.
    known: [{ args: { I: 6 }, answer: 11 }]

  - name: dice_middle_sum
    kind: choice
    part: b
    points: 1
    prompt: List the possible sums in rising order. Does one of them stand exactly in the middle?
    options:
      a:
        text: Only for even $I$.
        why_not: List the sums for dice with three faces.
      b:
        text: "Yes: $I + 1$, with $I - 1$ values on each side."
      c:
        text: "Yes: $I$, with $I - 1$ values on each side."
        why_not: The least sum is not 1.
      d:
        text: "Yes: $I + 1$, with $I$ values on each side."
        why_not: List the sums for dice with two faces, and count.
    known: [{ answer: b }]

  - name: dice_sum_limits
    kind: choice
    part: c
    points: 1
    prompt: In $\sum_i P_i P_{k-i}$, over what does $i$ run, for low $k$ and then for high $k$?
    options:
      a:
        text: 1 to $k$; then $k - I$ to $I$
        why_not: At $i = k$ the second die would have to show nothing.
      b:
        text: 1 to $k - 1$; then $k - I + 1$ to $I$
        why_not: For high sums this leaves out the throw in which the second die shows its top face.
      c:
        text: 1 to $k - 1$; then 1 to $I$
        why_not: For high sums, a low first face would need a second one above $I$.
      d:
        text: 1 to $k - 1$; then $k - I$ to $I$
    known: [{ answer: d }]

  - name: dice_low_sum_terms
    kind: formula
    part: c
    points: 2
    prompt: The number of terms in the sum for a low $k$.
    symbols:
      k: { type: integer, min: 2, max: 10 }
      I: { type: integer, min: 9, max: 30 }
    mistakes:
      face-zero: Neither die can show zero.
      all-faces: Not every first face can be completed to a low sum.
    known: [{ args: { k: 4, I: 6 }, answer: 3 }]

  - name: dice_high_sum_terms
    kind: formula
    part: c
    points: 2
    prompt: The number of terms in the sum for a high $k$.
    symbols:
      k: { type: integer, min: 21, max: 30 }
      I: { type: integer, min: 15, max: 20 }
    mistakes:
      fence-post-in-sum-terms: Both limits count. Try the greatest sum, which one throw gives.
      low-form: That is the count for low sums. It would need faces above I.
    known: [{ args: { k: 10, I: 6 }, answer: 3 }]

  - name: dice_sum_distribution
    kind: function
    part: c
    points: 3
    prompt: >-
      `faces` holds the $I$ face probabilities, which add up to 1. Return the probability of each sum that two
      faces can make, from the least to the greatest. Keep those whose probability is zero.
    sizes: { I: { min: 2, max: 12 } }
    parameters:
      faces: { type: vector, length: I, of: { type: real, min: 0, max: 1 } }
    returns: { type: vector }
    tolerance: { absolute: 1e-9, relative: 1e-6 }
    edge_cases:
      - { faces: [0.5, 0.5] }
      - { faces: [0, 0, 1] }
      - { faces: [1, 0, 0] }
    mistakes:
      assumes-fair-dice: Your answer is for fair dice, whatever the face probabilities.
      one-order-only: Each pair of different faces is counted once, but it can come up in two orders.
      doubles-counted-twice: Doubles are counted twice, but they can come up in only one order.
      second-die-reversed: >-
        One die's faces are in reverse order, which gives the distribution of the difference.
    known: [{ args: { faces: [0.1, 0.2, 0.3, 0.4] }, answer: [0.01, 0.04, 0.1, 0.2, 0.25, 0.24, 0.16] }]

  - name: fair_dice_centred_probability
    kind: formula
    part: d
    points: 2
    prompt: >-
      The probability of `m`, as one formula for all its possible values. Write `abs(...)` for an absolute
      value.
    symbols:
      m: { type: integer, min: -7, max: 7 }
      I: { type: integer, min: 8, max: 30 }
    mistakes:
      high-side-only: This holds only for m ≥ 0. The result must be even in m.
      one-die-normalisation: Your probabilities add up to more than 1. How many throws are there?
      diagonal-too-long: Each diagonal has one cell fewer than you count. Try the greatest sum.
    known:
      - { args: { m: -2, I: 6 }, answer: 0.111111111111 }
      - { args: { m: 5, I: 6 }, answer: 0.0277777777778 }

  - name: fair_dice_largest_offset
    kind: formula
    part: d
    points: 2
    prompt: The greatest possible value of $|m|$.
    symbols:
      I: { type: integer, min: 2, max: 30 }
    mistakes:
      first-impossible: There the probability has already fallen to zero.
      greatest-sum: That is the greatest k, not the greatest m.
    known: [{ args: { I: 6 }, answer: 5 }]

  - name: fair_dice_peak_probability
    kind: formula
    part: d
    points: 2
    prompt: The probability of the most likely sum.
    symbols:
      I: { type: integer, min: 2, max: 30 }
    mistakes:
      one-throw: That is the probability of one throw. Several give this sum.
      sums-equally-likely: The sums are not equally likely.
    known: [{ args: { I: 6 }, answer: 0.166666666667 }]

  - name: ordinary_dice_table
    kind: value
    part: e
    points: 1
    prompt: >-
      For fair dice with six faces, the probability of each sum, from the least to the greatest. The same list
      is the table for $m$.
    returns: { type: vector, length: 11 }
    mistakes:
      unordered-pairs: You took the 21 unordered pairs as equally likely. A double is rarer than the others.
      counts-in-dice-table: These are numbers of throws. Turn them into probabilities.
    known:
      - answer:
          [
            0.0277777777778,
            0.0555555555556,
            0.0833333333333,
            0.111111111111,
            0.138888888889,
            0.166666666667,
            0.138888888889,
            0.111111111111,
            0.0833333333333,
            0.0555555555556,
            0.0277777777778,
          ]

  - name: dice_limits_derivation
    kind: text
    part: c
    points: 3
    optional: true
    prompt: Derive the limits of the sum, for low and for high $k$.
    model_answer: >-
      The sum is of $P_i P_{k-i}$, and both faces must exist: $1 \le i \le I$ and $1 \le k - i \le I$. So $i$ runs
      from $\max(1, k - I)$ to $\min(I, k - 1)$. For $k \le I + 1$ that is from 1 to $k - 1$, and for
      $k \ge I + 1$ it is from $k - I$ to $I$.
    rubric:
      - { points: 1, text: "Requires both faces to be in range." }
      - { points: 1, text: "Derives the limits for low $k$." }
      - { points: 1, text: "Derives the limits for high $k$." }
