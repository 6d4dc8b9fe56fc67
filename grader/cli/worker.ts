import { availableParallelism } from "node:os";
import { ReplyError } from "ioredis";
import { connect } from "../batch/queue/connect.ts";
import { serveBatches } from "../batch/queue/worker.ts";
import { messageOf, NoIsolation, RunStopped } from "../errors.ts";
import { createGrader } from "../marking/grader.ts";
import { type CommonOptions, complain, courseOf, type ExitStatus, interpretersOf } from "./options.ts";

export interface WorkerOptions extends CommonOptions {
  queue: string;
  jobs?: number;
  sandbox: boolean;
}

/** `grade worker --queue URL`. */
export async function worker(options: WorkerOptions): Promise<ExitStatus> {
  // The command line may hold a password, and at some isolation levels a submission can list processes.
  process.title = "grade worker";
  const course = await courseOf(options);
  const grader = { interpreters: interpretersOf(options), requireIsolation: options.sandbox };
  if (options.sandbox) {
    const trial = createGrader(course, grader);
    if ((await trial.isolation().finally(trial.close)) === "none") throw new NoIsolation();
  }
  const connection = await connect(options.queue);
  const ending = new AbortController();
  ending.signal.addEventListener("abort", () => complain("Stopping, once the jobs in hand are done."));
  for (const name of ["SIGINT", "SIGTERM"]) {
    // Not `once`: the library that writes files atomically raises the signal again.
    process.on(name, () => (connection.redis.status === "ready" ? ending.abort() : process.exit(0)));
  }
  try {
    const slots = options.jobs ?? availableParallelism();
    await serveBatches(connection, { course, grader, slots, say: complain, signal: ending.signal });
    return 0;
  } catch (error) {
    if (!(error instanceof ReplyError)) throw error;
    throw new RunStopped(`Redis at ${connection.place} refused a command: ${messageOf(error)}`);
  } finally {
    connection.redis.disconnect();
  }
}
