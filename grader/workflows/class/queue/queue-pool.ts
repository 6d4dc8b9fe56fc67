import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { type JobsOptions, Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Result } from "../../../../schemas/result.ts";
import { GradeError, messageOf, RunStopped } from "../../../core/errors.ts";
import type { ExerciseSummary } from "../../../course/course.ts";
import { namesOf } from "../../../course/variants/variant.ts";
import type { Job } from "../../../marking/job.ts";
import { sizeOf } from "../../../submissions/folders.ts";
import { inMegabytes } from "../../../submissions/limits.ts";
import type { Pool } from "../mark/pool.ts";
import type { Store } from "../store.ts";
import { announce, BEAT_MS, nextMessage, PREFIX, runningBatches, withdraw } from "./board.ts";
import { type Connection, connect } from "./connect.ts";
import { filesUnder, MOST_BYTES_QUEUED, packFiles } from "./files.ts";
import { Fleet } from "./fleet.ts";
import { announcementFor, checkedResult, isGreeting, isReply, type QueuedJob } from "./messages.ts";
import { JobWindow } from "./window.ts";

/** One being marked and one ready, so that no worker waits for the network. */
const JOBS_PER_SLOT = 2;
/** Every running worker has greeted a new batch by then. */
const ROLL_CALL_MS = 2.5 * BEAT_MS;
const OUTAGE_SECONDS = 60;
/** A fault may be one worker's alone, so a job gets further tries. */
const JOB_OPTIONS: JobsOptions = { attempts: 3, backoff: 500, removeOnComplete: true, stackTraceLimit: 0 };

export interface QueueRequest {
  address: string;
  exercises: ExerciseSummary[];
  store: Store;
  say(message: string): void;
}

/** A job that awaits its reply. Redis may forget it, so this is the record that counts. */
interface Pending {
  send(): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  wasMissing: boolean;
}

