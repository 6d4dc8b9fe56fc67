import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Whether a command succeeds here, for `describe.skipIf(!has(...))`.
 * An absent program is a notice, but an error under `.ci/run`, where nothing may skip.
 */
export function has(what, command, ...args) {
  if (spawnSync(command, args, { stdio: "ignore" }).status === 0) return true;
  reportAbsent(what);
  return false;
}

function reportAbsent(what) {
  if (process.env.REQUIRE_ALL_PROGRAMS) throw new Error(`These tests need ${what}.`);
  process.stderr.write(`Skipping the tests that need ${what}, which is not installed.\n`);
}

export const hasPython = () => has("Python with SciPy", "python3", "-c", "import scipy");
export const hasR = () => has("R", "Rscript", "--version");
export const hasRedis = () => has("Redis", "redis-server", "--version");
export const hasKnitr = () => has("R with knitr", "Rscript", "-e", "library(knitr)");
export const hasJags = () => has("R with JAGS and rjags", "Rscript", "-e", "library(rjags)");

/** Where `.ci/install` puts the conda environment for Python. The other tools lie beside it. */
export const TOOLS_PREFIX = process.env.BAYES_GRADER_TOOLS || "/opt/bayes-grader-tools";

/**
 * All the variables of a shell in which a conda environment is active, for the `env` of a child process.
 * Undefined where it is absent, with a notice or an error as for `has`.
 */
function activatedEnvironment(what, prefix) {
  const printVariables = [process.execPath, "--print", "JSON.stringify(process.env)"];
  const run = spawnSync("micromamba", ["run", "--prefix", prefix, ...printVariables], { encoding: "utf8" });
  if (run.status === 0) return JSON.parse(run.stdout);
  reportAbsent(`${what} (the conda environment ${prefix})`);
  return undefined;
}

/** Its `python3` has the packages of `.ci/conda-python.txt`. It holds no R. */
export const condaPythonEnvironment = () => activatedEnvironment("Python's MCMC tools", TOOLS_PREFIX);
/** Its `Rscript` has cmdstanr and posterior, but not Debian's packages such as rjags. */
export const condaREnvironment = () => activatedEnvironment("cmdstanr", `${TOOLS_PREFIX}-r`);

/** The Julia that `.ci/install` puts beside the other tools, or else the one on PATH. Undefined as for `has`. */
export function juliaProgram() {
  const installed = `${TOOLS_PREFIX}-julia/bin/julia`;
  const program = existsSync(installed) ? installed : "julia";
  return has("Julia", program, "--version") ? program : undefined;
}

/** The path of a third-party file that the project may not ship, or undefined where it is absent. */
export function outsideFile(path) {
  const file = fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
  return existsSync(file) ? file : undefined;
}
