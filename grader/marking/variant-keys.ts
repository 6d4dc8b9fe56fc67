/**
 * Compiles variants as they are needed. A function's key is its solution, so whether it can be shared is found by
 * trial: the calls that marking makes to the plain solution are made again to the variant's, and every reply must be equal.
 */

import { join } from "node:path";
import { isMainThread } from "node:worker_threads";
import type { Task } from "../../schemas/exercise.ts";
import { digest } from "../core/hash.ts";
import type { Machine } from "../core/launcher.ts";
import { remember } from "../core/memo.ts";
import { type Calls, collectReplies, type Subject } from "../core/program.ts";
import { openExerciseCode } from "../course/author-code.ts";
import type { Course } from "../course/course.ts";
import {
  compileVariant,
  type Dependence,
  isCompiled,
  stageVariant,
  uncompiled,
} from "../course/variants/compile.ts";
import { drawVariants } from "../course/variants/draw.ts";
import { showing, variantsFolder, withCompiledVariants } from "../course/variants/open.ts";
import type { Readings } from "../course/variants/readings.ts";
import { nameOf, namesOf, type Variant, type Variants } from "../course/variants/variant.ts";
import type { AuthorCode } from "../tasks/kind.ts";
import { isJudgedByLaws, judgeOf, parametersOf } from "../tasks/kinds.ts";
import type { Keys } from "./keys.ts";
import { DEFAULT_SEED, seedFor } from "./seeds.ts";
import { storedWork } from "./stored-work.ts";

const MOST_REQUESTS = 6;
const MOST_CALLS_OF_A_REQUEST = 40;
/** A variant near the plain version can answer alike by chance. So a task that differs in any of these many is never shared. */
const TRIAL_VARIANTS = 6;

/** What a plain solution was asked, and a digest of its replies. */
interface Transcript {
  requests: Calls[];
  replies: string;
}

export interface VariantKeys {
  /** The course with these variants in place of their plain versions. */
  courseWith(variants: Variants): Promise<Course>;
  /** Gives what the variant's code was heard to say, if it had to be compiled and that can stand for another reading. */
  compile(id: string, variant: Variant): Promise<Readings | undefined>;
  machine(): Machine;
}

async function repliesTo(requests: Calls[], author: AuthorCode): Promise<string> {
  const solution = await author.solution();
  // A model may be the text of a program, which is read and never called.
  const replies: unknown[] = requests.length === 0 ? [await solution.read()] : [];
  for (const request of requests) replies.push(await collectReplies(solution, request));
  return digest(replies);
}

async function transcribe(keys: Keys, course: Course, id: string, task: Task): Promise<Transcript> {
  const context = keys.contextOf(course.exercise(id), task, DEFAULT_SEED, false);
  const solution = await context.author.solution();
  const requests: Calls[] = [];
  const subject: Subject = {
    ...solution,
    call(request) {
      if (requests.length < MOST_REQUESTS)
        requests.push({ ...request, calls: request.calls.slice(0, MOST_CALLS_OF_A_REQUEST) });
      return solution.call(request);
    },
  };
  const { status } = await (await judgeOf(task)).judge({ ...context, subject });
  // Code that runs only on the main thread fails alike on every variant elsewhere, and so would pass for steady.
  if (status !== "pass" && !isMainThread)
    throw new Error(`The solution of ${task.name} fails on this thread.`);
  return { requests, replies: await repliesTo(requests, context.author) };
}

/** The transcripts of the tasks whose solutions no trial variant changes. */
async function steadyTasks(
  keys: Keys,
  course: Course,
  id: string,
  machine: () => Machine,
): Promise<Record<string, Transcript | undefined>> {
  const plain = course.key(id);
  const steady = new Map<string, Transcript>();
  // Laws may read the variant where the solution does not.
  for (const task of plain.tasks.filter((one) => parametersOf(one) && !isJudgedByLaws(one)))
    steady.set(task.name, await transcribe(keys, course, id, task));
  if (steady.size === 0) return {};

  let trials = 0;
  for await (const variant of drawVariants(course, id, (draw) => seedFor(draw, "trial"), machine)) {
    // In a folder of its own, so that a variant's module first runs when it is compiled.
    const folder = join(variantsFolder(course, id), `trial-${nameOf(variant)}`);
    await stageVariant(course, id, variant, folder);
    const code = openExerciseCode(plain, folder, machine);
    for (const [name, { requests, replies }] of steady) {
      // A variant on which the solution does not even load is never used, and shows nothing.
      if ((await repliesTo(requests, code.authorCodeFor(name)).catch(() => replies)) !== replies)
        steady.delete(name);
    }
    await code.close();
    if (++trials === TRIAL_VARIANTS) break;
  }
  return Object.fromEntries(steady);
}

export function openVariantKeys(course: Course, keys: Keys, machine: () => Machine): VariantKeys {
  const compiled = new Map<string, Promise<void>>();
  const transcripts = new Map<string, ReturnType<typeof steadyTasks>>();
  let free: Promise<unknown> = Promise.resolve();

  const transcriptsOf = (id: string): ReturnType<typeof steadyTasks> =>
    remember(transcripts, id, () =>
      storedWork(join(variantsFolder(course, id), "steady.json"), () =>
        steadyTasks(keys, course, id, machine),
      ),
    );

  async function compileNow(id: string, variant: Variant): Promise<Readings | undefined> {
    const depends: Dependence = async ({ name }, author) => {
      const transcript = (await transcriptsOf(id))[name];
      return !transcript || (await repliesTo(transcript.requests, author)) !== transcript.replies;
    };
    // Ahead, so that the trials' random numbers are not taken for the variant's. A failure shows where they are needed.
    await Promise.allSettled([transcriptsOf(id)]);
    const version = uncompiled(course, id, variant);
    return keys.using([version], () => compileVariant(course, id, variant, keys.codeOf(version), depends));
  }

  async function compile(id: string, variant: Variant): Promise<Readings | undefined> {
    let readings: Readings | undefined;
    const name = nameOf(variant);
    await remember(compiled, `${id} ${name}`, async () => {
      if (isCompiled(course, id, name)) return;
      // They take turns, as a solution in TypeScript borrows this process's Math.random.
      const turn = free.then(() => compileNow(id, variant));
      free = turn.catch(() => {});
      readings = await turn;
    });
    return readings;
  }

  return {
    machine,
    compile,
    async courseWith(variants) {
      for (const [id, variant] of Object.entries(variants)) await compile(id, variant);
      return showing(withCompiledVariants(course), namesOf(variants));
    },
  };
}
