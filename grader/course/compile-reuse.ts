/** Keeps each compiled exercise in the cache, so that an edit to a course compiles only the exercises that it touches. */

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { keepFile, recallFile } from "../core/cache/entries.ts";
import { cacheFolder, markInUse, removeStale } from "../core/cache/folder.ts";
import { digest } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import { unlessThrown } from "../core/unless-thrown.ts";
import { CODE_FILE, FILES_FOLDER } from "./author-programs.ts";
import { compilerKey } from "./compiler-key.ts";
import type { ExerciseSummary } from "./course.ts";
import type { Draft } from "./draft.ts";
import type { Imports } from "./imports.ts";
import { hashFile, hashFolder } from "./sources.ts";

export interface CompiledExercise {
  summary: ExerciseSummary;
  imports: Imports;
}

interface Entry extends CompiledExercise {
  /** Of the imported files, which only compiling can name. */
  importHashes: string;
  /** What compiling wrote, in base 64. */
  files: [path: string, content: string][];
}

const hashesOf = ({ own, installed }: Imports): string => [...own, ...installed].map(hashFile).join();

/** Its name rests on all that compiling reads, but for the imported files. */
function entryFile(draft: Draft, target: string, interpreters: Interpreters): string {
  const { folder, ...identity } = draft.source;
  const folders = [folder, draft.sharedCodeFolder].map(hashFolder);
  const files = [join(target, CODE_FILE), ...Object.values(draft.data)].map(hashFile);
  return join(cacheFolder(), "exercises", digest([compilerKey(), interpreters, identity, folders, files]));
}

function freshEntry(file: string): Entry | undefined {
  const entry = recallFile<Entry>(file);
  return unlessThrown(() => (entry && entry.importHashes === hashesOf(entry.imports) ? entry : undefined));
}

function entryOf(compiled: CompiledExercise, target: string): Entry {
  const files = readdirSync(target, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(target, path)).isFile())
    .map((path): [string, string] => [path, readFileSync(join(target, path), "base64")]);
  return { ...compiled, importHashes: hashesOf(compiled.imports), files };
}

/** Fills `target`, which holds the exercise's bundle if it has one: from the cache, or else by `compile`. */
export async function reuseOrCompile(
  draft: Draft,
  target: string,
  interpreters: Interpreters,
  compile: () => Promise<CompiledExercise>,
): Promise<CompiledExercise> {
  const file = entryFile(draft, target, interpreters);
  const entry = freshEntry(file);
  if (!entry) {
    const compiled = await compile();
    await keepFile(file, () => JSON.stringify(entryOf(compiled, target)), removeStale);
    return compiled;
  }
  markInUse(file);
  mkdirSync(join(target, FILES_FOLDER), { recursive: true });
  for (const [path, content] of entry.files) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    writeFileSync(join(target, path), content, "base64");
  }
  return entry;
}
