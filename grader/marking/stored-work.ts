/** The course's side of marking on the default seed, kept beside its compiled code so that no student waits for it. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { digest } from "../core/hash.ts";
import { coreOnDemand } from "../core/on-demand.ts";
import { writeJson } from "../languages/write-request.ts";

/** `folder` is that of the compiled exercise, or of its variant. */
export const storedWorkFile = (folder: string, key: string): string =>
  join(folder, "stored", `${digest(key)}.json`);

async function store(file: string, data: unknown): Promise<void> {
  try {
    const json = writeJson(data);
    // JSON would lose a NaN. The clone evens out objects that have no prototype.
    if (!isDeepStrictEqual(JSON.parse(json), structuredClone(data))) return;
    await (await coreOnDemand.atomically()).writeFile(file, json, { fsync: false, timeout: 0 });
  } catch {
    // A read-only or full disk only makes the next run slower.
  }
}

/** What the file holds. If that is nothing or is damaged, the work is done and stored. */
export async function storedWork<Data>(file: string, compute: () => Promise<Data>): Promise<Data> {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    const data = await compute();
    await store(file, data);
    return data;
  }
}
