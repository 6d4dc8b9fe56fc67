import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import {
  gamma,
  normal,
  normalVariate,
  range,
  seededRandom,
  tabulate,
  tabulateJoint,
} from "../../../reference/index.ts";

const [beta0, beta1, sigma] = [normal(8, 0.05), normal(0.014, 0.0015), gamma(40, 150)];
export const CORRELATION = 0.6;

/** beta0 and beta1 are correlated normals, and sigma is an independent gamma. */
export const posterior = {
  beta0: tabulate(beta0),
  beta1: tabulate(beta1),
  sigma: tabulate(sigma),
  joint: {
    columns: ["beta0", "beta1"],
    ...tabulateJoint(
      (a, b) => beta0.pdf(a) * normal(0.014 + 0.0015 * CORRELATION * ((a - 8) / 0.05), 0.0015 * 0.8).pdf(b),
      [beta0, beta1],
    ),
  },
};

export const wrongPosteriors = {
  "wide-sigma": { ...posterior, sigma: tabulate(gamma(10, 37.5)) },
  "low-sigma": { ...posterior, sigma: tabulate(gamma(40, 170)) },
};

export const task = {
  kind: "draws",
  name: "line_draws",
  points: 3,
  prompt: "Draws.",
  columns: { beta0: "intercept", beta1: "slope", sigma: "noise" },
  mistakes: {
    "wide-sigma": "The data count for too little.",
    "low-sigma": "The prior is on the wrong scale.",
  },
};

export const subjectOf = (value, files = {}) => ({
  name: "line_draws",
  read: async () => ({ value }),
  readFile: async (path) =>
    path in files ? { bytes: Buffer.from(files[path]) } : { problem: `There is no file ${path}.` },
});

export const modelOf = (solution) => ({
  machine: () => {},
  solution: async () => subjectOf(solution),
  mistake: async (name) => subjectOf(wrongPosteriors[name]),
});

export const prepared = JSON.parse(JSON.stringify(await drawsJudge.prepare(task, modelOf(posterior))));

/** The verdict on the texts of one file or several. */
export function judge(texts, options = {}) {
  const files = Object.fromEntries([texts].flat().map((text, i) => [`draws-${i + 1}.csv`, text]));
  return drawsJudge.judge({ task, prepared, subject: subjectOf(Object.keys(files), files), ...options });
}

/** Right chains, as rows of [beta0, beta1, sigma], with autocorrelation rho. */
export function rightChains({ chains = 4, draws = 500, rho = 0.2, seed = 1 } = {}) {
  const random = seededRandom(seed);
  return range(chains).map(() => {
    let z = range(3).map(() => normalVariate(random));
    return range(draws).map(() => {
      z = z.map((x) => normalVariate(random, rho * x, Math.sqrt(1 - rho ** 2)));
      // Wilson and Hilferty's cube, within 0.002 sd of this gamma.
      const noise = (40 / 150) * (1 - 1 / 360 + z[2] / Math.sqrt(360)) ** 3;
      return [8 + 0.05 * z[0], 0.014 + 0.0015 * (CORRELATION * z[0] + 0.8 * z[1]), noise];
    });
  });
}

export const csv = (rows, header = "beta0,beta1,sigma", separator = ",") =>
  `${[...(header ? [header] : []), ...rows.map((row) => row.join(separator))].join("\n")}\n`;

export const labelled = (chains) =>
  csv(
    chains.flatMap((rows, chain) => rows.map((row) => [chain, ...row])),
    "chain,beta0,beta1,sigma",
  );

/** Step by step, walker by walker, as emcee flattens its chain. */
export const interleaved = (chains) => chains[0].flatMap((_, step) => chains.map((rows) => rows[step]));

export function cmdStan(
  rows,
  { warmUp = [], adapted = true, method = "sample", names = "beta0,beta1,sigma" } = {},
) {
  const lines = (draws) => draws.map((row) => `-7.3,0.9,${row.map((x) => x.toPrecision(6))}`);
  return [
    "# stan_version_major = 2",
    `# method = ${method} (Default)`,
    `#     num_warmup = ${2 * warmUp.length}`,
    `#     save_warmup = ${warmUp.length > 0}`,
    "#     thin = 2",
    `lp__,accept_stat__,${names}`,
    ...lines(warmUp),
    ...(adapted ? ["# Adaptation terminated", "# Step size = 0.88", "# 0.5, 0.1, 2"] : []),
    ...lines(rows),
    "# ",
    "#  Elapsed Time: 0.004 seconds (Warm-up)",
    "",
  ].join("\n");
}

/** A function that marks draws against any solution and named mistakes. */
export async function markerOf(names, solution, mistakes = {}) {
  const described = (keys) => Object.fromEntries(keys.map((key) => [key, `About ${key}.`]));
  const own = { ...task, columns: described(names), mistakes: described(Object.keys(mistakes)) };
  const author = { ...modelOf(solution), mistake: async (name) => subjectOf(mistakes[name]) };
  const context = { task: own, prepared: JSON.parse(JSON.stringify(await drawsJudge.prepare(own, author))) };
  const mark = (value, files) =>
    drawsJudge.judge({ ...context, subject: subjectOf(value, files), wantsFigures: true });
  return Object.assign(mark, context, { subject: subjectOf(solution) });
}
