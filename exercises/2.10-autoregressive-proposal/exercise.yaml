title: An autoregressive proposal
statement: |
  A Metropolis-Hastings sampler has the target $N(0, \sigma^2)$. From the state $x$ it proposes
  $y \sim N(a x, \tau^2)$, where $-1 < a < 1$. Both $\sigma$ and $\tau$ are standard deviations.

  **(a)** Find the probability $\alpha(x, y)$ of accepting the move from $x$ to $y$, and write the sampler.

  **(b)** For which $\tau^2$ does it never reject?

  **(c)** What happens if $a = 0$?
hints:
  - Is proposing $y$ from $x$ as likely as proposing $x$ from $y$?
  - The ratio has the target at $y$ and the proposal density of the way back on top. Work with its logarithm.
  - The cross terms in $x y$ cancel, which leaves a multiple of $y^2 - x^2$. For (b), make that multiple vanish.
  - When a proposal is rejected, the chain stays where it is, and that state is recorded again.
tasks:
  - name: acceptance_probability
    kind: function
    part: a
    points: 3
    prompt: $\alpha(x, y)$, which is at most 1.
    parameters:
      x: { type: real, min: -3, max: 3, about: the current state }
      y: { type: real, min: -3, max: 3, about: the proposed state }
      a: { type: real, min: -0.95, max: 0.95 }
      tau: { type: real, min: 0.5, max: 3, about: the proposal's standard deviation }
      sigma: { type: real, min: 0.5, max: 3, about: the target's standard deviation }
    tolerance: { absolute: 1.0e-9, relative: 1.0e-6 }
    edge_cases:
      - { x: 1, y: 1, a: 0.5, tau: 1, sigma: 2 }
      - { x: 0, y: 2, a: 0, tau: 3, sigma: 1 }
    mistakes:
      target-ratio-alone: This is the ratio of the target alone. The proposal is not symmetric, so it does not cancel.
      proposal-ratio-upside-down: The proposal densities are the wrong way up. The one on top is that of the move back, from y to x.
      move-reversed: This is the probability of accepting the move from y to x.
      not-capped: A probability cannot exceed 1. Take the smaller of the ratio and 1.
      sds-as-variances: Both tau and sigma are standard deviations, so they need squaring.
    known:
      - { args: { x: 0.5, y: 1.5, a: 0.5, tau: 1, sigma: 1 }, answer: 0.778800783071 }
      - { args: { x: 1.5, y: 0.5, a: 0.5, tau: 1, sigma: 1 }, answer: 1.0 }
      - { args: { x: 2, y: -1, a: -0.8, tau: 0.7071067811865476, sigma: 2 }, answer: 0.494108574256 }
      - { args: { x: 0.3, y: 2, a: 0, tau: 2, sigma: 1 }, answer: 0.230789324442 }

  - name: autoregressive_chain
    kind: chain
    part: a
    points: 4
    prompt: >-
      The sampler. Return a list of numbers: the state after each step, with or without `x0` first. Leave out
      burn-in, thinning and tuning, and set no seed inside the function.
    parameters:
      x0: { type: real, about: the starting state }
      n_steps: { type: integer }
      a: { type: real }
      tau: { type: real, about: the proposal's standard deviation }
      sigma: { type: real, about: the target's standard deviation }
    returns: { type: vector, length: n_steps }
    settings:
      # A wide proposal is often rejected, which shows what a chain does then.
      - args: { n_steps: 10, a: -0.6, tau: 4, sigma: 1.5 }
        target: { distribution: normal, mean: 0, sd: 1.5 }
        runs: 1000
      # A narrow one makes the Hastings term matter.
      - args: { n_steps: 10, a: 0.5, tau: 2, sigma: 2.5 }
        target: { distribution: normal, mean: 0, sd: 2.5 }
        runs: 500
      - args: { x0: 20, n_steps: 30, a: 0.8, tau: 3, sigma: 2 }
        runs: 60
    limits: { cpu_seconds: 240 }
    mistakes:
      no-hastings-term: >-
        Your chain behaves as if it accepted by the ratio of the target alone. This proposal is not symmetric,
        so the ratio also needs the Hastings term, q(x | y) / q(y | x).
      hastings-term-inverted: >-
        Your chain behaves as if the Hastings term were upside down. The density on top is that of the move
        back, q(x | y).
      whole-ratio-inverted: >-
        Your chain prefers the moves that it should reject, as if the whole acceptance ratio were upside down.
      rejected-steps-dropped: >-
        Your chain seems to record only accepted moves. A rejected step counts too: record the current state again.
      retries-until-accepted: >-
        Your chain seems to propose again until a move is accepted. A rejection must use up a step, and repeat
        the current state.
      uniform-against-log-ratio: >-
        Your chain behaves as if a uniform number were compared with the logarithm of the ratio. Take the
        logarithm of both, or of neither.
      target-sd-as-variance: Your chain samples a target whose variance is sigma. That is the standard deviation.
      proposal-variance-as-sd: >-
        Your proposals look as if they were drawn with standard deviation tau squared. Normal generators take
        the standard deviation, tau.
      density-never-updated: >-
        Your chain behaves as if every proposal were compared with the target's density at x0. Update the
        stored density whenever you accept.
      density-updated-on-rejection: >-
        Your chain behaves as if the stored density were replaced by the proposal's even when that is rejected.
        It must stay that of the current state.
      never-moves: Your chain never leaves its start. Check that an accepted proposal becomes the current state.
      starts-from-zero: Your chain seems to start at zero whatever x0 is, as when the first entry is never filled in.
      always-accepts: Your chain seems to accept every proposal, so it ignores the target.
      random-walk-proposal: >-
        Your chain behaves like a random walk, whose proposals are centred on x. Here they are centred on a times x.

  - name: never_reject_variance
    kind: formula
    part: b
    points: 2
    prompt: The variance $\tau^2$ at which every proposal is accepted, in `a` and `sigma`.
    symbols:
      a: { type: real, min: -0.95, max: 0.95 }
      sigma: { type: real, min: 0.3, max: 4 }
    mistakes:
      sd-for-variance: This is tau. The task asks for its square.
      factor-inverted: The factor is upside down. Solve for the proposal's variance, not the target's.
      target-variance: That works only when a = 0. Otherwise a times x already brings some variance of its own.
    known:
      - { args: { a: 0.6, sigma: 2 }, answer: 2.56 }

  - name: zero_coefficient_sampler
    kind: choice
    part: c
    points: 1
    prompt: What does the sampler become when $a = 0$?
    options:
      a:
        text: An independence sampler, which draws straight from the target if $\tau = \sigma$.
      b:
        text: Random-walk Metropolis, since the proposal is then symmetric and the Hastings term cancels.
        why_not: The density is symmetric about zero, but that does not make q(y | x) equal to q(x | y).
      c:
        text: A source of independent draws from the target, whatever $\tau$ is.
        why_not: A rejection repeats the last state, and that makes the states depend on each other.
      d:
        text: A chain that is drawn towards zero, and no longer has the target as its stationary distribution.
        why_not: The acceptance step keeps the target stationary under any proposal.
    known:
      - answer: a
