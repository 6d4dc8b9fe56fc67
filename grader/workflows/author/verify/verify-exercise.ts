import type { Task } from "../../../../schemas/exercise.ts";
import type { Pin } from "../../../../schemas/tasks/common.ts";
import { messageOf } from "../../../core/errors.ts";
import type { Raw, Subject } from "../../../core/program.ts";
import type { Exercise } from "../../../course/course.ts";
import type { Grader } from "../../../marking/grader.ts";
import { judgeTask, shareOf, taskResult } from "../../../marking/judge-task.ts";
import type { Keys, TaskContext } from "../../../marking/keys.ts";
import { evidenceRows } from "../../../reports/feedback.ts";
import type { Verdict } from "../../../tasks/kind.ts";
import { isManual, judgeOf, kindOf, mistakesOf } from "../../../tasks/kinds.ts";

export interface TaskVerification {
  name: string;
  /** Known answers that the solution was checked against. */
  pins: number;
  /** Whether nothing outside the solution vouches for it: it has no pin, or none for these data files. */
  unpinned: boolean;
  mistakes: number;
  problems: string[];
}

const pinsOf = (task: Task): Pick<Pin, "data">[] => ("known" in task && task.known) || [];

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

async function* taskProblems(context: TaskContext): AsyncGenerator<string> {
  const { task, author } = context;
  if (isManual(task)) return;
  yield* await (await judgeOf(task)).audit({ ...context, subject: await author.solution() });

  const own = await markAuthors(context, await author.solution());
  if (own.status !== "pass") yield `The solution does not earn full marks. ${describe(task, own)}`;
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
): Promise<TaskVerification> {
  const fitsData = ({ data = {} }: Pick<Pin, "data">): boolean =>
    Object.entries(data).every(([name, hash]) => exercise.dataHashes[name] === hash);
  const known = pinsOf(task).filter(fitsData);
  const problems: string[] = [];
  try {
    for await (const problem of taskProblems(
      keys.contextOf(exercise, { ...task, known } as Task, seed, false),
    )) {
      problems.push(problem);
    }
  } catch (error) {
    problems.push(messageOf(error));
  }
  const unpinned = !kindOf(task).isUnpinnable && known.length === 0;
  return { name: task.name, pins: known.length, unpinned, mistakes: mistakesOf(task).length, problems };
}

export async function verifyTasks(
  { keys }: Grader,
  exercise: Exercise,
  seed: number,
): Promise<TaskVerification[]> {
  const tasks: TaskVerification[] = [];
  for (const task of exercise.tasks) tasks.push(await verifyTask(keys, exercise, task, seed));
  return tasks;
}
