# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Medical test
statement: |
  A student is screened for Bacillum Bayesianum, a condition that 1% of people have. Write $BB = 1$ for
  having it, $BB = 0$ for being healthy, and $+$ or $-$ for the result. The test flags 95% of those who have
  the condition, and also 5% of those who do not. Her result is positive.

  **(a)** Express these facts as probabilities.

  **(b)** How likely is it that she has the condition?

  **(c)** A rarer disease affects one person in a million. We want anyone who tests positive to have it with
  probability at least 0.99. If the test still flags 5% of healthy people, how sensitive must it be?

  **(d)** Keep the rare disease and the aim, but let the test be right equally often for the sick and the
  healthy: $P(+ | BB = 1) = P(- | BB = 0) = r$. How reliable must it be, and is that practical?
hints:
  - Picture 10,000 people. How many test positive, and how many of those are sick?
  - A positive result comes about in two ways, so $P(+)$ is a sum of two products.
  - For (c) and (d) use odds. The posterior odds are the prior odds times $P(+ | BB = 1) / P(+ | BB = 0)$.
tasks:
  - name: screening_95_percent_meaning
    kind: choice
    part: a
    points: 1
    prompt: Which probability is the 95%?
    options:
      a:
        text: $P(BB = 1 | +)$
        why_not: That is a share of those who test positive. The 95% is a share of another group.
      b:
        text: $P(+, BB = 1)$
        why_not: Being both sick and positive cannot be more likely than being sick, which is 1%.
      c:
        text: $P(+ | BB = 1)$
      d:
        text: $P(+)$
        why_not: That is a share of everyone who is tested, nearly all of whom are healthy.
    known: [{ answer: c }]

  - name: p_positive_result
    kind: value
    part: b
    points: 1
    prompt: The probability $P(+)$ that a person picked at random tests positive.
    mistakes:
      true-positives-only: This counts only the sick who test positive. Healthy people can test positive too.
      everyone-can-be-a-false-positive: Only the healthy can give a false positive, and they are not everyone.
    known: [{ answer: 0.059 }]

  - name: p_sick_given_positive
    kind: value
    part: b
    points: 1
    prompt: The probability $P(BB = 1 | +)$ that she has the condition.
    mistakes:
      conditional-reversed: This is P(+ | sick). Turning it round needs the prevalence, by Bayes' theorem.
      joint-for-conditional: This is P(sick and +). Divide it by P(+).
      odds-for-probability: These are the odds, true positives over false ones. A probability divides by all positives.
    known: [{ answer: 0.161016949153 }]

  - name: posterior_given_positive
    kind: function
    part: b
    points: 3
    prompt: $P(BB = 1 | +)$ for any condition and test.
    parameters:
      prevalence: { type: real, min: 1e-7, max: 0.99, scale: log, about: P(sick) }
      sensitivity: { type: real, min: 0.05, max: 1, about: P(+ | sick) }
      false_positive_rate: { type: real, min: 0.0001, max: 0.9, scale: log, about: P(+ | healthy) }
    tolerance: { absolute: 1e-15, relative: 1e-6 }
    edge_cases:
      - { prevalence: 0.5, sensitivity: 0.8, false_positive_rate: 0.1 }
      - { prevalence: 0.2, sensitivity: 0.4, false_positive_rate: 0.4 }
    mistakes:
      prevalence-ignored: The result does not depend on the prevalence. Weight each rate by the share of people that it applies to.
      rate-read-as-specificity: The third argument is already P(+ | healthy). Do not subtract it from 1.
      healthy-share-omitted: The false positives come from the healthy only, so their term needs the factor 1 - prevalence.
    known:
      - args: { prevalence: 0.01, sensitivity: 0.95, false_positive_rate: 0.05 }
        answer: 0.161016949153

  - name: rare_disease_best_posterior
    kind: value
    part: c
    points: 1
    prompt: $P(BB = 1 | +)$ for the rare disease, if the test misses no one who is sick.
    mistakes:
      perfect-test-is-certain: Missing no one does not make a positive result certain. The false positives remain.
      old-sensitivity-kept: This keeps the sensitivity of 95%. A test that misses no one has sensitivity 1.
    known: [{ answer: 1.99996200072e-05 }]

  - name: rare_disease_sensitivity_needed
    kind: choice
    part: c
    points: 1
    prompt: What sensitivity $P(+ | BB = 1)$ meets the aim in (c)?
    options:
      a:
        text: 0.99, the same as the aim.
        why_not: That mixes up P(+ | sick) with P(sick | +).
      b:
        text: No value does.
      c:
        text: 0.999999, one minus the prevalence.
        why_not: Put it into Bayes' theorem, and compare the true positives with the false ones.
      d:
        text: Exactly 1, and nothing less.
        why_not: Count the true and the false positives among a million people who take that test.
    known: [{ answer: b }]

  - name: rare_disease_error_rate
    kind: value
    part: d
    points: 1
    prompt: The largest error rate $1 - r$ that meets the aim.
    mistakes:
      reliability-for-error-rate: This is r. The task asks for 1 - r, since r is too near 1 to compare.
      even-odds-target: At this error rate a positive result is as often false as true. The aim is 99 true ones for each false one.
      target-odds-rounded: A probability of 0.99 is odds of 99 to 1, not 100 to 1.
    known: [{ answer: 1.01010201e-08 }]

  - name: rare_disease_practicality
    kind: choice
    part: d
    points: 1
    prompt: Which is a sound view of screening for the rare disease?
    options:
      a:
        text: Any test that is right 99% of the time will do, if enough people take it.
        why_not: Testing more people multiplies true and false positives alike.
      b:
        text: The effort should go into missing fewer of the sick.
        why_not: Even with none missed, the true positives are only one in a million of those tested.
      c:
        text: No series of tests can help, since the prevalence stays the same.
        why_not: After one result, the prior for the next is the posterior of the last.
      d:
        text: No single test is that reliable, so a positive result needs independent confirmation.
    known: [{ answer: d }]

  - name: screening_facts_written
    kind: text
    part: a
    points: 2
    optional: true
    prompt: Write each of the three figures in the statement as a probability, in its notation.
    model_answer: >-
      $P(BB = 1) = 0.01$, $P(+ | BB = 1) = 0.95$ and $P(+ | BB = 0) = 0.05$.
    rubric:
      - { points: 1, text: "The prevalence is given as an unconditional probability." }
      - {
          points: 1,
          text: "Both rates of the test are conditional on the state of health, and not the reverse.",
        }
