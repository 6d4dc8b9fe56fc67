#!/usr/bin/env node
/** The command's entry point, as CommonJS: loads the rest of it, chunk by chunk, from bytecode. */
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import {
  bytecodeFileFor,
  readBytecode,
  removeStaleBytecode,
  saveBytecode,
} from "../core/start-up/bytecode.ts";
import { type CachedScript, cachedScript } from "../core/start-up/cached-script.ts";
import { makeOptimiserPatient, withUsualFlags } from "../core/start-up/patient-optimiser.ts";

/** The build supplies these: the main chunk's file, and those that use `import()`. Their names hold hashes. */
declare const CHUNKS: { main: string; importing: string[] };

// Under some of Node's flags, a main module's own `require` has no `extensions`.
const load = createRequire(__filename);
const chunkFolder = join(__dirname, "chunks");
/** By the file of their bytecode. */
const scripts = new Map<string, CachedScript>();
const loadPlainly = load.extensions[".js"];

load.extensions[".cjs"] = (module, file) => {
  if (dirname(file) !== chunkFolder || CHUNKS.importing.includes(basename(file)))
    return loadPlainly(module, file);
  const bytecodeFile = bytecodeFileFor(basename(file));
  const script = withUsualFlags(() => cachedScript(file, readBytecode(bytecodeFile)));
  scripts.set(bytecodeFile, script);
  script.run(module, createRequire(file));
};

const flagsAtStart = cachedDataVersionTag();

/** A new chunk means a new kind of work, which will have run more of the other chunks too. */
function saveAllBytecode(): void {
  // The next run would refuse bytecode from after a change of flags.
  if (cachedDataVersionTag() !== flagsAtStart) return;
  if ([...scripts.values()].every(({ wasCached }) => wasCached)) return;
  for (const [file, script] of scripts) saveBytecode(file, script.bytecode());
  removeStaleBytecode();
}

process.on("exit", () => withUsualFlags(saveAllBytecode));
// With nothing left to do or to print, Node would still take its heap apart.
process.once("beforeExit", () => process.exit());
makeOptimiserPatient();
load(join(chunkFolder, CHUNKS.main));
