import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);

export const cacheFolder = (): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "bayes-grader");

const entryFile = (key: unknown): string => join(cacheFolder(), "interpreters", `${digest(key)}.json`);

/** What an earlier run kept. An entry names programs to run, so another user's (as under sudo) is ignored. */
export function recall<T>(key: unknown): T | undefined {
  try {
    const file = entryFile(key);
    if (process.getuid && statSync(file).uid !== process.getuid()) return undefined;
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

export async function remember(key: unknown, value: unknown): Promise<void> {
  try {
    mkdirSync(join(cacheFolder(), "interpreters"), { recursive: true, mode: 0o700 });
    const { writeFile } = await import("atomically");
    await writeFile(entryFile(key), JSON.stringify(value), { fsync: false, timeout: 0 });
  } catch {
    // A read-only or full home folder only makes the next run slower.
  }
}
