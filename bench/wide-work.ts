/** What the wide survey hands in. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import { normalVariate, range, seededRandom } from "../reference/index.ts";

export type Extension = "py" | "R" | "jl" | "ts";

const JULIA_EXAMPLE = `pareto_posterior(a, x0, data) = (shape = a + length(data), scale = max(x0, maximum(data)))
pareto_posterior_density = "(a + n) * m^(a + n) / theta^(a + n + 1)"
shape, scale = pareto_posterior(2, 0.1, [3.0, 10.0, 17.0])
yield_prior_mean = 2 * 0.1 / (2 - 1)
yield_prior_median = 0.1 * 2^(1 / 2)
yield_posterior_mean = shape * scale / (shape - 1)
yield_posterior_median = scale * 2^(1 / shape)
yield_uniform_prior = "b"
`;

/** All of exercise 2.3. */
export const example = (extension: Extension): string =>
  extension === "jl"
    ? JULIA_EXAMPLE
    : readFileSync(join(packageRoot, `examples/right/exercise-2.3.${extension}`), "utf8");

const NORMAL =
  "const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());";

/** A sampler and a chain in each language. `SLIP` is 0 in the right ones, and 1 in the wrong. */
export const randomCode: Record<Extension, string> = {
  py: `import math, random
def sample_pareto(n, a, x0):
    return [x0 * (1 - random.random()) ** (-1 / (a + SLIP)) for _ in range(n)]
def gibbs_bivariate_normal(x0, n_steps, rho):
    (x, y), sd, states = x0, math.sqrt(1 - rho * rho) + SLIP, []
    for _ in range(n_steps):
        x = random.gauss(rho * y, sd)
        y = random.gauss(rho * x, sd)
        states.append((x, y))
    return states
`,
  R: `sample_pareto <- function(n, a, x0) x0 * runif(n)^(-1 / (a + SLIP))
gibbs_bivariate_normal <- function(x0, n_steps, rho) {
  states <- matrix(0, n_steps, 2)
  for (i in seq_len(n_steps)) {
    for (j in 1:2) x0[j] <- rnorm(1, rho * x0[3 - j], sqrt(1 - rho^2) + SLIP)
    states[i, ] <- x0
  }
  states
}
`,
  jl: `sample_pareto(n, a, x0) = x0 .* rand(n) .^ (-1 / (a + SLIP))
function gibbs_bivariate_normal(x0, n_steps, rho)
    (x, y), sd, states = x0, sqrt(1 - rho^2) + SLIP, zeros(n_steps, 2)
    for i in 1:n_steps
        x = rho * y + sd * randn()
        y = rho * x + sd * randn()
        states[i, :] = [x, y]
    end
    states
end
`,
  ts: `${NORMAL}
export const sample_pareto = (n, a, x0) => Array.from({ length: n }, () => x0 * (1 - Math.random()) ** (-1 / (a + SLIP)));
export function gibbs_bivariate_normal([x, y], n_steps, rho) {
  const sd = Math.sqrt(1 - rho * rho) + SLIP;
  return Array.from({ length: n_steps }, () => [(x = rho * y + sd * normal()), (y = rho * x + sd * normal())]);
}
`,
};

/** A normal that is near enough to the posterior of `drug_draws` to pass. */
const [MEAN, SD] = [0.563, 0.0748];

/** An answer to `drug_draws` that the program holds. */
export const heldDraws = (extension: Extension, count: number): string =>
  ({
    py: `import numpy as np\ndrug_draws = np.random.normal(${MEAN}, ${SD}, ${count})\n`,
    R: `drug_draws <- data.frame(theta = rnorm(${count}, ${MEAN}, ${SD}))\n`,
    jl: `drug_draws = ${MEAN} .+ ${SD} .* randn(${count})\n`,
    ts: `${NORMAL}\nexport const drug_draws = Array.from({ length: ${count} }, () => ${MEAN} + ${SD} * normal());\n`,
  })[extension];

/** A chain for `drug_draws`, in which each draw has the correlation `rho` with the last. */
export function chainOf(count: number, rho = 0, seed = count): number[] {
  const random = seededRandom(seed);
  let z = normalVariate(random);
  return range(count).map(() => {
    z = normalVariate(random, rho * z, Math.sqrt(1 - rho ** 2));
    return MEAN + SD * z;
  });
}

export const csv = (header: string, rows: (string | number)[]): string => `${header}\n${rows.join("\n")}\n`;

/** As emcee flattens its ensemble: step by step, with no labels. */
export function flattenedWalkers(walkers: number, steps: number): string {
  const chains = range(walkers).map((walker) => chainOf(steps, 0.95, walker));
  return csv(
    "theta",
    range(steps).flatMap((step) => chains.map((chain) => chain[step])),
  );
}

/** As CmdStan writes a fit that has a log-likelihood for each datum. */
export function wideFit(rows: number, data: number): string {
  const others = range(data).map((datum) => (-1 - datum / 7).toPrecision(6));
  return csv(
    `# method = sample (Default)\nlp__,divergent__,theta,${range(data).map((datum) => `log_lik.${datum + 1}`)}`,
    chainOf(rows).map((theta) => `-7.3,0,${theta.toPrecision(6)},${others}`),
  );
}

const PROSE =
  "Since $p(\\theta \\mid y) \\propto p(y \\mid \\theta) p(\\theta)$, the posterior is *normal*. ";
export const prose = (characters: number): string => PROSE.repeat(Math.floor(characters / PROSE.length));

export function svgOf(points: number): string {
  const marks = chainOf(points).map((y, x) => `<circle cx="${x / points}" cy="${y}" r="0.01"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">${marks.join("")}</svg>`;
}

/** A text and a figure of exercise 1.6, in any of the languages. */
export const written = (extension: Extension): string =>
  ['linear_posterior_proof = "Complete the square."', 'line_regions_plot = "plot.svg"']
    .map((line) => `${extension === "ts" ? "export const " : ""}${line}\n`)
    .join("");

export function largeNotebook(): string {
  const picture = { output_type: "display_data", metadata: {}, data: { "image/png": "A".repeat(1_000_000) } };
  const cells = [example("py"), ...range(50).map(() => "pass")].map((source, index) => ({
    cell_type: "code",
    source,
    metadata: {},
    outputs: index ? [picture] : [],
  }));
  return JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells });
}

/** Exercise 2.3 after this many sections that it does not need. */
export function rMarkdown(sections: number): string {
  const chunk = (code: string): string => `\`\`\`{r}\n${code}\n\`\`\`\n`;
  const others = range(sections).map(
    (i) => `## Step ${i}\n\n${prose(400)}\n\n${chunk(`x${i} <- rnorm(9)\nplot(x${i})`)}`,
  );
  return ["---\ntitle: Homework\n---\n", ...others, chunk(example("R"))].join("\n");
}

/** Exercise 2.3 after this many statements that it does not need. */
export const longScript = (statements: number): string =>
  `import numpy as np\nx0 = 0\n${range(statements)
    .map((i) => `x${i + 1} = np.mean([x${i}, ${i}])\n`)
    .join("")}${example("py")}`;
