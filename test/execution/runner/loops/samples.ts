/**
 * Model-written functions f(n). Those under `stuck` never return, because of the loop on the line marked HERE. Those under
 * `working` would return in the end: their counts are only too large to wait for.
 */
export const SAMPLES = {
  py: {
    stuck: {
      "an empty loop": "def f(n):\n    while True: pass  # HERE",
      "a counter that is never raised": `import numpy as np
def f(n):
    rng, chain, x, i, accepted = np.random.default_rng(), [], np.zeros(2), 0, 0
    while i < n:  # HERE
        proposal = x + rng.normal(size=2)
        if np.log(rng.random()) < (x @ x - proposal @ proposal) / 2:
            x = proposal
            accepted += 1
        chain.append(x)
    return chain`,
      "a helper that never accepts": `import random
def density(x):
    return -x
def draw():
    tries = 0
    while True:  # HERE
        tries += 1
        x = random.random()
        if random.random() < density(x):
            return x
def f(n):
    return [draw() for _ in range(n)]`,
      "a chain that goes on from its last state": `import random
def f(n):
    chain, i = [0], 0
    while i < n:  # HERE
        chain.append(chain[-1] / 2 + random.random())`,
      "a wait for input": `def f(n):
    while True:  # HERE
        try:
            return float(input("while you wait: "))
        except:
            continue`,
      "a loop that sleeps": "import time\ndef f(n):\n    while n > 0:  # HERE\n        time.sleep(0.1)",
    },
    working: {
      "a burn-in whose count is not in the condition": `import random
def f(n):
    out, steps = [], 0
    while len(out) < n:
        steps += 1
        if steps > 1e12:
            out.append(random.random())`,
      "a last item that rises": `def f(n):
    times = [0]
    while True:
        times.append(times[-1] + 1)
        if times[-1] > 1e12:
            return times`,
      "a low rate of acceptance": `import random
def f(n):
    out = []
    while len(out) < 1e9:
        if random.random() < 1e-4:
            out.append(1)`,
      "short loops within a long one": `import random
def f(n):
    for _ in range(10**12):
        while True:
            if random.random() < 1e-3:
                break`,
      "a count inside an object": `class Chain:
    steps = 0
    def __call__(self):
        self.steps = self.steps + 1
        return self.steps < 1e12
def run(step):
    while step():
        pass
def f(n):
    run(Chain())`,
    },
  },
  R: {
    stuck: {
      "a list that is never appended to": `f <- function(n) {
  out <- c(); tries <- 0
  while (length(out) < n) { # HERE
    x <- runif(1); tries <- tries + 1
    if (runif(1) < dbeta(x, 2, 2)) c(out, x)
  }
  out
}`,
      "a repeat that never accepts": `f <- function(n) {
  out <- numeric(n)
  for (i in 1:n) repeat { # HERE
    out[i] <- runif(1)
    if (out[i] > 1) break
  }
  out
}`,
    },
    working: {
      "a burn-in":
        "f <- function(n) {\n  i <- 0\n  repeat {\n    i <- i + 1\n    if (i > 1e12) break\n  }\n}",
      "a count in an environment": `f <- function(n) {
  state <- new.env(); state$k <- 0
  while (state$k < 1e12) state$k <- state$k + 1
}`,
    },
  },
  ts: {
    stuck: {
      "a for that raises the wrong counter": `export function f(n: number): number {
  let total = 0, j = 0;
  for (let i = 0; i < n; ) { // HERE
    total += Math.random();
    j++;
  }
  return total;
}`,
      "a do that never accepts": `export function f(n: number): number {
  let x: number;
  do { // HERE
    x = Math.random();
  } while (Math.random() > -x);
  return x;
}`,
    },
    working: {
      "a burn-in":
        "export function f(n: number) {\n  let x = 0;\n  for (let i = 0; i < 1e15; i++) x = Math.random();\n}",
      "a count inside an object": `export function f(n: number) {
  const state = { steps: 0 };
  while (state.steps < 1e15) state.steps = state.steps + 1;
}`,
    },
  },
  jl: {
    stuck: {
      "a rejection loop that never accepts": `function f(n)
    out = Float64[]
    while length(out) < n # HERE
        x = rand()
        rand() < -x && push!(out, x)
    end
    out
end`,
    },
    working: {
      "a burn-in":
        "function f(n)\n    i = 0\n    while true\n        i += 1\n        i > 1e15 && break\n    end\nend",
    },
  },
};

export const markedLine = (code) => code.split("\n").findIndex((line) => line.includes("HERE")) + 1;
