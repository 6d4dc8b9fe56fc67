# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Four routes
statement: |
  Four routes lead from Berlin to Golm, and before each trip a driver picks one of them, all four being equally
  likely. Call a trip *quick* if it takes less than an hour. The chance of a quick trip depends on the route:

  - route 1: 0.2
  - route 2: 0.5
  - route 3: 0.8
  - route 4: 0.9

  Today's trip was quick. Which way did the driver go?
hints:
  - You know the chance of a quick trip given the route, and want the chance of the route given a quick trip.
  - For each route, find the probability that the driver takes it *and* is quick.
  - Those four joint probabilities add up to the chance of a quick trip. Divide each of them by that total.
tasks:
  - name: quick_trip_probability
    kind: value
    points: 1
    prompt: The probability that a trip is quick, before you know anything about it.
    mistakes:
      likelihoods-added: >-
        This adds the four chances as they stand, and so exceeds 1. Weight each by the probability of its route.
      chance-of-slow-trip: This is the probability that a trip is not quick.
    known:
      - answer: 0.6

  - name: route_posterior
    kind: value
    points: 1
    prompt: The probabilities of routes 1 to 4, in that order, given that the trip was quick.
    returns: { type: vector, length: 4 }
    mistakes:
      likelihoods-for-posterior: >-
        These are the chances of a quick trip given each route. The question reverses the condition, and its
        answers must add up to 1.
      joint-for-posterior: >-
        These are the chances of taking each route and being quick. Divide them by the chance of a quick trip.
      prior-for-posterior: >-
        These are the probabilities before the trip. A quick trip is evidence for the routes that are often quick.
      conditioned-on-slow-trip: These are the probabilities given that the trip was not quick.
    known:
      - answer: [0.0833333333333, 0.208333333333, 0.333333333333, 0.375]

  - name: routes_given_quick_trip
    kind: function
    points: 2
    prompt: >-
      Another driver has favourites, and takes route $i$ with a probability proportional to `habits[i]`. The habits
      need not add up to 1. Return the probability of each route, given a quick trip.
    sizes:
      routes: { min: 2, max: 6 }
    parameters:
      habits:
        type: vector
        length: routes
        of: { type: real, min: 0.1, max: 10 }
        about: how often each route is taken, in any unit
      p_quick:
        type: vector
        length: routes
        of: { type: real, min: 0.01, max: 1 }
        about: the chance of a quick trip by each route
    returns: { type: vector, length: routes }
    tolerance: { relative: 1e-6 }
    edge_cases:
      - { habits: [1, 3], p_quick: [0.5, 0.5] }
      - { habits: [1, 1, 2], p_quick: [1, 0.1, 0.5] }
    mistakes:
      habits-ignored: >-
        The result does not depend on the habits. Normalising the likelihoods alone is right only when all routes
        are equally likely.
      evidence-left-out: >-
        These are prior times likelihood, which do not add up to 1. Divide them by their sum.
    known:
      - args: { habits: [1, 3], p_quick: [0.6, 0.3] }
        answer: [0.4, 0.6]

  - name: routes_given_ninety_minutes
    kind: choice
    points: 1
    prompt: >-
      Suppose that you learn only that the first driver's trip took less than an hour and a half. What do the
      figures above tell you about the posterior probabilities of the routes?
    options:
      a:
        text: They are the same as for a quick trip, since every quick trip is also under an hour and a half.
        why_not: >-
          The converse fails. Trips of between 60 and 90 minutes now count too, and some routes may have more of them.
      b:
        text: They stay at 1/4 each.
        why_not: That needs every route to have the same chance of taking under 90 minutes. Is that given?
      c:
        text: Too little to work them out.
      d:
        text: They are 1.5 times those for a quick trip.
        why_not: They would then add up to 1.5. Nor does a probability grow in proportion to a time limit.
    known:
      - answer: c
