#!/usr/bin/env node
/** The command's entry point, as CommonJS: loads the rest of it, chunk by chunk, from bytecode. */
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import {
  bytecodeFileFor,
  type CachedScript,
  cachedScript,
  removeStaleBytecode,
} from "../core/start-up/bytecode.ts";
import { makeOptimiserPatient, withUsualFlags } from "../core/start-up/patient-optimiser.ts";

/** The build supplies these: the main chunk's file, and those that use `import()`. Their names hold hashes. */
declare const CHUNKS: { main: string; importing: string[] };

// Under some of Node's flags, a main module's own `require` has no `extensions`.
const load = createRequire(__filename);
const chunkFolder = join(__dirname, "chunks");
const scripts: CachedScript[] = [];
const loadPlainly = load.extensions[".js"];

load.extensions[".cjs"] = (module, file) => {
  if (dirname(file) !== chunkFolder || CHUNKS.importing.includes(basename(file)))
    return loadPlainly(module, file);
  const script = withUsualFlags(() => cachedScript(file, bytecodeFileFor(basename(file))));
  scripts.push(script);
  script.run(module);
};

const flagsAtStart = cachedDataVersionTag();

/** A new chunk means a new kind of work, which will have run more of the other chunks too. */
function saveBytecode(): void {
  // The next run would refuse bytecode from after a change of flags.
  if (cachedDataVersionTag() !== flagsAtStart) return;
  if (scripts.every(({ wasCached }) => wasCached)) return;
  for (const script of scripts) script.save();
  removeStaleBytecode();
}

process.on("exit", () => withUsualFlags(saveBytecode));
makeOptimiserPatient();
load(join(chunkFolder, CHUNKS.main));
