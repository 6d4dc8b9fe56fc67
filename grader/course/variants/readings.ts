/**
 * What a variant's solutions and mistakes gave while its key was worked out. TypeScript computes a value again each time
 * that it is read, so verifying would repeat all that work. Python and R compute theirs once, as the file runs.
 */

import { isDeepStrictEqual } from "node:util";
import type { Reply, Subject } from "../../core/program.ts";
import type { AuthorCode } from "../../tasks/kind.ts";
import type { ExerciseCode } from "../author-code.ts";

type CodeOfTasks = Pick<ExerciseCode, "authorCodeFor">;

interface TaskReadings {
  solution?: Reply;
  mistakes: Map<string, Reply>;
}

/** By the name of the task. */
export type Readings = Map<string, TaskReadings>;

function recording(author: AuthorCode, readings: TaskReadings): AuthorCode {
  const heard = (subject: Subject, keep: (reply: Reply) => void): Subject => ({
    ...subject,
    async read(adapter) {
      const reply = await subject.read(adapter);
      keep(reply);
      return reply;
    },
  });
  return {
    ...author,
    solution: async () => heard(await author.solution(), (solution) => Object.assign(readings, { solution })),
    mistake: async (name) => heard(await author.mistake(name), (reply) => readings.mistakes.set(name, reply)),
  };
}

/**
 * Does some work with TypeScript that has not run yet, and gives what was read. If the code drew on Math.random, another
 * run could differ, and so it gives nothing. The caller runs one at a time.
 */
export async function recordReadings(
  code: CodeOfTasks,
  work: (code: CodeOfTasks) => Promise<void>,
): Promise<Readings | undefined> {
  const readings: Readings = new Map();
  const ordinary = Math.random;
  let isRandom = false;
  Math.random = () => {
    isRandom = true;
    return ordinary();
  };
  try {
    await work({
      authorCodeFor(name) {
        const own: TaskReadings = { mistakes: new Map() };
        readings.set(name, own);
        return recording(code.authorCodeFor(name), own);
      },
    });
  } finally {
    Math.random = ordinary;
  }
  return isRandom ? undefined : readings;
}

/** Whether a fresh run gives the same solutions. One that keeps state, or has other sources of chance, does not. */
export async function isRepeatedBy(rerun: CodeOfTasks, readings: Readings): Promise<boolean> {
  for (const [name, { solution }] of readings) {
    if (!solution) continue;
    if (!isDeepStrictEqual(await (await rerun.authorCodeFor(name).solution()).read(), solution)) return false;
  }
  return true;
}

/** A task's code, which gives what was read in place of computing it. Undefined if its solution was not read. */
export function replaying(author: AuthorCode, readings: TaskReadings | undefined): AuthorCode | undefined {
  if (!readings?.solution) return undefined;
  const giving = (subject: Subject, reply?: Reply): Subject =>
    reply ? { ...subject, read: async () => reply } : subject;
  return {
    ...author,
    solution: async () => giving(await author.solution(), readings.solution),
    mistake: async (name) => giving(await author.mistake(name), readings.mistakes.get(name)),
  };
}
