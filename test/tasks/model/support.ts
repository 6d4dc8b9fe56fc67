import { remember } from "../../../grader/core/memo.ts";
import { moduleProgram } from "../../../grader/languages/javascript/module-program.ts";
import { modelJudge } from "../../../grader/tasks/model/judge.ts";

const between = (min, max) => ({ type: "real", min, max });
export const total = (terms) => terms.reduce((sum, term) => sum + term, 0);

/** y ~ normal(alpha + beta x, precision tau), with normal(0, 2) coefficients and tau ~ gamma(2, rate 0.5). */
export const regression = {
  kind: "model",
  parameters: {
    N: { type: "integer", min: 1, max: 6 },
    x: { type: "vector", length: "N", of: { type: "integer", min: -3, max: 3 } },
    y: { type: "vector", length: "N", of: between(-4, 4) },
  },
  unknowns: { alpha: between(-4, 4), beta: between(-2, 2), tau: between(0, 4) },
};

export const regressionWith =
  ({ sd = 2, rate = 0.5, precision = (tau) => tau, extra = () => 0 } = {}) =>
  (N, x, y, alpha, beta, tau) =>
    -(alpha ** 2 + beta ** 2) / (2 * sd ** 2) +
    Math.log(tau) -
    rate * tau +
    (N / 2) * Math.log(precision(tau)) -
    (precision(tau) / 2) * total(y.map((each, i) => (each - alpha - beta * x[i]) ** 2)) +
    extra({ N, y, alpha, beta, tau });

export const subjectOf = (value) =>
  moduleProgram("work.ts", { answer: value }, { folder: "." }).subject("answer", 10);

/** Judges subjects of any language. The solution and the mistakes are subjects, or values in TypeScript. */
export function judgeWith(fields, solution, { mistakes = {}, seed = 1, machine } = {}) {
  const asSubject = (code) => (code.readFile ? code : subjectOf(code));
  const explanations = Object.fromEntries(Object.keys(mistakes).map((name) => [name, name]));
  const task = { name: "answer", points: 1, prompt: "P", mistakes: explanations, ...fields };
  const author = {
    solution: async () => asSubject(solution),
    mistake: async (name) => asSubject(mistakes[name]),
    checks: async () => ({}),
    machine,
  };
  const kept = new Map();
  const stored = (key, compute) => remember(kept, key, compute);
  return (answer) => modelJudge.judge({ task, author, seed, stored, machine, subject: asSubject(answer) });
}
