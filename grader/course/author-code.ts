import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError } from "../core/errors.ts";
import { findDefinition } from "../core/find-definition.ts";
import type { Language } from "../core/language.ts";
import type { Machine } from "../core/launcher.ts";
import { once, remember } from "../core/memo.ts";
import { coreOnDemand } from "../core/on-demand.ts";
import type { Program, Reply, Subject } from "../core/program.ts";
import { openProgram } from "../execution/runner/open-program.ts";
import { importOnSeed, moduleProgram } from "../languages/javascript/module-program.ts";
import { inAnyLanguage, languageOfScript } from "../languages/registry.ts";
import type { ChecksModule, FigurePlan } from "../tasks/checks.ts";
import type { AuthorCode } from "../tasks/kind.ts";
import type { Exercise } from "./course.ts";
import { filesUnder } from "./sources.ts";

export const CODE_FILE = "code.mjs";
/** The compiled exercise's folder of data, code in Python or R, and whatever else its code may read. */
export const FILES_FOLDER = "files";

const AUTHOR_SECONDS = 300;
const AUTHOR_MEMORY_MB = 4096;

/** The language of a solution or mistakes file, unless it is one that is bundled. */
export function interpretedLanguage(file: string): Language | undefined {
  const language = languageOfScript(file);
  return language?.isBundled ? undefined : language;
}

type Role = "solution" | "mistakes";

/** An exercise's solution, mistakes and checks. Nothing loads until it is asked for. */
export interface ExerciseCode {
  authorCodeFor(taskName: string): AuthorCode;
  figurePlans(): Promise<FigurePlan[]>;
  close(): Promise<void>;
}

function openInterpreted(
  folder: string,
  path: string,
  language: Language,
  machine: Machine,
  seed = 1,
): Program {
  const files = filesUnder(folder).map((name) => ({ from: join(folder, name), to: name }));
  const code = new TextDecoder().decode(readFileSync(join(folder, path))).replace(/\r\n/g, "\n");
  const options = { ...machine, files, seed, loadSeconds: AUTHOR_SECONDS, memoryMb: AUTHOR_MEMORY_MB };
  return openProgram({ language, path, cells: [{ code, firstLine: 1 }] }, options);
}

type CodeOfExercise = Pick<Exercise, "tasks" | "solutionFile" | "mistakesFile" | "hasCode">;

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

export const isMonteCarlo = (task: object): boolean => "monte_carlo" in task && task.monte_carlo === true;

/** With a `seed`, the code runs afresh on it. */
export function openExerciseCode(
  exercise: CodeOfExercise,
  folder: string,
  machine: () => Machine,
  seed?: number,
): ExerciseCode {
  const files = join(folder, FILES_FOLDER);
  const bundle = once(async (): Promise<Partial<Record<Role | "checks", Record<string, unknown>>>> => {
    if (!exercise.hasCode) return {};
    const path = join(folder, CODE_FILE);
    return seed === undefined ? (await coreOnDemand.importFile()).importFile(path) : importOnSeed(path, seed);
  });
  const rerun = reruns(exercise.tasks, (other) => openExerciseCode(exercise, folder, machine, other));
  const programs = new Map<Role, Promise<Program>>();

  async function subjectIn(role: Role, name: string): Promise<Subject> {
    const file = role === "solution" ? exercise.solutionFile : exercise.mistakesFile;
    if (!file)
      throw new GradeError(`The mistake ${name} has no code. Define it in ${inAnyLanguage("mistakes")}.`);
    const language = interpretedLanguage(file);
    const program = await remember(programs, role, async () =>
      language
        ? openInterpreted(files, file, language, machine(), seed)
        : moduleProgram(file, (await bundle())[role] ?? {}, { folder: files, seed }),
    );
    const { definitions, problems } = await program.load();
    if (problems.length > 0) {
      throw new GradeError(`${file}, line ${problems[0].place.line}, fails: ${problems[0].failure.message}`);
    }
    const definition = findDefinition(definitions, name);
    if (!definition)
      throw new GradeError(`${file} must ${language ? "define" : "export"} ${name.replaceAll("-", "_")}.`);
    return program.subject(definition.name, AUTHOR_SECONDS);
  }

  const checks = async (): Promise<ChecksModule> => (await bundle()).checks ?? {};
  return {
    authorCodeFor: (taskName) => ({
      solution: () => subjectIn("solution", taskName),
      solutionOnSeed: (other) => rerun(taskName, other),
      mistake: (name) => subjectIn("mistakes", name),
      checks: async <Checks>() => ((await checks())[taskName] ?? {}) as Partial<Checks>,
    }),
    figurePlans: async () => (await checks()).figures ?? [],
    async close() {
      for (const opened of await Promise.allSettled(programs.values())) {
        if (opened.status === "fulfilled") await opened.value.close();
      }
    },
  };
}
