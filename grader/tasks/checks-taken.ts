import type { Task } from "../../schemas/exercise.ts";

const OF_FUNCTIONS = ["laws", "generator", "accepts"];
/** These run on every step of a long run, which would take too long in another process. */
const OF_RANDOM_CODE = ["always", "usually"];

/** The keys that a task's kind reads from a file of checks, which may hold no others. A script is Python or R. */
export function checksTakenBy({ kind }: Task, isScript: boolean): string[] {
  if (kind === "function") return OF_FUNCTIONS;
  if (kind === "model") return ["generator", "accepts"];
  return !isScript && (kind === "sampler" || kind === "chain") ? OF_RANDOM_CODE : [];
}
