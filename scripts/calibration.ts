import type { Subject } from "../grader/core/program.ts";
import type { Course, Exercise } from "../grader/course/course.ts";
import { judgeTask } from "../grader/marking/judge-task.ts";
import type { Keys, TaskContext } from "../grader/marking/keys.ts";
import type { Verdict } from "../grader/tasks/kind.ts";
import { countParameter } from "../grader/tasks/random/setting.ts";
import { levelsFor } from "../grader/tasks/random/three-strikes.ts";
import type { RandomTask } from "../schemas/tasks/random.ts";

export interface Subtask {
  exercise: Exercise;
  task: RandomTask;
}

export const randomTasksOf = (course: Course): Subtask[] =>
  course.exercises.flatMap(({ id }) => {
    const exercise = course.exercise(id);
    return exercise.tasks.flatMap((task) =>
      task.kind === "sampler" || task.kind === "chain" ? [{ exercise, task }] : [],
    );
  });

/** Marks the code as a student's, and watches from outside what is asked of it. Each round is one request. */
async function mark(
  context: TaskContext,
  subject: Subject,
): Promise<{ verdict: Verdict; stepsByRequest: number[] }> {
  const task = context.task as RandomTask;
  const position = Object.keys(task.parameters).indexOf(countParameter(task));
  const stepsByRequest: number[] = [];
  const watched: Subject = {
    ...subject,
    call(request) {
      stepsByRequest.push(request.calls.reduce((steps, { args }) => steps + Number(args[position]), 0));
      return subject.call(request);
    },
  };
  return { verdict: (await judgeTask(context, () => watched)).verdict, stepsByRequest };
}

export interface SolutionRates {
  /** The bound on the chance of a strike in one round. */
  allowed: number;
  firstRoundStrikes: number;
  failures: number;
  meanSteps: number;
}

export async function measureSolution(
  keys: Keys,
  { exercise, task }: Subtask,
  seeds: number[],
): Promise<SolutionRates> {
  const rates = {
    allowed: levelsFor(exercise.tasks).strike,
    firstRoundStrikes: 0,
    failures: 0,
    meanSteps: 0,
  };
  for (const seed of seeds) {
    const context = keys.contextOf(exercise, task, seed, false);
    const { verdict, stepsByRequest } = await mark(context, await context.author.solution());
    const failed = verdict.status !== "pass";
    rates.failures += Number(failed);
    rates.firstRoundStrikes += Number(failed || stepsByRequest.length > 1);
    rates.meanSteps += stepsByRequest.reduce((a, b) => a + b) / seeds.length;
  }
  return rates;
}

export interface MistakeRates {
  name: string;
  caught: number;
  /** On how many seeds the feedback named this mistake, and on how many another. */
  named: number;
  misnamed: number;
}

export async function measureMistakes(
  keys: Keys,
  { exercise, task }: Subtask,
  seeds: number[],
): Promise<MistakeRates[]> {
  const all = Object.keys(task.mistakes ?? {}).map((name) => ({ name, caught: 0, named: 0, misnamed: 0 }));
  for (const seed of seeds) {
    const context = keys.contextOf(exercise, task, seed, false);
    for (const rates of all) {
      const { verdict } = await mark(context, await context.author.mistake(rates.name));
      rates.caught += Number(verdict.status !== "pass");
      if (verdict.mistake) rates[verdict.mistake === rates.name ? "named" : "misnamed"]++;
    }
  }
  return all;
}
