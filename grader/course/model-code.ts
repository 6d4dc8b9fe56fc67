import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { GradeError } from "../errors.ts";
import type { Model } from "../kinds/kind.ts";
import { once, remember } from "../memo.ts";
import { findDefinition } from "../runner/find-definition.ts";
import { moduleProgram } from "../runner/module-program.ts";
import { openProgram, type ProgramOptions } from "../runner/open-program.ts";
import type { CodeLanguage, Program, Subject } from "../runner/program.ts";
import type { ChecksModule, FigurePlan } from "./checks.ts";
import type { Exercise } from "./course.ts";

export const CODE_FILE = "code.mjs";
/** The compiled exercise's folder of data, and of any solution and mistakes in Python or R. */
export const FILES_FOLDER = "files";

const MODEL_SECONDS = 300;
const MODEL_MEMORY_MB = 4096;
const interpretedLanguages: Record<string, CodeLanguage> = { ".py": "python", ".r": "r" };

/** The language of a solution or mistakes file, unless it is one that is bundled. */
export const interpretedLanguage = (file: string): CodeLanguage | undefined =>
  interpretedLanguages[extname(file).toLowerCase()];

export type Runtime = Pick<ProgramOptions, "launcher" | "interpreters">;
type Role = "solution" | "mistakes";

/** An exercise's solution, mistakes and checks. Nothing loads until it is asked for. */
export interface ModelCode {
  modelFor(taskName: string): Model;
  figurePlans(): Promise<FigurePlan[]>;
  close(): Promise<void>;
}

function openInterpreted(folder: string, path: string, language: CodeLanguage, runtime: Runtime): Program {
  const files = readdirSync(folder).map((name) => ({ from: join(folder, name), to: name }));
  const code = new TextDecoder().decode(readFileSync(join(folder, path))).replace(/\r\n/g, "\n");
  const options = { ...runtime, files, seed: 1, loadSeconds: MODEL_SECONDS, memoryMb: MODEL_MEMORY_MB };
  return openProgram({ language, path, cells: [{ code, firstLine: 1 }] }, options);
}

export function openModelCode(
  exercise: Pick<Exercise, "solutionFile" | "mistakesFile" | "hasCode">,
  folder: string,
  runtime: () => Runtime,
): ModelCode {
  const bundle = once(
    async (): Promise<Partial<Record<Role | "checks", Record<string, unknown>>>> =>
      exercise.hasCode ? (await import("./import-file.ts")).importFile(join(folder, CODE_FILE)) : {},
  );
  const programs = new Map<Role, Promise<Program>>();

  async function subjectIn(role: Role, name: string): Promise<Subject> {
    const file = role === "solution" ? exercise.solutionFile : exercise.mistakesFile;
    if (!file)
      throw new GradeError(
        `The mistake ${name} has no code. Define it in mistakes.py, mistakes.R or mistakes.ts.`,
      );
    const language = interpretedLanguage(file);
    const program = await remember(programs, role, async () =>
      language
        ? openInterpreted(join(folder, FILES_FOLDER), file, language, runtime())
        : moduleProgram(file, (await bundle())[role] ?? {}),
    );
    const { definitions, problems } = await program.load();
    if (problems.length > 0) {
      throw new GradeError(`${file}, line ${problems[0].place.line}, fails: ${problems[0].failure.message}`);
    }
    const definition = findDefinition(definitions, name);
    if (!definition)
      throw new GradeError(`${file} must ${language ? "define" : "export"} ${name.replaceAll("-", "_")}.`);
    return program.subject(definition.name, MODEL_SECONDS);
  }

  const checks = async (): Promise<ChecksModule> => (await bundle()).checks ?? {};
  return {
    modelFor: (taskName) => ({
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