class QueuePool implements Pool {
  readonly concurrency = 1024;
  private readonly batch = randomUUID();
  private readonly pending = new Map<string, Pending>();
  private readonly window = new JobWindow();
  private readonly rollCall = delay(ROLL_CALL_MS, undefined, { ref: false });
  private readonly fleet: Fleet;
  private readonly queue: Queue<QueuedJob>;
  private readonly inbox: Redis;
  private readonly outage: NodeJS.Timeout;
  private stopped: RunStopped | undefined;
  private lastSaid: string | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly request: QueueRequest,
  ) {
    const { redis, place } = connection;
    this.fleet = new Fleet(request.store, request.say);
    this.queue = new Queue(this.batch, { connection: redis, prefix: PREFIX });
    // A lost connection shows as an outage, and a refused command fails where it was given.
    this.queue.on("error", () => {});
    this.inbox = redis.duplicate().on("error", () => {});
    redis.on("close", () => this.report(`Lost Redis at ${place}. Trying again for ${OUTAGE_SECONDS} s.`));
    this.outage = setTimeout(() => this.stop(`no answer in ${OUTAGE_SECONDS} s`), OUTAGE_SECONDS * 1000);
    for (const loop of [this.keepWatch(), this.readInbox()]) loop.catch((error) => this.stop(error));
  }

  async mark({
    submission,
    exercises: ids,
    seed,
    figures = false,
    withOptional = false,
    rerun,
    limits = {},
    variants,
  }: Job): Promise<Result> {
    const exercises = this.request.exercises.filter(({ id }) => ids?.includes(id) ?? true);
    const files = filesUnder(submission);
    const bytes = files.reduce((sum, file) => sum + sizeOf(file), 0);
    if (bytes > MOST_BYTES_QUEUED) {
      throw new GradeError(
        `The submission is past a queue's limit of ${inMegabytes(MOST_BYTES_QUEUED)}. Mark it without --queue.`,
      );
    }
    const result = await this.window.within(bytes, () =>
      this.ask(() => ({
        needs: announcementFor(exercises),
        seed,
        figures,
        withOptional,
        rerun,
        limits,
        variants,
        files: packFiles(files),
      })),
    );
    return checkedResult(result, seed, exercises, namesOf(variants ?? {}));
  }

  async fingerprint(language: string): Promise<string> {
    await this.rollCall;
    return this.fleet.fingerprint(language);
  }

  async close(): Promise<void> {
    const { redis } = this.connection;
    this.stop("the batch has ended");
    this.inbox.disconnect();
    // Without Redis there is no clearing up: the announcement lapses, and a worker or the next batch does it.
    const clearing = withdraw(redis, this.batch).catch(() => {});
    if (redis.status === "ready") await Promise.race([clearing, delay(5 * BEAT_MS, 0, { ref: false })]);
    redis.disconnect();
  }

  /** The first reply counts. A job that was sent twice may get a second, which finds nobody waiting. */
  private ask(contents: () => QueuedJob): Promise<unknown> {
    if (this.stopped) throw this.stopped;
    const jobId = randomUUID();
    return new Promise((resolve, reject) => {
      const send = async (): Promise<unknown> => {
        try {
          return this.queue
            .add("mark", contents(), { ...JOB_OPTIONS, jobId })
            .catch((error) => this.stop(error));
        } catch (unreadable) {
          return reject(unreadable);
        }
      };
      this.pending.set(jobId, { send, resolve, reject, wasMissing: false });
      void send();
    }).finally(() => this.pending.delete(jobId));
  }

  private async readInbox(): Promise<void> {
    while (!this.stopped) {
      const message = await nextMessage(this.inbox, this.batch);
      if (isReply(message)) this.pending.get(message.job)?.resolve(message.result);
      else if (isGreeting(message) && !this.stopped) {
        this.fleet.greet(message);
        this.window.resize(JOBS_PER_SLOT * this.fleet.slots);
      }
    }
  }

  private async keepWatch(): Promise<void> {
    const { redis } = this.connection;
    const started = performance.now();
    await runningBatches(redis);
    while (!this.stopped) {
      await announce(redis, this.batch, announcementFor(this.request.exercises));
      await Promise.all([...this.pending].map(([id, job]) => this.chase(id, job)));
      if (this.stopped) return;
      this.outage.refresh();
      if (performance.now() - started > ROLL_CALL_MS) this.report(this.reasonForWaiting());
      await delay(BEAT_MS, undefined, { ref: false });
    }
  }

  private async chase(id: string, job: Pending): Promise<void> {
    const state = await this.queue.getJobState(id);
    if (state === "failed") {
      const failed = await this.queue.getJob(id);
      await this.queue.remove(id);
      if (failed) job.reject(new GradeError(failed.failedReason.replace(/\.?$/, ".")));
    }
    // A finished job is missing too, for the moment that its reply is in the inbox.
    const isLost = state === "unknown" && job.wasMissing && this.pending.has(id) && !this.stopped;
    job.wasMissing = state === "unknown" && !isLost;
    if (isLost) await job.send();
  }

  private reasonForWaiting(): string | undefined {
    if (!this.window.isWaitedFor || this.fleet.slots > 0) return undefined;
    if (this.fleet.willing.length > 0) return "Waiting for the workers to finish an earlier batch.";
    return `Waiting for a worker at ${this.connection.place}. Start "grade worker" with the same --queue and course.`;
  }

  private report(state: string | undefined): void {
    if (state && state !== this.lastSaid && !this.stopped) this.request.say(state);
    this.lastSaid = state;
  }

  private stop(cause: unknown): void {
    this.stopped ??= new RunStopped(
      `Redis at ${this.connection.place} failed (${messageOf(cause)}). ` +
        "The results so far are kept: mend it, and run the same command again.",
    );
    clearTimeout(this.outage);
    for (const { reject } of this.pending.values()) reject(this.stopped);
    this.window.resize(Number.POSITIVE_INFINITY);
  }
}

/** Has a batch's jobs done by `grade worker` processes. */
export async function queuePool(request: QueueRequest): Promise<Pool> {
  return new QueuePool(await connect(request.address), request);
}
