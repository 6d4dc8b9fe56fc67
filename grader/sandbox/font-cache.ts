import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import type { Interpreter } from "./interpreter.ts";
import type { StagedFile } from "./launcher.ts";
import { filesIn } from "./probes.ts";
import { MATPLOTLIB_FOLDER } from "./scratch.ts";
import { cacheFolder } from "./user-cache.ts";

const SOURCE = /\.(py|ipynb|qmd|rmd)$/i;
const PLOTTING = ["matplotlib", "pylab", "seaborn", "arviz", ".plot"];

function mayPlot({ from, to }: StagedFile): boolean {
  if (!SOURCE.test(to)) return false;
  const source = readFileSync(from);
  return PLOTTING.some((word) => source.includes(word));
}

export const needsFonts = ({ libraries }: Interpreter, files: StagedFile[]): boolean =>
  libraries.some((library) => existsSync(join(library, "matplotlib"))) && files.some(mayPlot);

/** Matplotlib's list of fonts, made once, as it takes seconds to make in each new home folder. */
export async function fontCache({ command, env, fingerprint }: Interpreter): Promise<StagedFile[]> {
  const folder = join(cacheFolder(), "matplotlib", fingerprint);
  const lists = (): string[] => filesIn(folder, /^fontlist.*\.json$/);
  if (lists().length === 0) {
    // With that home folder it lists none of the user's own fonts, which a submission could not read.
    const own = { ...process.env, ...env, MPLCONFIGDIR: folder, HOME: folder, XDG_DATA_HOME: folder };
    const options = { cwd: dirname(command), env: own, timeout: 120_000 };
    // If this fails, Matplotlib makes its list in the sandbox.
    await promisify(execFile)(command, ["-c", "import matplotlib.font_manager"], options).catch(() => {});
  }
  return lists().map((from) => ({ from, to: `${MATPLOTLIB_FOLDER}/${basename(from)}` }));
}
