import { GradeError } from "../core/errors.ts";
import type { Machine } from "../core/launcher.ts";
import { once, remember } from "../core/memo.ts";
import type { Reply, Subject } from "../core/program.ts";
import { inAnyLanguage } from "../languages/registry.ts";
import type { ChecksModule, FigurePlan } from "../tasks/checks.ts";
import type { AuthorCode } from "../tasks/kind.ts";
import { isMonteCarlo } from "../tasks/kinds.ts";
import { interpretedLanguage, openAuthorPrograms } from "./author-programs.ts";
import type { Exercise } from "./course.ts";
import { courseOnDemand } from "./on-demand.ts";

/** An exercise's solution, mistakes and checks. Nothing loads until it is asked for. */
export interface ExerciseCode {
  authorCodeFor(taskName: string): AuthorCode;
  /** The checks as their file has them. For Python or R, an outline in which a function is the word "function". */
  writtenChecks(): Promise<ChecksModule>;
  figurePlans(): Promise<FigurePlan[]>;
  /** The same code, run afresh on a seed. The caller closes it. */
  onSeed(seed: number): ExerciseCode;
  /** One subject from each file in Python or R that has been used. */
  interpretedInUse(): Subject[];
  close(): Promise<void>;
}

type CodeOfExercise = Pick<Exercise, "tasks" | "solutionFile" | "mistakesFile" | "checksFile" | "hasCode">;

/** Gives a task's value on any seed. Runs take turns, and each serves all the tasks that are declared random. */
function reruns(
  tasks: Exercise["tasks"],
  open: (seed: number) => ExerciseCode,
): (name: string, seed: number) => Promise<Reply> {
  const random = tasks.filter(isMonteCarlo).map(({ name }) => name);
  const runs = new Map<string, Promise<Record<string, Reply>>>();
  let free: Promise<unknown> = Promise.resolve();
  async function run(names: string[], seed: number): Promise<Record<string, Reply>> {
    const code = open(seed);
    const replies: Record<string, Reply> = {};
    try {
      for (const name of names) replies[name] = await (await code.authorCodeFor(name).solution()).read();
      return replies;
    } finally {
      await code.close();
    }
  }
  return async (name, seed) => {
    const names = random.includes(name) ? random : [name];
    const replies = remember(runs, `${seed} ${names}`, () => free.then(() => run(names, seed)));
    free = Promise.allSettled([free, replies]);
    return (await replies)[name];
  };
}

export function openExerciseCode(
  exercise: CodeOfExercise,
  folder: string,
  machine: () => Machine,
  seed?: number,
): ExerciseCode {
  const { tasks, solutionFile, mistakesFile, checksFile, hasCode } = exercise;
  const programs = openAuthorPrograms({ folder, hasCode, machine, seed });
  const onSeed = (other: number): ExerciseCode => openExerciseCode(exercise, folder, machine, other);
  const rerun = reruns(tasks, onSeed);
  const checks = once(async (): Promise<Record<"written" | "usable", ChecksModule>> => {
    if (checksFile && interpretedLanguage(checksFile)) {
      const { scriptChecks } = await courseOnDemand.scriptChecks();
      return scriptChecks(tasks, (name) => programs.subject("checks", checksFile, name));
    }
    const exported = (await programs.bundle()).checks ?? {};
    return { written: exported, usable: exported };
  });
  return {
    authorCodeFor: (taskName) => ({
      solution: () => programs.subject("solution", solutionFile, taskName),
      solutionOnSeed: (other) => rerun(taskName, other),
      async mistake(name) {
        if (mistakesFile) return programs.subject("mistakes", mistakesFile, name);
        throw new GradeError(`The mistake ${name} has no code. Define it in ${inAnyLanguage("mistakes")}.`);
      },
      checks: async <Checks>() => ((await checks()).usable[taskName] ?? {}) as Partial<Checks>,
      machine,
    }),
    writtenChecks: async () => (await checks()).written,
    figurePlans: async () => ((await programs.bundle()).checks?.figures as FigurePlan[]) ?? [],
    onSeed,
    interpretedInUse: programs.interpretedInUse,
    close: programs.close,
  };
}
