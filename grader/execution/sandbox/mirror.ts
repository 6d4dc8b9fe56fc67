import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestry, isInside } from "../../core/paths.ts";
import { studentAccess } from "./closed-folders.ts";
import { privateFolder, removeFolder } from "./temporary-folders.ts";
import type { Layer } from "./view.ts";

/** False for what root installed under a strict umask. */
export const isOpenToAll = (path: string): boolean => (studentAccess(statSync(path)) & 4) !== 0;

const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: "pipe" });

function copyUnder(root: string, path: string): void {
  const copy = join(root, path);
  mkdirSync(dirname(copy), { recursive: true });
  for (const folder of ancestry(dirname(copy))) if (isInside(root, folder)) chmodSync(folder, 0o755);
  // Hard links are quick, but share the original's permissions and need the same disk.
  if (isOpenToAll(path) && statSync(path).dev === statSync(root).dev) run("cp", "-al", path, copy);
  else {
    run("cp", "-a", path, copy);
    run("chmod", "-R", "go=rX", copy);
  }
}

/** Copies that any user can read, of an interpreter or drivers that only root can. */
export class Mirror {
  #store?: string;
  readonly #roots = new Map<string, string>();

  /** A folder under which the shown layers, less the hidden ones, lie at their own paths. Made on first use. */
  of(layers: Layer[]): string {
    const key = JSON.stringify(layers);
    const known = this.#roots.get(key);
    if (known) return known;
    // It stays private until the hidden parts have gone from it.
    const root = mkdtempSync(join(this.#folder(), "copy-"));
    const top = join(root, "top");
    mkdirSync(top);
    for (const { path, shown } of layers) {
      if (shown) copyUnder(top, path);
      else rmSync(join(top, path), { recursive: true, force: true });
    }
    chmodSync(root, 0o755);
    this.#roots.set(key, top);
    return top;
  }

  #folder(): string {
    if (!this.#store) {
      this.#store = privateFolder("/tmp");
      chmodSync(this.#store, 0o711);
    }
    return this.#store;
  }

  async remove(): Promise<void> {
    if (this.#store) await removeFolder(this.#store);
  }
}
