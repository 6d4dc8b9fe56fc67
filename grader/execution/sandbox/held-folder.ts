import { closeSync, constants, openSync } from "node:fs";
import { type FileHandle, open, readlink } from "node:fs/promises";
import { posix } from "node:path";
import type { FileReply } from "../../core/program.ts";
import {
  CAUTIOUS_READ,
  outsideProblem,
  readRegular,
  relativePath,
  unreadableProblem,
} from "../../core/read-inside.ts";

const MAX_LINKS = 40;

/**
 * A folder held open, on Linux. It stays readable after the sandbox that mounted it has gone, and is
 * walked one step at a time, so that a running submission cannot swap a link in behind a check.
 */
export class HeldFolder {
  #descriptor: number | undefined;

  /** `knownAs` is the folder's path as the submission sees it. */
  constructor(
    path: string,
    private readonly knownAs: string,
  ) {
    this.#descriptor = openSync(path, constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW);
  }

  get path(): string {
    return `/proc/self/fd/${this.#descriptor}`;
  }

  async readFile(path: string, maxBytes: number): Promise<FileReply> {
    const opened: FileHandle[] = [];
    try {
      const steps = relativePath(path);
      const file = steps === undefined ? undefined : await this.#walk(steps, opened);
      return file ? await readRegular(file, path, maxBytes) : outsideProblem(path);
    } catch (error) {
      return unreadableProblem(path, error);
    } finally {
      await Promise.all(opened.map((each) => each.close()));
    }
  }

  /** Opens a path, unless it leads outside. */
  async #walk(path: string, opened: FileHandle[], linksLeft = MAX_LINKS): Promise<FileHandle | undefined> {
    const steps = posix.normalize(path).split("/");
    if (steps[0] === ".." || linksLeft === 0) return undefined;
    let folder = this.path;
    for (const [index, step] of steps.entries()) {
      const target = await readlink(`${folder}/${step}`).catch(() => undefined);
      if (target !== undefined) {
        const whole = posix.resolve(
          this.knownAs,
          ...steps.slice(0, index),
          target,
          ...steps.slice(index + 1),
        );
        return this.#walk(posix.relative(this.knownAs, whole), opened, linksLeft - 1);
      }
      const next = await open(`${folder}/${step}`, CAUTIOUS_READ);
      opened.push(next);
      folder = `/proc/self/fd/${next.fd}`;
    }
    return opened.at(-1);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
