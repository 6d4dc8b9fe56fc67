import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import type { Interpreters } from "../../../core/language.ts";
import { builtFile } from "../../../core/package-files.ts";
import type { Course } from "../../../course/course.ts";
import type { TaskVerification } from "./verify-exercise.ts";

/** A thread takes a while to start, and one with Python solutions needs a Python of its own. */
const EXERCISES_PER_THREAD = 4;
const MOST_THREADS = 8;

/** Verifies a large course on every core. Gives the exercises that passed, by id. */
export async function verifyInThreads(
  { sourceFolder, compiledFolder }: Course,
  ids: string[],
  interpreters: Interpreters,
  seed: number,
): Promise<Map<string, TaskVerification[]>> {
  const passed = new Map<string, TaskVerification[]>();
  const threads = Math.min(
    availableParallelism(),
    MOST_THREADS,
    Math.floor(ids.length / EXERCISES_PER_THREAD),
  );
  if (threads < 2) return passed;
  const pool = new Tinypool({
    filename: builtFile("lib", "verify-thread.js"),
    minThreads: threads,
    maxThreads: threads,
    workerData: { sourceFolder, compiledFolder, interpreters, seed },
    teardown: "close",
  });
  await Promise.allSettled(
    ids.map(async (id) => {
      const tasks: TaskVerification[] = await pool.run(id);
      if (tasks.every(({ problems }) => problems.length === 0)) passed.set(id, tasks);
    }),
  );
  await pool.destroy();
  return passed;
}
