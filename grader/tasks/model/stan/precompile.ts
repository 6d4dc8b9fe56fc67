/**
 * Over half of a build goes on reading the headers that every program shares, so they are compiled once. That happens
 * outside any sandbox, which could not hold the result, and from nothing but CmdStan's text and ours.
 */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { cacheFolder, markInUse, removeStale } from "../../../core/cache/folder.ts";
import { digest } from "../../../core/hash.ts";
import { remember } from "../../../core/memo.ts";
import { coreOnDemand } from "../../../core/on-demand.ts";
import { environment } from "../../../execution/sandbox/scratch.ts";
import { COMMON_HEADER, LEAN_HEADERS, MAKEFILE, MAKEFILE_NAME } from "./cpp.ts";
import type { Toolchain } from "./toolchain.ts";

const PRECOMPILED = `${COMMON_HEADER}.gch`;
const TIMEOUT_MS = 120_000;

async function precompile({ interpreter }: Toolchain, folder: string): Promise<void> {
  // It takes 300 MB, so an installation keeps only its newest.
  await rm(dirname(folder), { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  removeStale(dirname(dirname(folder)));
  const { writeFile } = await coreOnDemand.atomically();
  for (const [name, text] of Object.entries({ ...LEAN_HEADERS, [MAKEFILE_NAME]: MAKEFILE }))
    await writeFile(join(folder, name), text, { fsync: false, mode: 0o644 });
  const draft = join(folder, `draft-${process.pid}`);
  const env = { ...environment({ interpreter, env: {} }, folder, folder), LEAN: folder, OUTPUT: draft };
  const makefiles = ["-f", "makefile", "-f", join(folder, MAKEFILE_NAME)];
  const options = { cwd: interpreter.env.CMDSTAN, env, timeout: TIMEOUT_MS };
  try {
    await promisify(execFile)("make", ["-s", ...makefiles, "precompiled-header"], options);
    await chmod(draft, 0o644);
    await rename(draft, join(folder, PRECOMPILED));
  } finally {
    await rm(draft, { force: true });
  }
}

const attempts = new Map<string, Promise<void>>();

/** The folder of the lean headers with their compiled form, if there is one. A failure to make it costs only time. */
export async function precompiledHeaders(
  toolchain: Toolchain,
  mayMake: boolean,
): Promise<string | undefined> {
  const installation = join(cacheFolder(), "stan-headers", digest(toolchain.interpreter.env.CMDSTAN));
  const folder = join(installation, digest([toolchain.stamp, MAKEFILE, LEAN_HEADERS]));
  const isThere = (): boolean => existsSync(join(folder, PRECOMPILED));
  if (mayMake && !isThere())
    await remember(attempts, folder, () => precompile(toolchain, folder).catch(() => {}));
  markInUse(installation);
  return isThere() ? folder : undefined;
}
