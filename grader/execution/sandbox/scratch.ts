import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { GradeError, messageOf } from "../../core/errors.ts";
import { MATPLOTLIB_FOLDER } from "../../core/launcher.ts";
import { ancestry, isInside } from "../../core/paths.ts";
import type { Plan } from "./level.ts";

/** The folders of a scratch folder, parents first. */
export function scratchFolders({ cwd, files }: Plan): string[] {
  const leaves = ["work", "home", cwd, ...files.map(({ to }) => dirname(to))];
  return [...new Set(leaves.flatMap((leaf) => ancestry(leaf).reverse()))].filter((folder) => folder !== ".");
}

/** Makes a scratch folder that anyone who can reach it may read, and returns every path in it. */
export function stage(plan: Plan, scratch: string): string[] {
  const folders = [".", ...scratchFolders(plan)].map((folder) => join(scratch, folder));
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
  }
  for (const { from, to } of plan.files) {
    copyFileSync(from, join(scratch, to));
    chmodSync(join(scratch, to), 0o644);
  }
  return [...folders, ...plan.files.map(({ to }) => join(scratch, to))];
}

/** The path in the scratch folder of a path in the working folder. */
export function inWork(path: string): string {
  if (!isInside("work", join("work", path))) throw new GradeError(`${path} is outside the submission.`);
  return join("work", path);
}

/** Runs `start`, and makes any failure the machine's fault, not the student's. */
export async function orCleanUp<T>(start: () => Promise<T>, cleanUp: () => Promise<void>): Promise<T> {
  try {
    return await start();
  } catch (error) {
    await cleanUp();
    throw error instanceof GradeError ? error : new GradeError(`Cannot start a process: ${messageOf(error)}`);
  }
}

/** Without these no program starts on Windows, */
const WINDOWS_VARIABLES = /^(SYSTEMROOT|WINDIR|COMSPEC|PATHEXT|PROCESSOR_.*|NUMBER_OF_PROCESSORS)$/i;

/** The whole environment of a submission. None of the user's own is in it. */
export function environment(
  plan: Pick<Plan, "interpreter" | "env">,
  scratch: string,
  temporary: string,
): Record<string, string> {
  const home = join(scratch, "home");
  const { command, programs = [] } = plan.interpreter;
  const searchPath = (...system: string[]) => [dirname(command), ...programs, ...system].join(delimiter);
  const system: Record<string, string> =
    process.platform === "win32"
      ? {
          ...Object.fromEntries(Object.entries(process.env).filter(([name]) => WINDOWS_VARIABLES.test(name))),
          PATH: searchPath(process.env.PATH ?? ""),
          USERPROFILE: home,
          TEMP: temporary,
          TMP: temporary,
        }
      : {
          PATH: searchPath("/usr/local/bin", "/usr/bin", "/bin"),
          LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
        };
  return {
    ...system,
    HOME: home,
    // Where a driver looks for a file that is not where the code says.
    BAYES_GRADER_WORK: join(scratch, "work"),
    TMPDIR: temporary,
    USER: "student",
    MPLBACKEND: "Agg",
    MPLCONFIGDIR: join(home, MATPLOTLIB_FOLDER),
    OPENBLAS_NUM_THREADS: "1",
    OMP_NUM_THREADS: "1",
    MKL_NUM_THREADS: "1",
    VECLIB_MAXIMUM_THREADS: "1",
    ...plan.interpreter.env,
    ...plan.env,
  };
}
