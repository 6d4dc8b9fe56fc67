import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Whether a command succeeds here, for `describe.skipIf(!has(...))`.
 * An absent program is a notice, but an error under `.ci/run`, where nothing may skip.
 */
export function has(what, command, ...args) {
  if (spawnSync(command, args, { stdio: "ignore" }).status === 0) return true;
  if (process.env.REQUIRE_ALL_PROGRAMS) throw new Error(`These tests need ${what}.`);
  process.stderr.write(`Skipping the tests that need ${what}, which is not installed.\n`);
  return false;
}

export const hasPython = () => has("Python with SciPy", "python3", "-c", "import scipy");
export const hasR = () => has("R", "Rscript", "--version");
export const hasRedis = () => has("Redis", "redis-server", "--version");

/** The path of a third-party file that the project may not ship, or undefined where it is absent. */
export function outsideFile(path) {
  const file = fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
  return existsSync(file) ? file : undefined;
}
