# yaml-language-server: $schema=../../schemas/exercise.schema.json
title: Monty Hall with N doors
statement: |
  A prize is equally likely to be behind any of $N$ doors, and you choose one. The host knows where the prize is.
  He always opens $k$ of the other doors, with $1 \le k \le N - 2$, picking them at random from those that hide
  nothing. You may then stay, or switch to one of the other closed doors, taken at random.

  **(a)** Solve the classic game, with $N = 3$ and $k = 1$.

  **(b)** Use Bayes' theorem to solve it for any $N$ and $k$, and plot the chances against $k$.

  **(c)** A stand-in host does not know where the prize is. He opens $k$ of the other doors at random, and they
  all happen to be empty.
hints:
  - >-
    The data are the particular doors that the host opened. How probable were they, for each place of the
    prize?
  - Count the sets of $k$ doors that he could have opened. There are fewer when he has a prize to avoid.
  - >-
    As a check: the closed doors that you did not choose are all alike, and the probabilities of all closed
    doors add up to 1.
tasks:
  - name: classic_monty_hall
    kind: value
    part: a
    points: 1
    prompt: The probabilities of winning by staying and by switching.
    returns:
      {
        type: record,
        fields:
          {
            staying:
              {
                type: real,
                also:
                  [
                    stay,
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
            switching: { type: real, also: [change, changing, switch, swap, swapping, move, B] },
          },
      }
    mistakes:
      closed-doors-alike-in-monty-hall: >-
        Two closed doors need not be equally likely. The host was never going to open yours.
      prior-unchanged-in-monty-hall: >-
        These are the chances before the host acted. The opened door's share has to go somewhere.
    known: [{ answer: { staying: 0.333333333333, switching: 0.666666666667 } }]

  - name: host_likelihood_ratio
    kind: formula
    part: b
    points: 2
    prompt: >-
      Take the probability that the host opens the very doors that he did. Give its value if the prize is
      behind one particular other closed door, divided by its value if the prize is behind yours.
    symbols:
      N: { type: integer, min: 8, max: 40 }
      k: { type: integer, min: 1, max: 6 }
    mistakes:
      inverted-in-likelihood-ratio: This is the ratio the other way up.
      own-door-counted: The host never opens your door, so it is not among those that he chooses from.
    known: [{ args: { N: 3, k: 1 }, answer: 2 }, { args: { N: 10, k: 8 }, answer: 9 }]

  - name: many_doors_switch_probability
    kind: formula
    part: b
    points: 2
    prompt: The probability of winning by switching.
    symbols:
      N: { type: integer, min: 8, max: 40 }
      k: { type: integer, min: 1, max: 6 }
    mistakes:
      all-other-doors-in-switch-probability: >-
        That is the chance that the prize is behind any of the other closed doors. You get only one of them.
      closed-doors-alike-in-switch-probability: >-
        This treats your door like the other closed ones, but the host was never going to open it.
      assumes-first-choice-wrong: >-
        This is the chance given that your first choice was wrong. It may have been right.
    known: [{ args: { N: 5, k: 2 }, answer: 0.4 }, { args: { N: 100, k: 1 }, answer: 0.0101020408163 }]

  - name: many_doors_chances
    kind: function
    part: b
    points: 2
    prompt: >-
      Return the probabilities of winning by staying and by switching. `opened` is at most `doors - 2`.
    parameters:
      doors: { type: integer, min: 4, max: 60 }
      opened: { type: integer, min: 1, max: 58 }
    returns:
      {
        type: record,
        fields:
          {
            staying:
              {
                type: real,
                also:
                  [
                    stay,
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
            switching: { type: real, also: [change, changing, switch, swap, swapping, move, B] },
          },
      }
    tolerance: { absolute: 1e-9, relative: 1e-6 }
    edge_cases:
      - { doors: 4, opened: 1 }
      - { doors: 4, opened: 2 }
      - { doors: 60, opened: 58 }
    mistakes:
      closed-doors-alike-in-doors-chances: >-
        You treat all closed doors alike, but the host was never going to open yours.
      all-other-doors-in-doors-chances: >-
        Your two chances add up to 1. That holds only when a single other door is left.
      always-opens-one: Your answer is for a host who opens one door, whatever `opened` is.
    known:
      - { args: { doors: 4, opened: 1 }, answer: { staying: 0.25, switching: 0.375 } }
      - { args: { doors: 10, opened: 8 }, answer: { staying: 0.1, switching: 0.9 } }

  - name: hundred_doors_switching
    kind: value
    part: b
    points: 1
    prompt: >-
      With 100 doors, the probability of winning by switching if the host opens 1 door, and if he opens 98.
    returns: { type: vector, length: 2 }
    mistakes:
      closed-doors-alike-in-doors-switching: >-
        You treat all closed doors alike, but the host was never going to open yours.
      all-other-doors-in-doors-switching: When many doors stay closed, switching gets you only one of them.
    known: [{ answer: [0.0101020408163, 0.99] }]

  - name: many_doors_advice
    kind: choice
    part: b
    points: 1
    prompt: With the host who knows, when should you switch?
    options:
      a:
        text: Only if he leaves just one other door closed.
        why_not: Compare your two probabilities for four doors, with one opened.
      b:
        text: Only if he opens more than half of the doors.
        why_not: Work out the ratio of the two chances for a small k.
      c:
        text: Always.
      d:
        text: It never matters.
        why_not: His choice of doors depends on where the prize is, so it carries information.
    known: [{ answer: c }]

  - name: ignorant_host_switch_probability
    kind: formula
    part: c
    points: 2
    prompt: The probability of winning by switching, with the stand-in host.
    symbols:
      N: { type: integer, min: 8, max: 40 }
      k: { type: integer, min: 1, max: 6 }
    mistakes:
      host-who-knows: >-
        This is for the host who knows. The stand-in's choice does not depend on where the prize is.
      prior-unchanged-in-switch-probability: The opened doors have been ruled out, so the rest must gain.
    known: [{ args: { N: 3, k: 1 }, answer: 0.5 }, { args: { N: 10, k: 2 }, answer: 0.125 }]

  - name: many_doors_plot
    kind: figure
    part: b
    points: 2
    optional: true
    prompt: >-
      For an $N$ of your choice, plot the chances of winning by staying and by switching against $k$.
    model_answer: >-
      Staying is level at $1 / N$. Switching is $(N - 1) / (N (N - k - 1))$, which is always higher, and rises
      ever more steeply to $(N - 1) / N$ at $k = N - 2$.
    rubric:
      - { points: 1, text: "Both curves are right, over the allowed values of $k$." }
      - { points: 1, text: "The axes and the curves are labelled, and $N$ is stated." }
