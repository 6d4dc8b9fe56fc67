import type { Course, Exercise } from "../grader/course/course.ts";
import type { Verdict } from "../grader/kinds/kind.ts";
import { countParameter } from "../grader/kinds/random/setting.ts";
import { levelsFor } from "../grader/kinds/random/three-strikes.ts";
import type { Examiner, Setting } from "../grader/marking/examiner.ts";
import { judgeTask } from "../grader/marking/judge-task.ts";
import type { Subject } from "../grader/runner/program.ts";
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
  setting: Setting,
  subject: Subject,
): Promise<{ verdict: Verdict; stepsByRequest: number[] }> {
  const task = setting.task as RandomTask;
  const position = Object.keys(task.parameters).indexOf(countParameter(task));
  const stepsByRequest: number[] = [];
  const watched: Subject = {
    ...subject,
    call(request) {
      stepsByRequest.push(request.calls.reduce((steps, { args }) => steps + Number(args[position]), 0));
      return subject.call(request);
    },
  };
  return { verdict: (await judgeTask(setting, () => watched)).verdict, stepsByRequest };
}

export interface SolutionRates {
  /** The bound on the chance of a strike in one round. */
  allowed: number;
  firstRoundStrikes: number;
  failures: number;
  meanSteps: number;
}

export async function measureSolution(
  examiner: Examiner,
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
    const setting = examiner.setting(exercise, task, seed, false);
    const { verdict, stepsByRequest } = await mark(setting, await setting.model.solution());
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
  examiner: Examiner,
  { exercise, task }: Subtask,
  seeds: number[],
): Promise<MistakeRates[]> {
  const all = Object.keys(task.mistakes ?? {}).map((name) => ({ name, caught: 0, named: 0, misnamed: 0 }));
  for (const seed of seeds) {
    const setting = examiner.setting(exercise, task, seed, false);
    for (const rates of all) {
      const { verdict } = await mark(setting, await setting.model.mistake(rates.name));
      rates.caught += Number(verdict.status !== "pass");
      if (verdict.mistake) rates[verdict.mistake === rates.name ? "named" : "misnamed"]++;
    }
  }
  return all;
}
