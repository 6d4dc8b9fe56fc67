import { moduleProgram } from "../../grader/languages/javascript/module-program.ts";
import { judgeOf } from "../../grader/tasks/kinds.ts";
import { seededRandom } from "../../reference/random.ts";

const subjectOf = (value) =>
  moduleProgram("work.ts", { answer: value }, { folder: "." }).subject("answer", 10);

/** Compiles one task whose code is given as values and functions. A `monte_carlo` solution takes a generator. */
export async function compiled(fields, solution, { mistakes = {}, checks = {}, prompts = [] } = {}) {
  const explanations = Object.fromEntries(Object.keys(mistakes).map((name) => [name, `It is ${name}.`]));
  const task = { name: "answer", points: 1, prompt: "P", mistakes: explanations, ...fields };
  const author = {
    solution: async () => subjectOf(solution),
    solutionOnSeed: async (seed) => ({ value: solution(seededRandom(seed)) }),
    mistake: async (name) => subjectOf(mistakes[name]),
    checks: async () => checks,
  };
  const judge = await judgeOf(task);
  for await (const [, message] of judge.breaches?.(task, author) ?? []) throw new Error(message);
  const kept = new Map();
  const shared = (key, compute) => kept.get(key) ?? kept.set(key, compute()).get(key);
  const prepared = JSON.parse(JSON.stringify(await judge.prepare(task, author)));
  const exerciseTasks = [task, ...prompts.map((prompt) => ({ prompt }))];
  const context = { task, prepared, author, seed: 1, exerciseTasks, shared, stored: shared };
  return {
    prepared,
    mark: (answer) => judge.judge({ ...context, subject: subjectOf(answer) }),
    audit: (changes) =>
      judge.audit({ ...context, task: { ...task, ...changes }, subject: subjectOf(solution) }),
  };
}

export const real = { type: "real" };

/** A record of reals. A field is its name, or a list of its names. */
export const record = (...fields) => ({
  type: "record",
  fields: Object.fromEntries(
    fields.map((field) => [field].flat()).map(([name, ...also]) => [name, { ...real, also }]),
  ),
});

/** The status, or `unreadable`. */
export const outcome = ({ status, cause }) => (cause === "unreadable" ? cause : status);
