import { isDeepStrictEqual } from "node:util";
import type { Task } from "../../../../schemas/exercise.ts";
import type { Pin } from "../../../../schemas/tasks/common.ts";
import { messageOf } from "../../../core/errors.ts";
import type { Raw, Subject } from "../../../core/program.ts";
import type { ExerciseCode } from "../../../course/author-code.ts";
import type { Exercise } from "../../../course/course.ts";
import { type Readings, replaying } from "../../../course/variants/readings.ts";
import type { Grader } from "../../../marking/grader.ts";
import { judgeTask, shareOf, taskResult } from "../../../marking/judge-task.ts";
import type { Keys, TaskContext } from "../../../marking/keys.ts";
import { seedFor } from "../../../marking/seeds.ts";
import { evidenceRows } from "../../../reports/feedback.ts";
import type { AuthorCode, Verdict } from "../../../tasks/kind.ts";
import {
  isCalled,
  isManual,
  isMonteCarlo,
  judgeOf,
  kindOf,
  mistakesOf,
  parametersOf,
  pinsOf,
} from "../../../tasks/kinds.ts";
import { knownAsSubmission } from "../../../tasks/known-answers.ts";
import { formatValue } from "../../../tasks/values/format.ts";

export interface TaskVerification {
  name: string;
  /** Known answers that the solution was checked against. */
  pins: number;
  /** Whether nothing outside the solution vouches for it: it has no pin, or none for these data files. */
  unpinned: boolean;
  mistakes: number;
  problems: string[];
}

/** How many more seeds a solution is marked on, once it has proved to be random. */
const RANDOM_RERUNS = 8;

function describe(task: Task, verdict: Verdict): string {
  const evidence = evidenceRows(taskResult(task, verdict)).map(([label, text]) => `${label}: ${text}`);
  return [verdict.message, ...evidence].filter(Boolean).join(" | ");
}

function constantSubject(name: string, value: Raw): Subject {
  return {
    name,
    read: async () => ({ value }),
    async *call({ calls }) {
      for (const _call of calls) yield { value };
    },
    readFile: async () => ({ problem: "There is no such file." }),
  };
}

async function markAuthors(context: TaskContext, own: Subject): Promise<Verdict> {
  const subject = (await (await judgeOf(context.task)).asSubmission?.({ ...context, subject: own })) ?? own;
  return (await judgeTask(context, () => subject)).verdict;
}

/** Whether a task that is answered by a value, and takes it for exact, gets another from a second run. */
async function isUndeclaredRandom({ task, author }: TaskContext, rerun: Subject): Promise<boolean> {
  if (isCalled(task) || isMonteCarlo(task) || (await judgeOf(task)).asSubmission) return false;
  return !isDeepStrictEqual(await (await author.solution()).read(), await rerun.read());
}

/** Marks the solution as a student would hand it in: run afresh, on other random numbers than gave the key. */
async function* solutionProblems(context: TaskContext, rerun: Subject): AsyncGenerator<string> {
  const { task, author, seed } = context;
  let verdict = await markAuthors(context, rerun);
  const reruns = (await isUndeclaredRandom(context, rerun)) ? RANDOM_RERUNS : 0;
  for (let index = 0; index < reruns && verdict.status === "pass"; index++) {
    const reply = await author.solutionOnSeed(seedFor(seed, `rerun ${index}`));
    verdict = await markAuthors(context, { ...rerun, read: async () => reply });
  }
  if (verdict.status === "pass") return;
  const own = await markAuthors(context, await author.solution());
  if (own.status !== "pass" && reruns === 0) {
    yield `The solution does not earn full marks. ${describe(task, own)}`;
    return;
  }
  const remedy = reruns > 0 ? " Compute it exactly, or give the task monte_carlo: true." : "";
  yield `The solution is random, and on another seed it does not earn full marks.${remedy} ${describe(task, verdict)}`;
}

async function* knownAnswerProblems(context: TaskContext): AsyncGenerator<string> {
  const { task, author } = context;
  for (const pin of pinsOf(task)) {
    const judging = knownAsSubmission({ ...context, subject: await author.solution() }, pin);
    const verdict = judging && (await (await judgeOf(task)).judge(judging));
    if (!verdict || verdict.status === "pass") continue;
    yield `A student who gave the known answer ${formatValue(pin.answer, 12)} would lose marks. Give it to more digits, or widen the task's tolerance. ${describe(task, verdict)}`;
  }
}

async function* taskProblems(context: TaskContext, rerun: AuthorCode): AsyncGenerator<string> {
  const { task, author } = context;
  if (isManual(task)) return;
  const audit = await (await judgeOf(task)).audit({ ...context, subject: await author.solution() });
  yield* audit;
  // A solution that misses its known answers would only be told so twice.
  if (audit.length === 0) yield* knownAnswerProblems(context);
  yield* solutionProblems(context, await rerun.solution());
  for (const value of [null, Number.NaN, []]) {
    const { verdict } = await judgeTask(context, () => constantSubject(task.name, value));
    if (shareOf(verdict) > 0) yield `The reply ${JSON.stringify(value)} earns marks.`;
  }
  for (const name of mistakesOf(task)) {
    const verdict = await markAuthors(context, await author.mistake(name));
    if (verdict.status === "pass")
      yield `The mistake ${name} earns full marks. Add an edge case that shows it, or tighten the tolerance.`;
    else if (verdict.mistake !== name)
      yield `The mistake ${name} is diagnosed as ${verdict.mistake ?? "no mistake"}. ${describe(task, verdict)}`;
  }
}

/** Checks a task's solution against its pins and laws, and its marking against the solution and the mistakes. */
async function verifyTask(
  keys: Keys,
  exercise: Exercise,
  task: Task,
  seed: number,
  rerun: ExerciseCode,
  readings?: Readings,
): Promise<TaskVerification> {
  const fitsData = ({ data = {} }: Pick<Pin, "data">): boolean =>
    Object.entries(data).every(([name, hash]) => exercise.dataHashes[name] === hash);
  const known = pinsOf(task).filter(fitsData);
  const problems: string[] = [];
  try {
    const context = keys.contextOf(exercise, { ...task, known } as Task, seed, false);
    const replayed = parametersOf(task) ? undefined : replaying(context.author, readings?.get(task.name));
    for await (const problem of taskProblems(
      { ...context, author: replayed ?? context.author },
      replayed ?? rerun.authorCodeFor(task.name),
    )) {
      problems.push(problem);
    }
  } catch (error) {
    problems.push(messageOf(error));
  }
  const unpinned = !kindOf(task).isUnpinnable && known.length === 0;
  return { name: task.name, pins: known.length, unpinned, mistakes: mistakesOf(task).length, problems };
}

/** The exercise's code, run afresh on other random numbers than gave its key. The caller closes it. */
export const rerunOf = (keys: Keys, exercise: Exercise, seed: number): ExerciseCode =>
  keys.codeOf(exercise).onSeed(seedFor(seed, "rerun"));

/** `readings` are what any run of the exercise's code is known to give. */
export async function verifyTasks(
  { keys }: Grader,
  exercise: Exercise,
  seed: number,
  readings?: Readings,
): Promise<TaskVerification[]> {
  const tasks: TaskVerification[] = [];
  const rerun = rerunOf(keys, exercise, seed);
  try {
    // A variant's other tasks are those of the plain version.
    for (const task of exercise.tasks.filter(({ name }) => exercise.variant?.ownKeys.includes(name) ?? true))
      tasks.push(await verifyTask(keys, exercise, task, seed, rerun, readings));
  } finally {
    await rerun.close();
  }
  return tasks;
}
