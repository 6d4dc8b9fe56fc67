/** The cache's files of bytecode. */

import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { cacheFolder, readOwn, removeStale } from "../cache/folder.ts";
import { unlessThrown } from "../unless-thrown.ts";
import { CHECKSUM_BYTES } from "./cached-script.ts";

const bytecodeFolder = (): string => join(cacheFolder(), "bytecode");

export const removeStaleBytecode = (): void => unlessThrown(() => removeStale(bytecodeFolder()));

/** V8 checks only the source's length, so `name` must change with the source. The size tells builds of Node apart. */
export const bytecodeFileFor = (name: string): string =>
  join(bytecodeFolder(), `${process.version}-${statSync(process.execPath).size}-${name}.bin`);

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

export function saveBytecode(file: string, bytecode: Buffer): void {
  try {
    const draft = `${file}.${process.pid}-${process.hrtime.bigint()}`;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, Buffer.concat([bytecode, checksumOf(bytecode)]));
    renameSync(draft, file);
  } catch {
    // A read-only or full home folder only makes the next run slower.
  }
}
