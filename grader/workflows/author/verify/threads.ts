/** Verifies exercises and checks variants on every core. A thread vouches only for what passes: the rest is done again by the caller. */

import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import type { Interpreters } from "../../../core/language.ts";
import { builtFile } from "../../../core/package-files.ts";
import type { Course } from "../../../course/course.ts";
import { areVariantsCached } from "../../../course/variants/open.ts";
import type { Variant } from "../../../course/variants/variant.ts";
import type { CheckElsewhere, Checked } from "../../variants/usable.ts";
import type { PassedExercise, ThreadJob } from "./thread-job.ts";

/** A thread takes a while to start, and one with Python solutions needs a Python of its own. */
const EXERCISES_PER_THREAD = 4;
const MOST_THREADS = 8;

export interface Threads {
  /** Gives the exercises that passed, by id. It leaves a small course alone. */
  verify(course: Course, ids: string[], seed: number): Promise<Map<string, PassedExercise>>;
  /** Undefined where threads cannot help. */
  checkerOf(course: Course, id: string): CheckElsewhere | undefined;
  /** Leaves the variant's key in the cache, if a thread can work it out. */
  compile(course: Course, id: string, variant: Variant): Promise<void>;
  close(): Promise<void>;
}

/** No thread starts until there is work for it. */
export function openThreads(interpreters: Interpreters): Threads {
  const most = Math.min(availableParallelism(), MOST_THREADS);
  const canShare = (course: Course, id: string): boolean => most > 1 && areVariantsCached(course, id);
  let pool: Tinypool | undefined;
  function run<Output>(
    threads: number,
    course: Course,
    work: ThreadJob["work"],
  ): Promise<Output | undefined> {
    pool ??= new Tinypool({
      filename: builtFile("lib", "verify-thread.js"),
      minThreads: threads,
      maxThreads: threads,
      teardown: "close",
    });
    const { sourceFolder, compiledFolder } = course;
    const job: ThreadJob = { sourceFolder, compiledFolder, interpreters, work };
    return pool.run(job).catch(() => undefined);
  }
  return {
    async verify(course, ids, seed) {
      const passed = new Map<string, PassedExercise>();
      const threads = Math.min(most, Math.floor(ids.length / EXERCISES_PER_THREAD));
      if (threads < 2) return passed;
      const varied = ids.filter((id) => areVariantsCached(course, id));
      // Those with variants take longest, so they go first.
      await Promise.all(
        [...new Set([...varied, ...ids])].map(async (id) => {
          const work = { id, seed, withVariants: varied.includes(id) };
          const exercise = await run<PassedExercise>(threads, course, work);
          if (exercise) passed.set(id, exercise);
        }),
      );
      return passed;
    },
    checkerOf: (course, id) =>
      canShare(course, id)
        ? (variant) => run<Checked>(most, course, { id, variant, isToCheck: true })
        : undefined,
    async compile(course, id, variant) {
      if (canShare(course, id)) await run(most, course, { id, variant, isToCheck: false });
    },
    close: async () => pool?.destroy(),
  };
}
