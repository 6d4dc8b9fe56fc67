# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Top scientists on Twitter
statement: |
  A 2014 survey claimed that most leading scientists stay away from Twitter. If so, does using Twitter count
  against being one?

  Let $TS$ mean that a scientist is in the top 10% of their field, and $TU$ that they use Twitter. A fifth of
  all scientists use it. We want $P(TS | TU)$. That takes one more number, which the survey does not give: the
  share $u = P(TU | TS)$ of top scientists who use Twitter. Find the answer, and see how it depends on $u$.
hints:
  - Write Bayes' theorem for $P(TS | TU)$, and mark which of its three ingredients you know.
  - The fifth refers to all scientists, so it is $P(TU)$ itself.
  - Twitter counts against you when $P(TS | TU)$ is below $P(TS)$. For which $u$ is it?
tasks:
  - name: top_given_twitter_formula
    kind: formula
    points: 2
    prompt: $P(TS | TU)$ in terms of `u`.
    symbols:
      u: { type: real, min: 0.01, max: 1 }
    mistakes:
      conditional-reversed: P(TS | TU) is not P(TU | TS). The two groups differ in size.
      base-rates-swapped: The two base rates are the wrong way up. The one that you condition on goes below.
      fifth-of-the-others: This takes a fifth of the other scientists to use Twitter. The fifth is of all scientists, the top ones included.
    known:
      - { args: { u: 0.05 }, answer: 0.025 }
      - { args: { u: 1 }, answer: 0.5 }

  - name: twitter_sensitivity
    kind: value
    points: 1
    prompt: $P(TS | TU)$ for $u$ = 0.02, 0.1 and 0.5, in that order.
    returns: { type: vector, length: 3 }
    mistakes:
      joint-for-conditional: These are P(TS and TU). Divide by P(TU).
      fifth-of-the-top: These take a fifth of top scientists to use Twitter, and u to be the share among the others. Here u is the share among the top.
    known: [{ answer: [0.01, 0.05, 0.25] }]

  - name: top_given_twitter_from_shares
    kind: function
    points: 2
    prompt: |
      Another survey might give the share of Twitter users in each group, in place of the overall fifth.
      Return $P(TS | TU)$ from those.
    parameters:
      p_top: { type: real, min: 0.01, max: 0.5, about: P(TS) }
      share_of_top: { type: real, min: 0.01, max: 1, about: P(TU | TS) }
      share_of_others: { type: real, min: 0.01, max: 1, about: P(TU | not TS) }
    edge_cases:
      - { p_top: 0.25, share_of_top: 0.6, share_of_others: 0.6 }
    mistakes:
      others-taken-for-everyone: The last argument is not P(TU). Build P(TU) from both groups.
      group-sizes-ignored: Each share must be weighted by the size of its group.
    known:
      - args: { p_top: 0.1, share_of_top: 0.2, share_of_others: 0.05 }
        answer: 0.307692307692
      - args: { p_top: 0.1, share_of_top: 0.2, share_of_others: 0.5 }
        answer: 0.0425531914894

  - name: twitter_verdict
    kind: choice
    points: 1
    prompt: Suppose the claim is true, so that $u < 1/2$. Does using Twitter make it less likely that you are a top scientist?
    options:
      a:
        text: Only if top scientists use it less than scientists at large, which the claim does not settle.
      b:
        text: Yes, since most top scientists do not use it.
        why_not: Most other scientists do not use it either. Try u = 0.4.
      c:
        text: Yes, since most of its users are not top scientists.
        why_not: Nor are most non-users. Compare the posterior with the prior, not with one half.
      d:
        text: No, since an account cannot change the quality of your work.
        why_not: Something can be evidence without being a cause.
    known: [{ answer: a }]
