import { type WorkerOptions, work } from "../workflows/class/queue/worker.ts";
import { complain } from "./options.ts";

/** `grade worker --queue URL`. */
export async function worker(options: WorkerOptions): Promise<void> {
  // The command line may hold a password, and at some isolation levels a submission can list processes.
  process.title = "grade worker";
  await work(options, complain);
}
