title: Detailed balance
statement: |
  The Metropolis-Hastings algorithm for a target $\pi$ proposes a move from $x$ to $y$ with density
  $q(y \mid x)$, and accepts it with probability $\alpha(x, y)$. Otherwise it stays at $x$. For $y \ne x$, its
  kernel is therefore $K(x, y) = q(y \mid x) \alpha(x, y)$.

  Show that the chain is reversible, which means that it satisfies detailed balance,

  $$\pi(x) K(x, y) = \pi(y) K(y, x),$$

  and deduce that $\pi$ is its stationary distribution. Then build the kernel for a finite set of states, where
  both can be checked exactly.
hints:
  - Write out $\alpha(x, y)$, and take the positive factor $\pi(x) q(y \mid x)$ inside it.
  - For stationarity, add up the flow into $y$ from everywhere. Is there a way to be at $y$ next that is not a move?
  - In the matrix, fill in the entries off the diagonal first, skipping moves that are never proposed. Each row must add up to 1.
tasks:
  - name: mh_flow
    kind: formula
    points: 2
    prompt: >-
      The flow $\pi(x) K(x, y)$ for $y \ne x$, in `p_x` $= \pi(x)$, `p_y` $= \pi(y)$, `q_xy` $= q(y \mid x)$ and
      `q_yx` $= q(x \mid y)$. You may use `min` and `max`. See that it can be written so that swapping $x$ and
      $y$ changes nothing.
    symbols:
      p_x: { type: real, min: 0.05, max: 1, also: ['\pi(x)'] }
      p_y: { type: real, min: 0.05, max: 1, also: ['\pi(y)'] }
      q_xy: { type: real, min: 0.05, max: 1, also: ["q(y|x)"] }
      q_yx: { type: real, min: 0.05, max: 1, also: ["q(x|y)"] }
    mistakes:
      flow-of-proposals: This counts every proposal. Only those that are accepted carry probability from x to y.
      flow-without-hastings: This uses the acceptance probability of a symmetric proposal. Swap x and y, and it changes.
      acceptance-alone: This is the acceptance probability. The flow also needs the chain to be at x and to propose y.
    known:
      - { args: { p_x: 0.2, p_y: 0.3, q_xy: 0.7, q_yx: 0.4 }, answer: 0.12 }
      - { args: { p_x: 0.2, p_y: 0.5, q_xy: 0.3, q_yx: 0.9 }, answer: 0.06 }

  - name: mh_stationarity_step
    kind: choice
    points: 1
    prompt: >-
      Let $r(y)$ be the probability that a proposal from $y$ is rejected. By detailed balance, what is
      $\int \pi(x) q(y \mid x) \alpha(x, y) \, dx$, and how does stationarity follow?
    options:
      a:
        text: It is $\pi(y)$, because $q(x \mid y) \alpha(y, x)$ integrates to 1 over $x$.
        why_not: The proposal density integrates to 1, but it is multiplied by a number that can be below 1.
      b:
        text: It is $\pi(y) r(y)$, and the accepted moves out of $y$ supply the rest.
        why_not: The integral counts accepted moves, and a move out of y adds nothing to the chance of being there.
      c:
        text: It is $\pi(y) (1 - r(y))$, and staying at $y$ supplies the rest.
      d:
        text: It tends to $\pi(y)$ only as the number of steps grows, and only if the chain is irreducible.
        why_not: That concerns convergence from any start. Stationarity is about a single step from the target.
    known:
      - answer: c

  - name: mh_kernel
    kind: function
    points: 4
    prompt: >-
      The transition matrix of Metropolis-Hastings on a finite set of states. Row $i$, column $j$ holds the
      probability of going from state $i$ to state $j$, and the diagonal that of staying. The proposal need not
      be symmetric, may propose the current state, and may hold zeros.
    sizes:
      states: { min: 2, max: 6 }
    parameters:
      target: { type: vector, length: states, about: "a positive weight for each state, not normalised" }
      proposal:
        type: matrix
        rows: states
        columns: states
        about: in row i and column j, the probability of proposing j from i
    returns: { type: matrix, rows: states, columns: states }
    tolerance: { absolute: 1.0e-8, relative: 1.0e-6 }
    edge_cases:
      - { target: [1, 2], proposal: [[1, 0], [0, 1]] }
      - { target: [1, 2, 3], proposal: [[0, 1, 0], [0, 0, 1], [1, 0, 0]] }
      - {
          target: [0.013, 471.9, 2.7],
          proposal: [[0.137, 0.863, 0], [0.004, 0.25, 0.746], [0, 0.999, 0.001]],
        }
    mistakes:
      kernel-without-hastings: You accept by the ratio of the weights alone, which balances only a symmetric proposal.
      kernel-hastings-inverted: The proposal ratio is upside down. The probability on top is that of the move back.
      rejections-lost: The probability of rejection is missing. A rejected move stays put, so it belongs on the diagonal.
      rows-rescaled: >-
        You rescale each row to add up to 1, which is like proposing again after a rejection. Put the
        probability of rejection on the diagonal instead.
      kernel-transposed: Your matrix is transposed. The row is the current state.
      one-way-move-accepted: A move that can never be proposed in reverse must always be rejected.
      barker-acceptance: >-
        You accept with probability r / (1 + r), for the ratio r. That is Barker's rule. It is reversible too,
        but rejects more often than Metropolis-Hastings.
    known:
      - args: { target: [0.2, 0.3, 0.5], proposal: [[0, 0.7, 0.3], [0.4, 0, 0.6], [0.9, 0.1, 0]] }
        answer: [[0.1, 0.6, 0.3], [0.4, 0.433333333333, 0.166666666667], [0.12, 0.1, 0.78]]

  - name: mh_reversibility_proof
    kind: text
    points: 4
    optional: true
    prompt: Prove that the chain satisfies detailed balance, and deduce that $\pi$ is stationary.
    model_answer: >-
      For $y \ne x$, $\pi(x) K(x, y) = \min(\pi(x) q(y \mid x), \pi(y) q(x \mid y))$, which is symmetric in $x$
      and $y$. Let $r(y) = 1 - \int K(y, x) dx$ be the chance of staying at $y$. One step from $\pi$ gives the
      density $\int \pi(x) K(x, y) dx + \pi(y) r(y)$. By detailed balance the integral is $\pi(y) (1 - r(y))$, so
      the sum is $\pi(y)$.
    rubric:
      - { points: 1, text: "States the probability of acceptance." }
      - { points: 1, text: "Shows that the flow between two states is symmetric." }
      - { points: 1, text: "Integrates or sums detailed balance to get stationarity." }
      - { points: 1, text: "Accounts for the moves that are rejected." }
