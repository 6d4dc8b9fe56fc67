import { availableParallelism, hostname } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { UnrecoverableError, Worker } from "bullmq";
import { type Redis, ReplyError } from "ioredis";
import type { Result } from "../../../../schemas/result.ts";
import {
  GradeError,
  messageOf,
  NoIsolation,
  RunStopped,
  UnreadableSubmission,
} from "../../../core/errors.ts";
import type { Course } from "../../../course/course.ts";
import { loadCourse } from "../../../course/load.ts";
import { privateFolder, removeFolder } from "../../../execution/sandbox/temporary-folders.ts";
import { interpretersOf, LANGUAGES } from "../../../languages/registry.ts";
import { createGrader } from "../../../marking/grader.ts";
import type { GraderOptions } from "../../../marking/job.ts";
import type { CourseOptions } from "../../course-options.ts";
import { localPool, type Pool } from "../mark/pool.ts";
import { BEAT_MS, clearIfEnded, PREFIX, post, runningBatches, SILENCE_MS } from "./board.ts";
import { type Connection, connect } from "./connect.ts";
import { unpackFiles } from "./files.ts";
import { dropMalformedFigures, isQueuedJob, refusalOf } from "./messages.ts";

/** A job that was in hand when this many workers died is given up, lest it be what kills them. */
const MOST_STALLS = 3;

interface Service {
  course: Course;
  grader: GraderOptions;
  slots: number;
  say(message: string): void;
  /** Ends the service, once the jobs in hand are done. */
  signal: AbortSignal;
}

const workerName = (): string => `${hostname()}:${process.pid}`;

async function markQueued(job: unknown, course: Course, pool: Pool): Promise<Result> {
  if (!isQueuedJob(job)) throw new UnreadableSubmission("The job is not one that bayes-grader wrote.");
  const { needs, files, ...settings } = job;
  const refusal = refusalOf(needs, course.exercises);
  if (refusal) throw new GradeError(refusal);
  const submission = privateFolder();
  try {
    unpackFiles(files, submission);
    return await pool.mark({ ...settings, submission, exercises: Object.keys(needs.exercises) });
  } finally {
    await removeFolder(submission);
  }
}

/** Takes one batch's jobs. Its interpreters start afresh, so they have the packages of today. */
function joinBatch(redis: Redis, batch: string, { course, grader, slots, say }: Service) {
  const pool = localPool(course, grader, slots);
  let marked = 0;
  const inHand = new Set<Promise<void>>();
  async function answer(id: string, job: unknown): Promise<void> {
    const result = await markQueued(job, course, pool).catch((error) => {
      say(`A job failed: ${messageOf(error)}`);
      const message = `On worker ${workerName()}: ${messageOf(error)}`;
      throw error instanceof UnreadableSubmission ? new UnrecoverableError(message) : new Error(message);
    });
    dropMalformedFigures(result);
    await post(redis, batch, { job: id, result });
    marked++;
  }
  const worker: Worker = new Worker(
    batch,
    async ({ id = "", data }) => {
      if (worker.closing) return;
      const answering = answer(id, data);
      inHand.add(answering);
      await answering.finally(() => inHand.delete(answering));
    },
    {
      connection: redis,
      prefix: PREFIX,
      concurrency: slots,
      lockDuration: SILENCE_MS,
      stalledInterval: 2 * BEAT_MS,
      maxStalledCount: MOST_STALLS - 1,
      runRetryDelay: BEAT_MS,
    },
  );
  // These are lost connections and lost locks. The batch sends again whatever gets no reply.
  worker.on("error", () => {});
  say(`Marking batch ${batch}.`);
  return {
    batch,
    async leave(): Promise<void> {
      // BullMQ's gentle close never ends if its connection is between two tries, as after Redis restarts.
      await worker.close(true);
      await Promise.allSettled(inHand);
      await pool.close();
      await clearIfEnded(redis, batch);
      say(`Left batch ${batch}, having marked ${marked}.`);
    },
  };
}

/** Those of the languages that this machine can run. */
async function fingerprints({ course, grader }: Service): Promise<Record<string, string>> {
  const pool = localPool(course, grader, 0);
  const found = await Promise.allSettled(LANGUAGES.map(({ name }) => pool.fingerprint(name)));
  return Object.fromEntries(
    found.flatMap((one, index) => (one.status === "fulfilled" ? [[LANGUAGES[index].name, one.value]] : [])),
  );
}

/** Serves one batch at a time: the oldest that it matches. Every other is told why it has to wait. */
async function serveBatches({ redis, place }: Connection, service: Service): Promise<void> {
  const { course, slots, say, signal } = service;
  let interpreters = await fingerprints(service);
  let current: ReturnType<typeof joinBatch> | undefined;
  let known = new Set<string>();
  const onLoss = (): void => say(`Lost Redis at ${place}. Trying again until it is back.`);
  redis.once("reconnecting", onLoss).on("ready", () => redis.once("reconnecting", onLoss));
  say(`Worker ${workerName()} is ready at ${place}, for ${Object.keys(interpreters).join(", ")} and YAML.`);
  try {
    while (!signal.aborted) {
      const batches = await runningBatches(redis);
      if (current && !batches.has(current.batch)) {
        await current.leave();
        current = undefined;
        continue;
      }
      if ([...batches.keys()].some((batch) => !known.has(batch))) interpreters = await fingerprints(service);
      for (const [batch, needs] of batches) {
        const refusal = refusalOf(needs, course.exercises);
        if (refusal && !known.has(batch)) say(`Refusing batch ${batch}. ${refusal}`);
        if (!refusal) current ??= joinBatch(redis, batch, service);
        const offered = current?.batch === batch ? slots : 0;
        await post(redis, batch, { worker: workerName(), slots: offered, refusal, interpreters });
      }
      known = new Set(batches.keys());
      await delay(current ? BEAT_MS : BEAT_MS / 4);
    }
  } finally {
    await current?.leave();
  }
}

export interface WorkerOptions extends CourseOptions {
  queue: string;
  jobs?: number;
  sandbox: boolean;
}

/** Marks the jobs of a queue until the process is told to stop. */
export async function work(options: WorkerOptions, say: (message: string) => void): Promise<void> {
  const course = await loadCourse(options.course, interpretersOf(options));
  const grader = { interpreters: interpretersOf(options), requireIsolation: options.sandbox };
  if (options.sandbox) {
    const trial = createGrader(course, grader);
    if ((await trial.isolation().finally(trial.close)) === "none") throw new NoIsolation();
  }
  const connection = await connect(options.queue);
  const ending = new AbortController();
  ending.signal.addEventListener("abort", () => say("Stopping, once the jobs in hand are done."));
  for (const name of ["SIGINT", "SIGTERM"]) {
    // Not `once`: the library that writes files atomically raises the signal again.
    process.on(name, () => (connection.redis.status === "ready" ? ending.abort() : process.exit(0)));
  }
  try {
    const slots = options.jobs ?? availableParallelism();
    await serveBatches(connection, { course, grader, slots, say, signal: ending.signal });
  } catch (error) {
    if (!(error instanceof ReplyError)) throw error;
    throw new RunStopped(`Redis at ${connection.place} refused a command: ${messageOf(error)}`);
  } finally {
    connection.redis.disconnect();
  }
}
