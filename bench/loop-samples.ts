/** Model-written answers that are right, each with a slip of one line that makes it loop for ever. */

export interface Sample {
  what: string;
  exercise: string;
  task: string;
  file: string;
  code: string;
  /** What to replace, and with what. */
  slip?: [string, string];
  /** A program that must be on PATH. */
  needs?: string;
}

const REJECTION = { exercise: "2.8", task: "sample_beta_rejection" };

const scipyRejection = (height: string): string => `import numpy as np
from scipy import stats

def sample_beta_rejection(n, a, b):
    height = ${height}
    draws, tries = [], 0
    while len(draws) < n:
        tries += 1
        x = np.random.uniform()
        if np.random.uniform(0, height) < stats.beta.pdf(x, a, b):
            draws.append(x)
    return draws
`;

const metropolis = `import numpy as np

def metropolis(log_target, x0, n_steps, step_size):
    chain, step = [np.array(x0, float)], 0
    while step < n_steps:
        x = chain[-1]
        proposal = x + step_size * np.random.normal(size=len(x))
        accept = np.log(np.random.rand()) < log_target(proposal) - log_target(x)
        chain.append(proposal if accept else x)
        step += 1
    return chain
`;

export const LOOPS: Sample[] = [
  {
    what: "A Python function whose bisection never ends",
    exercise: "2.2",
    task: "normal_mean_hpd",
    file: "work.py",
    code: `import math

def normal_mean_hpd(xbar, n, sigma, level):
    low, high = 0, 10
    while high - low > 1e-12:
        z = (low + high) / 2
        low, high = (z, high) if math.erf(z / 2**0.5) < level else (low, z)
    return xbar - z * sigma / n**0.5, xbar + z * sigma / n**0.5
`,
    slip: ["1e-12", "0"],
  },
  {
    what: "A Python sampler that never appends",
    ...REJECTION,
    file: "work.py",
    code: scipyRejection("stats.beta.pdf((a - 1) / (a + b - 2), a, b)"),
    slip: ["draws.append(x)", "np.append(draws, x)"],
  },
  {
    what: "A Python chain whose counter is never raised",
    exercise: "1.6",
    task: "metropolis",
    file: "work.py",
    code: metropolis,
    slip: ["step += 1", "step =+ 1"],
  },
  {
    what: "An R sampler that never accepts",
    ...REJECTION,
    file: "work.R",
    needs: "Rscript",
    code: `sample_beta_rejection <- function(n, a, b) {
  height <- dbeta((a - 1) / (a + b - 2), a, b)
  draws <- numeric(n)
  for (i in seq_len(n)) {
    repeat {
      x <- runif(1)
      if (runif(1) * height < dbeta(x, a, b)) break
    }
    draws[i] <- x
  }
  draws
}
`,
    slip: ["runif(1) * height", "runif(1) + height"],
  },
  {
    what: "A TypeScript chain that loops only for a negative correlation",
    exercise: "2.9",
    task: "gibbs_bivariate_normal",
    file: "work.ts",
    code: `function normal(mean: number, sd: number): number {
  let x: number;
  do {
    x = mean + 16 * sd * (Math.random() - 0.5);
  } while (!(Math.random() < Math.exp(-(((x - mean) / sd) ** 2) / 2)));
  return x;
}

export function gibbs_bivariate_normal([x, y]: number[], n_steps: number, rho: number): number[][] {
  const sd = Math.sqrt(1 - rho ** 2);
  return Array.from({ length: n_steps }, () => {
    x = normal(rho * y, sd);
    y = normal(rho * x, sd);
    return [x, y];
  });
}
`,
    slip: ["Math.sqrt(1 - rho ** 2)", "Math.sqrt((1 - rho ** 2) * Math.sign(rho))"],
  },
  {
    what: "A Julia sampler that never accepts",
    ...REJECTION,
    file: "work.jl",
    needs: "julia",
    code: `function sample_beta_rejection(n, a, b)
    density(x) = x^(a - 1) * (1 - x)^(b - 1)
    height = density((a - 1) / (a + b - 2))
    draws = Float64[]
    while length(draws) < n
        x = rand()
        rand() * height < density(x) && push!(draws, x)
    end
    draws
end
`,
    slip: ["rand() * height", "rand() + height"],
  },
];

export const SLOW_BUT_RIGHT: Sample[] = [
  {
    what: "A right sampler that spends seconds on its envelope in each call",
    ...REJECTION,
    file: "work.py",
    code: scipyRejection("1.01 * max(stats.beta(a, b).pdf(x) for x in np.linspace(0, 1, 15_000))"),
  },
];
