# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Three doors
statement: |
  A prize is equally likely to be behind each of doors A, B and C. You pick A. Before the end, door C is
  opened and is empty, and you may then keep A or change to B.

  **(a)** The host opened C. He knows where the prize is, and always opens an empty door that you did not pick.
  When two such doors exist he tosses a fair coin. Should you change?

  **(b)** You opened C yourself, having tossed a fair coin between B and C. Does that make a difference?
hints:
  - The datum is not just that C is empty. It is that C was opened and found empty.
  - For each place of the prize, find the probability of that datum. These three numbers are the likelihood.
  - With the prize behind B, the host has no choice. Does your coin know that?
tasks:
  - name: host_opens_c_likelihoods
    kind: value
    part: a
    points: 1
    prompt: The probability that the host opens C if the prize is behind A, if it is behind B, and if it is behind C.
    returns: { type: vector, length: 3, entries: [A, B, C] }
    mistakes:
      host-always-prefers-c: With the prize behind A the host could open either of the other doors.
      host-never-forced: With the prize behind B the host cannot open A or B, so he tosses no coin.
    known: [{ answer: [0.5, 1, 0] }]

  - name: doors_win_with_host
    kind: value
    part: a
    points: 1
    prompt: Your probability of winning if you stay with A, and if you change to B.
    returns:
      {
        type: record,
        fields:
          {
            stay:
              {
                type: real,
                also:
                  [
                    staying,
                    stick,
                    sticking,
                    keep,
                    keeping,
                    remain,
                    no_switch,
                    not_switch,
                    no_change,
                    dont_switch,
                    A,
                  ],
              },
            change: { type: real, also: [changing, switch, switching, swap, swapping, move, B] },
          },
      }
    mistakes:
      two-doors-so-even: Two doors remain, but they need not be equally likely. The host's choice depends on where the prize is.
      doors-not-normalised: These are prior times likelihood. Divide by their sum.
    known: [{ answer: { stay: 0.333333333333, change: 0.666666666667 } }]

  - name: doors_win_with_coin
    kind: value
    part: b
    points: 1
    prompt: The same two probabilities, when you opened C yourself.
    returns:
      {
        type: record,
        fields:
          {
            stay:
              {
                type: real,
                also:
                  [
                    staying,
                    stick,
                    sticking,
                    keep,
                    keeping,
                    remain,
                    no_switch,
                    not_switch,
                    no_change,
                    dont_switch,
                    A,
                  ],
              },
            change: { type: real, also: [changing, switch, switching, swap, swapping, move, B] },
          },
      }
    mistakes:
      coin-treated-as-host: This treats your coin as if it avoided the prize. It picks C equally often wherever the prize is.
      empty-door-ignored: These are the probabilities before you looked. Condition on C being empty.
    known: [{ answer: { stay: 0.5, change: 0.5 } }]

  - name: doors_what_decides
    kind: choice
    part: b
    points: 1
    prompt: In both games you see an empty door C. What decides whether they have the same posterior?
    options:
      a:
        text: Nothing more. The same observation always gives the same posterior.
        why_not: Bayes' theorem also needs the probability of the observation under each hypothesis.
      b:
        text: The rule by which the door was chosen, since that sets the likelihood.
      c:
        text: Who opened the door, since that changes the prior of where the prize was put.
        why_not: The prize was placed before any door was opened, in the same way in both games.
      d:
        text: How many doors are still closed.
        why_not: Counting outcomes gives probabilities only once they are known to be equally likely.
    known: [{ answer: b }]
