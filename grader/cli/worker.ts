import type { WorkerOptions } from "../workflows/class/queue/worker.ts";
import { work } from "../workflows/class/queue/worker.ts";
import { complain, type ExitStatus } from "./options.ts";

/** `grade worker --queue URL`. */
export async function worker(options: WorkerOptions): Promise<ExitStatus> {
  // The command line may hold a password, and at some isolation levels a submission can list processes.
  process.title = "grade worker";
  await work(options, complain);
  return 0;
}
