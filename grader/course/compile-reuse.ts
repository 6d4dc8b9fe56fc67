/** Keeps each compiled exercise in the cache, so that an edit to a course compiles only the exercises that it touches. */

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder, markInUse, readOwn, removeStale } from "../core/cache/folder.ts";
import { digest } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import { coreOnDemand } from "../core/on-demand.ts";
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
  try {
    const entry: Entry = JSON.parse(String(readOwn(file)));
    return entry.importHashes === hashesOf(entry.imports) ? entry : undefined;
  } catch {
    return undefined;
  }
}

async function keep(file: string, compiled: CompiledExercise, target: string): Promise<void> {
  try {
    const files = readdirSync(target, { recursive: true, encoding: "utf8" })
      .filter((path) => statSync(join(target, path)).isFile())
      .map((path): [string, string] => [path, readFileSync(join(target, path), "base64")]);
    const entry: Entry = { ...compiled, importHashes: hashesOf(compiled.imports), files };
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    removeStale(dirname(file));
    await (await coreOnDemand.atomically()).writeFile(file, JSON.stringify(entry), {
      fsync: false,
      timeout: 0,
    });
  } catch {
    // A read-only or full disk only makes the next edit slower.
  }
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
    await keep(file, compiled, target);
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
