/** The other files that a notebook takes code from, as with `%run` or knitr's `child`. */

import { posix } from "node:path";
import { UnreadableSubmission } from "../core/errors.ts";
import type { FoundFile } from "./folders.ts";

/** However they include one another, the work is bounded. */
const MOST_INCLUDES = 100;

/** One file's view of the submission around it. */
export interface Includes {
  /** What `parse` makes of the file that this one calls `name`. Nothing, with a warning, if it cannot be read. */
  read<Part extends object>(name: string, parse: (text: string, inner: Includes) => Part[]): Part[];
}

export interface Surroundings {
  /** Every file of the submission. */
  files(): FoundFile[];
  readText(file: string): string;
  /** Tells of a fault that leaves the rest of the file worth marking. */
  warn(clause: string): void;
}

export const NO_INCLUDES: Includes = { read: () => [] };

const lastStep = (path: string): string => posix.basename(path).toLowerCase();

/** The file at that path, or else the only one of its name. */
function find(files: FoundFile[], from: string, name: string): FoundFile | undefined {
  const path = posix.join(posix.dirname(from), name.replaceAll("\\", "/"));
  const namesakes = files.filter((found) => lastStep(found.path) === lastStep(path));
  return namesakes.length === 1 ? namesakes[0] : namesakes.find((found) => found.path === path);
}

export function includesOf(path: string, { files, readText, warn }: Surroundings): Includes {
  let left = MOST_INCLUDES;
  const within = (trail: string[]): Includes => ({
    read(name, parse) {
      if (left-- <= 0) throw new UnreadableSubmission(`it includes other files over ${MOST_INCLUDES} times.`);
      const found = find(files(), trail[0], name);
      try {
        if (!found) throw new UnreadableSubmission("there is no such file. Hand it in with your work.");
        if (trail.includes(found.path)) throw new UnreadableSubmission("that file would include itself.");
        const parts = parse(readText(found.file), within([found.path, ...trail]));
        return parts.map((part) => ({ file: found.path, ...part }));
      } catch (error) {
        if (!(error instanceof UnreadableSubmission) || left < 0) throw error;
        warn(`it takes code from ${name}, but ${error.message}`);
        return [];
      }
    },
  });
  return within([path]);
}
