import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError } from "../core/errors.ts";
import { findDefinition } from "../core/find-definition.ts";
import type { Language } from "../core/language.ts";
import type { Machine } from "../core/launcher.ts";
import { once, remember } from "../core/memo.ts";
import { coreOnDemand } from "../core/on-demand.ts";
import type { Program, Subject } from "../core/program.ts";
import { openProgram } from "../execution/runner/open-program.ts";
import { moduleProgram } from "../languages/javascript/module-program.ts";
import { inAnyLanguage, languageOfScript } from "../languages/registry.ts";
import type { ChecksModule, FigurePlan } from "../tasks/checks.ts";
import type { AuthorCode } from "../tasks/kind.ts";
import type { Exercise } from "./course.ts";

export const CODE_FILE = "code.mjs";
/** The compiled exercise's folder of data, and of any solution and mistakes in Python or R. */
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

function openInterpreted(folder: string, path: string, language: Language, machine: Machine): Program {
  const files = readdirSync(folder).map((name) => ({ from: join(folder, name), to: name }));
  const code = new TextDecoder().decode(readFileSync(join(folder, path))).replace(/\r\n/g, "\n");
  const options = { ...machine, files, seed: 1, loadSeconds: AUTHOR_SECONDS, memoryMb: AUTHOR_MEMORY_MB };
  return openProgram({ language, path, cells: [{ code, firstLine: 1 }] }, options);
}

export function openExerciseCode(
  exercise: Pick<Exercise, "solutionFile" | "mistakesFile" | "hasCode">,
  folder: string,
  machine: () => Machine,
): ExerciseCode {
  const bundle = once(
    async (): Promise<Partial<Record<Role | "checks", Record<string, unknown>>>> =>
      exercise.hasCode ? (await coreOnDemand.importFile()).importFile(join(folder, CODE_FILE)) : {},
  );
  const programs = new Map<Role, Promise<Program>>();

  async function subjectIn(role: Role, name: string): Promise<Subject> {
    const file = role === "solution" ? exercise.solutionFile : exercise.mistakesFile;
    if (!file)
      throw new GradeError(`The mistake ${name} has no code. Define it in ${inAnyLanguage("mistakes")}.`);
    const language = interpretedLanguage(file);
    const program = await remember(programs, role, async () =>
      language
        ? openInterpreted(join(folder, FILES_FOLDER), file, language, machine())
        : moduleProgram(file, (await bundle())[role] ?? {}),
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
