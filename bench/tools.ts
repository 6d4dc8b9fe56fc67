/** The conda environment of MCMC tools that `.ci/install` makes. */
import { run } from "./measure.ts";

export const TOOLS = process.env.BAYES_GRADER_TOOLS || "/opt/bayes-grader-tools";

export type Environment = Record<string, string>;

/** All the variables of a shell in which it is active. Rejects if it is absent. */
export async function activatedTools(): Promise<Environment> {
  const printing = [process.execPath, "--print", "JSON.stringify(process.env)"];
  return JSON.parse((await run({ words: ["micromamba", "run", "--prefix", TOOLS, ...printing] })).stdout);
}
