/** Opens the files of an exercise's code, in any language. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError } from "../core/errors.ts";
import { findDefinition } from "../core/find-definition.ts";
import type { Language } from "../core/language.ts";
import type { Machine } from "../core/launcher.ts";
import { once, remember } from "../core/memo.ts";
import { coreOnDemand } from "../core/on-demand.ts";
import type { Program, Subject } from "../core/program.ts";
import { openProgram } from "../execution/runner/open-program.ts";
import { authorCells } from "../languages/author-cells.ts";
import { importOnSeed, moduleProgram } from "../languages/javascript/module-program.ts";
import { languageOfScript } from "../languages/registry.ts";
import { filesUnder } from "./sources.ts";
import { VARIANT_FILE, type Variant } from "./variants/variant.ts";

export const CODE_FILE = "code.mjs";
/** The compiled exercise's folder of data, code in Python or R, and whatever else its code may read. */
export const FILES_FOLDER = "files";

const AUTHOR_SECONDS = 300;
const AUTHOR_MEMORY_MB = 4096;

/** The language of a file of an exercise's code, unless it is one that is bundled. */
export function interpretedLanguage(file: string): Language | undefined {
  const language = languageOfScript(file);
  return language?.isBundled ? undefined : language;
}

export type Role = "solution" | "mistakes" | "checks" | "variant";
type Bundle = Partial<Record<Role, Record<string, unknown>>>;

export interface AuthorPrograms {
  /** The exports of the exercise's TypeScript. */
  bundle(): Promise<Bundle>;
  /** What a file defines under a name. Throws `GradeError` if the file fails or lacks it. */
  subject(role: Role, file: string, name: string): Promise<Subject>;
  /** One subject from each file in Python or R that has been used. */
  interpretedInUse(): Subject[];
  close(): Promise<void>;
}

export interface ProgramsOptions {
  /** The compiled exercise, or variant. */
  folder: string;
  hasCode: boolean;
  machine: () => Machine;
  /** Run afresh on this seed, which also displaces any seed that the code fixes itself. */
  seed?: number;
}

function openInterpreted(role: Role, path: string, language: Language, options: ProgramsOptions): Program {
  const { machine, seed } = options;
  const folder = join(options.folder, FILES_FOLDER);
  const variantFile = join(options.folder, VARIANT_FILE);
  const variant: Variant | undefined = existsSync(variantFile)
    ? JSON.parse(readFileSync(variantFile, "utf8"))
    : undefined;
  const { checksEntry, shiftSeeds, defineGiven } = authorCells(language);
  const cells = [
    ...(variant ? [defineGiven(variant.given)] : []),
    ...(seed === undefined ? [] : [shiftSeeds(seed)]),
    new TextDecoder().decode(readFileSync(join(folder, path))).replace(/\r\n/g, "\n"),
    ...(role === "checks" ? [checksEntry] : []),
  ];
  return openProgram(
    { language, path, cells: cells.map((code) => ({ code, firstLine: 1 })) },
    {
      ...machine(),
      files: filesUnder(folder).map((name) => ({ from: join(folder, name), to: name })),
      seed: seed ?? 1,
      loadSeconds: AUTHOR_SECONDS,
      memoryMb: AUTHOR_MEMORY_MB,
    },
  );
}

export function openAuthorPrograms(options: ProgramsOptions): AuthorPrograms {
  const { folder, hasCode, seed } = options;
  const bundle = once(async (): Promise<Bundle> => {
    if (!hasCode) return {};
    const path = join(folder, CODE_FILE);
    return seed === undefined ? (await coreOnDemand.importFile()).importFile(path) : importOnSeed(path, seed);
  });
  const programs = new Map<Role, Promise<Program>>();
  const loadFailures = new Map<Role, GradeError>();
  const inUse = new Map<Role, Subject>();
  return {
    bundle,
    async subject(role, file, name) {
      const language = interpretedLanguage(file);
      const program = await remember(programs, role, async () =>
        language
          ? openInterpreted(role, file, language, options)
          : moduleProgram(file, (await bundle())[role] ?? {}, { folder: join(folder, FILES_FOLDER), seed }),
      );
      const { definitions, problems } = await program.load();
      if (problems.length > 0) {
        const [{ place, failure }] = problems;
        // It is one error, however many tasks meet it.
        throw remember(
          loadFailures,
          role,
          () => new GradeError(`${file}, line ${place.line}, fails: ${failure.message}`),
        );
      }
      const definition = findDefinition(definitions, name);
      if (!definition)
        throw new GradeError(`${file} must ${language ? "define" : "export"} ${name.replaceAll("-", "_")}.`);
      if (language) inUse.set(role, program.subject(definition.name, AUTHOR_SECONDS));
      return program.subject(definition.name, AUTHOR_SECONDS);
    },
    interpretedInUse: () => [...inUse.values()],
    async close() {
      for (const opened of await Promise.allSettled(programs.values())) {
        if (opened.status === "fulfilled") await opened.value.close();
      }
    },
  };
}
