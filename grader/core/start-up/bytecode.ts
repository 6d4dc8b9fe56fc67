/** Runs our own bundles from V8's bytecode, as compiling them takes longer than marking. Node 20 keeps none itself. */
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { cacheFolder, readOwn, removeStale } from "../cache/folder.ts";

export interface CachedScript {
  /** False if there was no bytecode, or V8 refused it as being for another version or other flags. */
  wasCached: boolean;
  /** Runs it as a CommonJS module. It cannot use `import()`. */
  run(module: { exports: object }): void;
  /** Keeps the bytecode of the functions that have run so far. */
  save(): void;
}

const bytecodeFolder = (): string => join(cacheFolder(), "bytecode");

export function removeStaleBytecode(): void {
  try {
    removeStale(bytecodeFolder());
  } catch {
    // The folder could not be made, or is another user's.
  }
}

/** V8 checks only the source's length, so `name` must change with the source. The size tells builds of Node apart. */
export const bytecodeFileFor = (name: string): string =>
  join(bytecodeFolder(), `${process.version}-${statSync(process.execPath).size}-${name}.bin`);

const CHECKSUM_BYTES = 4;

function checksumOf(bytecode: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(bytecode));
  return checksum;
}

/** A file's bytecode, if it is whole. V8 would run damaged bytecode, and the crash would look like the student's. */
export function readBytecode(file: string): Buffer | undefined {
  const content = readOwn(file);
  const bytecode = content?.subarray(0, -CHECKSUM_BYTES);
  return bytecode && content?.subarray(-CHECKSUM_BYTES).equals(checksumOf(bytecode)) ? bytecode : undefined;
}

export function cachedScript(file: string, bytecodeFile: string): CachedScript {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  const script = new Script(source, { filename: file, cachedData: readBytecode(bytecodeFile) });
  return {
    wasCached: script.cachedDataRejected === false,
    run: (module) =>
      script.runInThisContext()(module.exports, createRequire(file), module, file, dirname(file)),
    save() {
      try {
        const draft = `${bytecodeFile}.${process.pid}-${process.hrtime.bigint()}`;
        mkdirSync(dirname(bytecodeFile), { recursive: true, mode: 0o700 });
        const bytecode = script.createCachedData();
        writeFileSync(draft, Buffer.concat([bytecode, checksumOf(bytecode)]));
        renameSync(draft, bytecodeFile);
      } catch {
        // A read-only or full home folder only makes the next run slower.
      }
    },
  };
}
