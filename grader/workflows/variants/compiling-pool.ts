/** Marking keeps the main thread busy. So keys that the cache lacks, as on another machine, are worked out on other threads. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Interpreters } from "../../core/language.ts";
import { once, remember } from "../../core/memo.ts";
import type { Course } from "../../course/course.ts";
import { KEY_FILE } from "../../course/load.ts";
import { variantsFolder } from "../../course/variants/open.ts";
import { nameOf, type Variant } from "../../course/variants/variant.ts";
import type { Pool } from "../class/mark/pool.ts";
import { variantsOnDemand } from "./on-demand.ts";

/** A smaller class would not earn back the time that threads take to start. */
const LEAST_STUDENTS = 20;

/** The same pool, whose jobs find their variants compiled. What a thread cannot compile is left to the job. */
export function compilingAhead(pool: Pool, course: Course, interpreters: Interpreters): Pool {
  if ((course.storedVariants?.holders.length ?? 0) < LEAST_STUDENTS) return pool;
  let close = async (): Promise<void> => {};
  const threads = once(async () => {
    const opened = (await variantsOnDemand.threads()).openThreads(interpreters);
    close = opened.close;
    return opened;
  });
  const compiled = new Map<string, Promise<void>>();
  const compile = (id: string, variant: Variant, name = nameOf(variant)): Promise<void> =>
    remember(compiled, `${id} ${name}`, async () => {
      if (existsSync(join(variantsFolder(course, id), name, KEY_FILE))) return;
      await (await threads()).compile(course, id, variant);
    });
  return {
    ...pool,
    async mark(job) {
      await Promise.allSettled(
        Object.entries(job.variants ?? {}).map(([id, variant]) => compile(id, variant)),
      );
      return pool.mark(job);
    },
    close: () => pool.close().finally(() => close()),
  };
}
