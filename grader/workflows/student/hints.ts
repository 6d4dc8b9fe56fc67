/** How many hints a student has seen. The count is a convenience, so losing it is never an error. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { keep, recall } from "../../core/cache/entries.ts";

const STATE_FILE = ".bayes-grader/hints.json";

function savedCounts(file: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(file, "utf8")) };
  } catch {
    return {};
  }
}

/** Counts one more hint, up to `most`, and gives the count. A read-only folder's counts go in the user's cache. */
export async function countHint(exercise: string, most: number): Promise<number> {
  const file = resolve(STATE_FILE);
  const counts = savedCounts(file);
  const cacheKey = ["hints", file, exercise];
  const seen = Math.max(0, Math.floor(Number(counts[exercise])) || 0, recall<number>(cacheKey) ?? 0);
  const count = Math.min(seen + 1, most);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify({ ...counts, [exercise]: count }, null, 2)}\n`);
  } catch {
    await keep(cacheKey, count);
  }
  return count;
}
