import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { studentAccess } from "./closed-folders.ts";
import { type Guard, REMOVE_FOLDER, startGuard } from "./guard.ts";
import { ancestry, isInside } from "./paths.ts";
import { privateFolder } from "./scratch.ts";

/** False for what root installed under a strict umask. */
export const isOpenToAll = (path: string): boolean => (studentAccess(statSync(path)) & 4) !== 0;

const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: "pipe" });

/** Copies that any user can read, of an interpreter or drivers that only root can. */
export class Mirror {
  #made?: { root: string; guard: Guard };

  /** The copy of a real path, made on first use. Ask for a folder before anything inside it. */
  copyOf(path: string): string {
    const root = this.#root();
    const copy = join(root, path);
    if (existsSync(copy)) return copy;
    mkdirSync(dirname(copy), { recursive: true });
    for (const folder of ancestry(dirname(copy))) if (isInside(root, folder)) chmodSync(folder, 0o755);
    // Hard links are quick, but share the original's permissions and need the same disk.
    if (isOpenToAll(path) && statSync(path).dev === statSync(root).dev) run("cp", "-al", path, copy);
    else {
      run("cp", "-a", path, copy);
      run("chmod", "-R", "go=rX", copy);
    }
    return copy;
  }

  #root(): string {
    if (!this.#made) {
      const root = privateFolder("/tmp");
      this.#made = { root, guard: startGuard(`echo; read -r _; ${REMOVE_FOLDER}`, [root]) };
    }
    return this.#made.root;
  }

  async remove(): Promise<void> {
    await this.#made?.guard.release();
  }
}
