# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Two politicians
statement: |
  In a debate, politician A says that a proposition $S$ is true, and politician B then says so too. A tells
  the truth with probability 4/5. B lies with probability 3/4.

  Both know whether $S$ is true, and each decides whether to lie independently of the other and of $S$.
  Before they spoke you thought $S$ as likely true as false. How likely is it now?
hints:
  - If $S$ is true, who has told the truth? And if it is false?
  - They agree, so either both told the truth or both lied.
  - The likelihoods of "true" and "false" are the probabilities of those two cases. Normalise them.
tasks:
  - name: p_statement_true_after_a
    kind: value
    points: 1
    prompt: The probability of $S$ after A has spoken, but before B has.
    mistakes:
      not-normalised-after-a: This is prior times likelihood. Divide by the probability that A affirms S, true or not.
      a-ignored: This is still the prior. A is right more often than wrong, so A's word is evidence.
    known: [{ answer: 0.8 }]

  - name: p_statement_true
    kind: value
    points: 1
    prompt: The probability of $S$ after both have spoken.
    mistakes:
      both-truthful-only: This is the chance that both tell the truth, before you know that they agree. Condition on their agreeing.
      lying-rate-as-truthfulness: B lies with probability 3/4. That is not the chance that B tells the truth.
      b-ignored: This ignores B. The word of someone who usually lies is still evidence.
    known: [{ answer: 0.571428571429 }]

  - name: p_statement_true_formula
    kind: formula
    points: 2
    prompt: The same for any prior probability `p` of $S$, when A and B tell the truth with probabilities `a` and `b`.
    symbols:
      p: { type: real, min: 0.05, max: 0.95 }
      a: { type: real, min: 0.05, max: 0.95 }
      b: { type: real, min: 0.05, max: 0.95 }
    mistakes:
      prior-omitted: This holds only for even prior odds. Weight each case by its prior.
      at-least-one-liar: If S is false and both affirm it, both have lied, not just one of them.
    known:
      - { args: { p: 0.5, a: 0.8, b: 0.25 }, answer: 0.571428571429 }
      - { args: { p: 0.2, a: 0.9, b: 0.6 }, answer: 0.771428571429 }
