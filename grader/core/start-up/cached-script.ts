/** Runs our own bundles from V8's bytecode, as compiling them takes longer than marking. Node 20 keeps none itself. */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { Script } from "node:vm";

/** A file of bytecode ends with a checksum of this length. */
export const CHECKSUM_BYTES = 4;

export interface CachedScript {
  /** False if there was no bytecode, or V8 refused it as being for another version or other flags. */
  wasCached: boolean;
  /** Runs it as a CommonJS module. It cannot use `import()`. */
  run(module: { exports: object }, require: NodeJS.Require): void;
  /** That of the functions that have run so far. */
  bytecode(): Buffer;
}

export function cachedScript(file: string, cachedData: Buffer | undefined): CachedScript {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  return {
    wasCached: script.cachedDataRejected === false,
    run: (module, require) => script.runInThisContext()(module.exports, require, module, file, dirname(file)),
    bytecode: () => script.createCachedData(),
  };
}
