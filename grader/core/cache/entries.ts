/** Small facts that one run keeps for the next. */

import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../hash.ts";
import { coreOnDemand } from "../on-demand.ts";
import { unlessThrown } from "../unless-thrown.ts";
import { cacheFolder, readOwn } from "./folder.ts";

const entryFile = (key: unknown): string => join(cacheFolder(), "interpreters", `${digest(key)}.json`);

export const recall = <T>(key: unknown): T | undefined =>
  unlessThrown(() => JSON.parse(`${readOwn(entryFile(key))}`));

export async function keep(key: unknown, value: unknown): Promise<void> {
  try {
    const file = entryFile(key);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const { writeFile } = await coreOnDemand.atomically();
    await writeFile(file, JSON.stringify(value), { fsync: false, timeout: 0 });
  } catch {
    // A read-only or full home folder only makes the next run slower.
  }
}
