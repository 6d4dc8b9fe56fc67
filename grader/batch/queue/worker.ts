import { mkdtempSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { UnrecoverableError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Result } from "../../../schemas/result.ts";
import type { Course } from "../../course/course.ts";
import { GradeError, messageOf, UnreadableSubmission } from "../../errors.ts";
import type { GraderOptions } from "../../marking/job.ts";
import type { CodeLanguage } from "../../runner/program.ts";
import { localMarker, type Marker } from "../marker.ts";
import { BEAT_MS, clearIfEnded, PREFIX, post, runningBatches, SILENCE_MS } from "./board.ts";
import type { Connection } from "./connect.ts";
import { unpackFiles } from "./files.ts";
import { dropMalformedFigures, isQueuedJob, refusalOf } from "./messages.ts";

const LANGUAGES: CodeLanguage[] = ["python", "r", "javascript"];
/** A job that was in hand when this many workers died is given up, lest it be what kills them. */
const MOST_STALLS = 3;

export interface WorkerSetting {
  course: Course;
  grader: GraderOptions;
  slots: number;
  say(message: string): void;
  /** Ends the service, once the jobs in hand are done. */
  signal: AbortSignal;
}

const workerName = (): string => `${hostname()}:${process.pid}`;

async function markQueued(job: unknown, course: Course, marker: Marker): Promise<Result> {
  if (!isQueuedJob(job)) throw new UnreadableSubmission("The job is not one that bayes-grader wrote.");
  const { needs, seed, figures, files } = job;
  const refusal = refusalOf(needs, course.exercises);
  if (refusal) throw new GradeError(refusal);
  const submission = mkdtempSync(join(tmpdir(), "bayes-grader-job-"));
  try {
    unpackFiles(files, submission);
    return await marker.mark({ submission, exercises: Object.keys(needs.exercises), seed, figures });
  } finally {
    rmSync(submission, { recursive: true, force: true });
  }
}

/** Takes one batch's jobs. Its interpreters start afresh, so they have the packages of today. */
function joinBatch(redis: Redis, batch: string, { course, grader, slots, say }: WorkerSetting) {
  const marker = localMarker(course, grader, slots);
  let marked = 0;
  const inHand = new Set<Promise<void>>();
  async function answer(id: string, job: unknown): Promise<void> {
    const result = await markQueued(job, course, marker).catch((error) => {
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
      await marker.close();
      await clearIfEnded(redis, batch);
      say(`Left batch ${batch}, having marked ${marked}.`);
    },
  };
}

/** Those of the languages that this machine can run. */
async function fingerprints({ course, grader }: WorkerSetting): Promise<Record<string, string>> {
  const marker = localMarker(course, grader, 0);
  const found = await Promise.allSettled(LANGUAGES.map((language) => marker.fingerprint(language)));
  return Object.fromEntries(
    found.flatMap((one, index) => (one.status === "fulfilled" ? [[LANGUAGES[index], one.value]] : [])),
  );
}

/** Serves one batch at a time: the oldest that it matches. Every other is told why it has to wait. */
export async function serveBatches({ redis, place }: Connection, setting: WorkerSetting): Promise<void> {
  const { course, slots, say, signal } = setting;
  let interpreters = await fingerprints(setting);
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
      if ([...batches.keys()].some((batch) => !known.has(batch))) interpreters = await fingerprints(setting);
      for (const [batch, needs] of batches) {
        const refusal = refusalOf(needs, course.exercises);
        if (refusal && !known.has(batch)) say(`Refusing batch ${batch}. ${refusal}`);
        if (!refusal) current ??= joinBatch(redis, batch, setting);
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
