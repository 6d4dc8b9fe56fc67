import type { Task } from "../../schemas/exercise.ts";
import type { Pin } from "../../schemas/tasks/common.ts";
import type { Exercise } from "../course/course.ts";
import { messageOf } from "../errors.ts";
import { loadKind } from "../kinds/index.ts";
import type { Verdict } from "../kinds/kind.ts";
import type { Examiner, Setting } from "../marking/examiner.ts";
import { judgeTask, shareOf, taskResult } from "../marking/judge-task.ts";
import { evidenceRows } from "../report/feedback.ts";
import type { Raw, Subject } from "../runner/program.ts";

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
const mistakesOf = (task: Task): string[] => Object.keys(("mistakes" in task && task.mistakes) || {});

/** Kinds whose answer is one thing that a pin can state. */
const isPinnable = ({ kind }: Task): boolean => !["text", "sampler", "chain"].includes(kind);

function describe(task: Task, verdict: Verdict): string {
  const evidence = evidenceRows(taskResult(task, verdict)).map(([label, text]) => `${label}: ${text}`);
  return [verdict.message, ...evidence].filter(Boolean).join(" | ");
}

function constantSubject(name: string, value: Raw): Subject {
  return {
    language: "javascript",
    name,
    read: async () => ({ value }),
    async *call({ calls }) {
      for (const _call of calls) yield { value };
    },
    readFile: async () => ({ problem: "There is no such file." }),
  };
}

async function markModel(setting: Setting, model: Subject): Promise<Verdict> {
  const subject =
    (await (await loadKind(setting.task)).asSubmission?.({ ...setting, subject: model })) ?? model;
  return (await judgeTask(setting, () => subject)).verdict;
}

async function* taskProblems(setting: Setting): AsyncGenerator<string> {
  const { task, model } = setting;
  if (task.kind === "text") return;
  yield* await (await loadKind(task)).audit({ ...setting, subject: await model.solution() });

  const own = await markModel(setting, await model.solution());
  if (own.status !== "pass") yield `The solution does not earn full marks. ${describe(task, own)}`;
  for (const value of [null, Number.NaN, []]) {
    const { verdict } = await judgeTask(setting, () => constantSubject(task.name, value));
    if (shareOf(verdict) > 0) yield `The reply ${JSON.stringify(value)} earns marks.`;
  }
  for (const name of mistakesOf(task)) {
    const verdict = await markModel(setting, await model.mistake(name));
    if (verdict.status === "pass")
      yield `The mistake ${name} earns full marks. Add an edge case that shows it, or tighten the tolerance.`;
    else if (verdict.mistake !== name)
      yield `The mistake ${name} is diagnosed as ${verdict.mistake ?? "no mistake"}. ${describe(task, verdict)}`;
  }
}

/** Checks a task's solution against its pins and laws, and its marking against the solution and the mistakes. */
export async function verifyTask(
  examiner: Examiner,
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
      examiner.setting(exercise, { ...task, known } as Task, seed, false),
    )) {
      problems.push(problem);
    }
  } catch (error) {
    problems.push(messageOf(error));
  }
  const unpinned = isPinnable(task) && known.length === 0;
  return { name: task.name, pins: known.length, unpinned, mistakes: mistakesOf(task).length, problems };
}
