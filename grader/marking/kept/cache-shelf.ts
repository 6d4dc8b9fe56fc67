/** The answers that a student's own checks have computed, in their cache. */

import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { keepFile } from "../../core/cache/entries.ts";
import { cacheFolder, markInUse, readOwn, removeStale } from "../../core/cache/folder.ts";
import { digest } from "../../core/hash.ts";
import { itemsOf } from "../../core/json.ts";
import type { AnswerKey, Shelf } from "../../core/kept-answers.ts";
import { once } from "../../core/memo.ts";
import { graderBuild } from "../../core/package-files.ts";
import { markingOnDemand } from "../on-demand.ts";

/** Past this, the answers that have lain unused longest are removed. */
const MOST_BYTES = 1_000_000_000;

const shelfFolder = (): string => join(cacheFolder(), "answers");

/** A folder for each piece of code lets most checks see at once that nothing is kept for them. */
async function entryFile({ code, files, run }: AnswerKey): Promise<string | undefined> {
  const conditions = await run();
  return conditions && join(shelfFolder(), code, digest([files(), conditions, graderBuild()]));
}

function stampOf(path: string): unknown[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  return [path, stats?.size ?? null, stats?.ctimeMs ?? null];
}

function makeRoom(): void {
  removeStale(shelfFolder());
  const entries = readdirSync(shelfFolder(), { recursive: true, encoding: "utf8" })
    .map((path) => ({ path, stats: statSync(join(shelfFolder(), path)) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { path, stats } of entries) {
    bytes += stats.size;
    if (bytes > MOST_BYTES && stats.isFile()) rmSync(join(shelfFolder(), path));
  }
}

export function cacheShelf(): Shelf {
  const opened = Date.now();
  const makeRoomOnce = once(makeRoom);
  return {
    async find(key) {
      const file = existsSync(join(shelfFolder(), key.code)) && (await entryFile(key));
      const bytes = file && readOwn(file);
      if (!bytes) return undefined;
      const { answers, stamps = [] } = (await markingOnDemand.answersFile()).readAnswers(bytes);
      if (digest(stamps.map((stamp) => stampOf(String(itemsOf(stamp)[0])))) !== digest(stamps))
        return undefined;
      for (const path of [file, dirname(file)]) markInUse(path);
      return answers.get(key.code);
    },
    async put(key, answer, imports) {
      const [file, stamps] = [await entryFile(key), imports.map(stampOf)];
      // What was saved during the run may not be what the run loaded.
      if (!file || stamps.some(([, , changed]) => Number(changed) >= opened)) return;
      const { writeAnswers } = await markingOnDemand.answersFile();
      const content = () => writeAnswers({ answers: new Map([[key.code, answer]]), stamps });
      await keepFile(file, content, makeRoomOnce);
    },
  };
}
