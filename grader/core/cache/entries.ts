/** What one run keeps for the next: whole files, and small facts by their key. */

import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../hash.ts";
import { coreOnDemand } from "../on-demand.ts";
import { unlessThrown } from "../unless-thrown.ts";
import { cacheFolder, readOwn } from "./folder.ts";

const entryFile = (key: unknown): string => join(cacheFolder(), "interpreters", `${digest(key)}.json`);

/** The JSON in a file of the cache. Undefined if it is missing or damaged. */
export const recallFile = <T>(file: string): T | undefined =>
  unlessThrown(() => JSON.parse(`${readOwn(file)}`));

/** Writes a file of the cache whole or not at all, and then may `tidy` its folder. */
export async function keepFile(
  file: string,
  content: () => string | Uint8Array,
  tidy?: (folder: string) => void,
): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    await (await coreOnDemand.atomically()).writeFile(file, content(), { fsync: false, timeout: 0 });
    tidy?.(dirname(file));
  } catch {
    // A read-only or full home folder only makes the next run slower.
  }
}

export const recall = <T>(key: unknown): T | undefined => recallFile(entryFile(key));
export const keep = (key: unknown, value: unknown): Promise<void> =>
  keepFile(entryFile(key), () => JSON.stringify(value));
