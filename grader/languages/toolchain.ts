/** The compilers and samplers that an interpreter's packages start, such as CmdStan. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { homeFolder } from "../core/cache/folder.ts";
import type { Installation } from "../core/language.ts";
import { absolutePaths, filesIn, newestFirst } from "../core/paths.ts";
import { condaPrograms, condaVariables, isCondaEnvironment } from "./conda.ts";

const isCmdStan = (folder: string): boolean => existsSync(join(folder, "src", "cmdstan"));

/** Adds what the first conda environment among `prefixes` sets when activated, and the user's CmdStan. */
export async function withToolchain(installation: Installation, prefixes: string[]): Promise<Installation> {
  const conda = prefixes.find(isCondaEnvironment);
  const activated = conda ? await condaVariables(conda) : {};
  // Where cmdstanpy and cmdstanr install it. Both take the newest.
  const downloads = join(homeFolder(), ".cmdstan");
  const cmdStan = [
    ...absolutePaths(activated.CMDSTAN),
    ...(conda ? [join(conda, "Library", "bin", "cmdstan")] : []),
    ...absolutePaths(process.env.CMDSTAN),
    ...filesIn(downloads, /^cmdstan-/).sort(newestFirst),
  ].find(isCmdStan);
  return {
    ...installation,
    runtime: [...installation.runtime, ...(cmdStan ? [cmdStan] : [])],
    programs: conda ? condaPrograms(conda, process.platform) : [],
    env: { ...activated, ...(cmdStan && { CMDSTAN: cmdStan }), ...installation.env },
    settings: [...installation.settings, downloads, ...(conda ? [join(conda, "conda-meta")] : [])],
  };
}
