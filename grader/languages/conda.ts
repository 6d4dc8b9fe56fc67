/** What activating a conda environment does, whether or not the user has done it. */

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { filesIn } from "../core/paths.ts";

const SCRIPTS = "etc/conda/activate.d";
const RUN_SCRIPTS = 'for script in "$@"; do . "$script"; done >/dev/null 2>&1 </dev/null; exec env -0';
/** The shell's own variables, and those that the sandbox decides. */
const NOT_FROM_ACTIVATION = /^(?:_|PWD|OLDPWD|SHLVL|PATH|HOME|TMPDIR)$/;
const WINDOWS_PROGRAMS = [".", "Library/mingw-w64/bin", "Library/usr/bin", "Library/bin", "Scripts", "bin"];

export const isCondaEnvironment = (prefix: string): boolean => existsSync(join(prefix, "conda-meta"));

/** Its programs, compilers and settings, without `etc/conda`, where people are advised to keep their keys. */
export const condaParts = (prefix: string): string[] => [
  ...filesIn(prefix, /^(?:bin|fonts|include|libexec|share|.*-conda-.*)$/),
  ...filesIn(join(prefix, "etc"), /^(?!conda$)/),
];

/** What activation puts on PATH. On Windows, NumPy finds its linear algebra there. */
export const condaPrograms = (prefix: string, platform: NodeJS.Platform): string[] =>
  (platform === "win32" ? WINDOWS_PROGRAMS : ["bin"]).map((folder) => join(prefix, folder));

/** The activation scripts that came with a package. One that the user wrote may hold a secret. */
function packagedScripts(prefix: string): string[] {
  const scripts = filesIn(join(prefix, SCRIPTS), /\.sh$/).sort();
  if (scripts.length === 0) return [];
  const packaged = filesIn(join(prefix, "conda-meta"), /\.json$/).flatMap((file) => {
    const record = readFileSync(file);
    if (!record.includes(SCRIPTS)) return [];
    return scripts.filter((script) => record.includes(`"${SCRIPTS}/${basename(script)}"`));
  });
  return scripts.filter((script) => packaged.includes(script));
}

/** The variables that its packages set, such as `CXX`. Their scripts start from none of the user's. */
export async function condaVariables(prefix: string): Promise<Record<string, string>> {
  const base = { CONDA_PREFIX: prefix };
  const scripts = process.platform === "win32" ? [] : packagedScripts(prefix);
  if (scripts.length === 0) return base;
  const running = promisify(execFile)(
    existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh",
    // Given a socket as its input, bash would read the user's ~/.bashrc unless it counts as a nested shell.
    ["-c", RUN_SCRIPTS, "activate", ...scripts],
    { cwd: "/", env: { ...base, PATH: `${prefix}/bin:/usr/bin:/bin`, SHLVL: "1" }, timeout: 60_000 },
  );
  running.child.stdin?.end();
  const variables = (await running).stdout.matchAll(/([^=\0]+)=([^\0]*)\0/g);
  const entries = [...variables].filter(([, name]) => !NOT_FROM_ACTIVATION.test(name));
  return { ...base, ...Object.fromEntries(entries.map(([, name, value]) => [name, value])) };
}
