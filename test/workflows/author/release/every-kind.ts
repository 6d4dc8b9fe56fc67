/** A course with every kind of task. Its keys, and nothing else, depend on `k`, which is 2 or 3. */

import { normalVariate, seededRandom } from "../../../../reference/random.ts";

/** The answers as code. With another `k` than the course's, they are well formed and wrong. */
export const answers = (k) => `
const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
export const mean = ${k} * 1.2345;
export const pick = "${k === 2 ? "a" : "b"}";
export const density = "x^${k}";
export const power = (x) => x ** ${k};
export const log_kernel = (theta, n) => -n * Math.abs(theta) ** ${k} + ${k} * n;
export const lawful = (x) => x + ${k};
export const sample = (n) => Array.from({ length: n }, () => ${k} + normal());
export function walk(x0, n_steps) {
  let x = x0;
  return Array.from({ length: n_steps }, () => (x = ${k} + 0.6 * (x - ${k}) + 0.8 * normal()));
}
export const posterior = "draws.csv";
export const fit = (y, mu) => -(Math.abs(y - mu) ** ${k});
export const why = "Because of ${k}.";
`;

export function drawsAround(k, count = 3000) {
  const random = seededRandom(k + count);
  return `mu\n${Array.from({ length: count }, () => (k + normalVariate(random)).toFixed(5)).join("\n")}\n`;
}

const exercise = (k) => `
title: Every kind
statement: Answer from \`data.csv\`.
data: [data.csv]
hints: [Think.]
tasks:
  - { name: mean, kind: value, points: 1, prompt: The mean., mistakes: { negated: SECRET sign ${k}. }, known: [{ answer: ${k * 1.2345} }] }
  - name: pick
    kind: choice
    points: 1
    prompt: Which?
    options:
      a: { text: The first., ${k === 2 ? "also: [SECRET wording]" : "why_not: SECRET not the first."} }
      b: { text: The second., ${k === 3 ? "also: [SECRET wording]" : "why_not: SECRET not the second."} }
  - name: density
    kind: formula
    points: 1
    prompt: The density.
    symbols: { x: { type: real, min: 0.5, max: 3 } }
    known: [{ args: { x: 1 }, answer: 1, public: true }, { args: { x: 2 }, answer: ${2 ** k} }]
  - name: power
    kind: function
    points: 2
    prompt: A power of x.
    parameters: { x: { type: real, min: 1, max: 9 } }
    edge_cases: [{ x: ${k} }]
    mistakes: { fourth: SECRET power ${k}. }
    known: [{ args: { x: 1 }, answer: 1, public: true }, { args: { x: 2 }, answer: ${2 ** k} }]
  - name: log_kernel
    kind: function
    points: 1
    prompt: A log density.
    parameters: { theta: { type: real, min: -2, max: 2 }, n: { type: integer, min: 1, max: 5 } }
    log_density_in: [theta]
  - name: lawful
    kind: function
    points: 1
    prompt: More than x.
    parameters: { x: { type: real, min: 1, max: 9 } }
    judged_by: laws
  - name: sample
    kind: sampler
    points: 1
    prompt: Draws.
    parameters: { n: { type: integer } }
    settings: [{ args: { n: ${500 + k} }, target: { distribution: normal, mean: ${k}, sd: 1 } }]
  - name: walk
    kind: chain
    points: 1
    prompt: A chain.
    parameters: { x0: { type: real }, n_steps: { type: integer } }
    settings: [{ args: { n_steps: 4 }, runs: 300, target: { distribution: normal, mean: ${k}, sd: 1 } }]
    mistakes: { stuck: SECRET chain ${k}. }
  - { name: posterior, kind: draws, points: 1, prompt: Draws., columns: { mu: the mean } }
  - name: fit
    kind: model
    points: 1
    prompt: A model.
    parameters: { y: { type: real, min: -2, max: 2 } }
    unknowns: { mu: { type: real, min: -3, max: 3 } }
    mistakes: { laplace: SECRET model ${k}. }
    known: [{ args: { y: 0, mu: 0 }, answer: 0, public: true }, { args: { y: 0, mu: 1 }, answer: -1, public: true }]
  - { name: why, kind: text, points: 1, prompt: Why?, model_answer: SECRET ${k}, rubric: [{ text: SECRET ${k}, points: 1 }] }
  - { name: plot, kind: figure, points: 1, optional: true, prompt: Plot it., rubric: [{ text: SECRET ${k}, points: 1 }] }
`;

export const everyKind = (k, folder = "course") => ({
  [`${folder}/course.yaml`]: "title: Every kind\n",
  [`${folder}/1.1-all/exercise.yaml`]: exercise(k),
  [`${folder}/1.1-all/data.csv`]: "y\n1\n2\n",
  [`${folder}/1.1-all/solution.md`]: `SECRET working ${k}.`,
  [`${folder}/1.1-all/solution.ts`]: `import { normalVariate, seededRandom } from "bayes-grader/reference";
const random = seededRandom(1); // SECRET
${answers(k).replace('"draws.csv"', `{ mu: Array.from({ length: 20000 }, () => ${k} + normalVariate(random)) }`)}`,
  [`${folder}/1.1-all/mistakes.ts`]: `
export const negated = -${k} * 1.2345;
export const fourth = (x) => x ** 4;
export const stuck = (x0, n) => Array.from({ length: n }, (_, step) => x0 + step + Math.random());
export const laplace = (y, mu) => -Math.abs(y - mu);
`,
  [`${folder}/1.1-all/checks.ts`]: `
export const power = { accepts: ({ x }) => x > ${k} / 2 };
export const lawful = { laws: { more: ({ args, output }) => (output > args.x + ${k} - 0.5 ? undefined : "SECRET law.") } };
export const figures = [{ title: "SECRET curve", x: { label: "x" }, y: { label: "y" }, truth: () => [] }];
`,
});
