/** Looking through a student's folders: what is passed over, and how far the search goes. */

import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { isInside } from "../core/paths.ts";
import { unlessThrown } from "../core/unless-thrown.ts";
import { LIMITS } from "./limits.ts";

export interface FoundFile {
  /** Within the submission, with forward slashes. */
  path: string;
  /** A regular file on this machine. */
  file: string;
}

export interface Listing {
  files: FoundFile[];
  folders: string[];
  /** Links that lead outside the submission or nowhere, pipes and the like. */
  unusable: string[];
}

const PASSED_OVER = /^(?:\.|~\$|(?:__MACOSX|__pycache__|node_modules|site-packages|renv|packrat|AppData)$)/;
const VIRTUALENV_FOLDER = /^(?:bin|lib|lib64|include|scripts|share|etc)$/i;
const COURSE_CODE = /^(?:solution|checks|mistakes)\.|^(?:exercise|course)\.yaml$/;

/** Hidden things, editors' lock files and installed packages, by the name alone. */
export const isPassedOver = (name: string): boolean => PASSED_OVER.test(name);

/** The same for any step of a path in a zip. One that leads outside is kept, to be reported. */
export const liesInPassedOver = (path: string): boolean =>
  path.split("/").some((step) => step !== ".." && isPassedOver(step));

const isExerciseFolder = (names: string[]) =>
  names.includes("exercise.yaml") && names.some((name) => /^solution\.\w+$/.test(name));

/** A course, an exercise, the output of `grade batch` or a conda environment. */
function holdsNoWork(names: string[]): boolean {
  const has = (name: string) => names.includes(name);
  const isBatchOutput = has("marks.csv") && (has("results") || has("feedback"));
  return has("course.yaml") || isExerciseFolder(names) || isBatchOutput || has("conda-meta");
}

export const entriesOf = (folder: string): Dirent[] =>
  readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));

/** The regular file inside `root` that a link leads to. Throws if it leads nowhere. */
function targetOf(root: string, link: string): string | undefined {
  const target = realpathSync(link);
  return isInside(root, target) && statSync(target).isFile() ? target : undefined;
}

/** One folder, by its path under the real folder `root`. Links to folders are not followed. */
export function listFolder(root: string, folder: string): Listing {
  const listing: Listing = { files: [], folders: [], unusable: [] };
  // A folder that we may not read holds nothing that we could mark.
  const entries = unlessThrown(() => entriesOf(join(root, folder))) ?? [];
  const names = entries.map(({ name }) => name);
  if (folder !== "." && holdsNoWork(names)) return listing;
  // The work may lie beside pyvenv.cfg, so only the environment's own folders are left out.
  const [isVirtualenv, isExercise] = [names.includes("pyvenv.cfg"), isExerciseFolder(names)];
  for (const entry of entries) {
    if (isPassedOver(entry.name) || (isExercise && COURSE_CODE.test(entry.name))) continue;
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) {
      if (!(isVirtualenv && VIRTUALENV_FOLDER.test(entry.name))) listing.folders.push(path);
      continue;
    }
    const file = entry.isFile() ? join(root, path) : unlessThrown(() => targetOf(root, join(root, path)));
    if (file) listing.files.push({ path, file });
    else listing.unusable.push(path);
  }
  return listing;
}

type Walk = Omit<Listing, "folders"> & { complete: boolean };

/** Everything under a folder, shallowest first. No further folder is opened once `maxEntries` have been seen. */
export function walkFolder(list: (folder: string) => Listing, top: string, maxEntries: number): Walk {
  const listings: Listing[] = [];
  const queue = [{ folder: top, depth: 0 }];
  let seen = 0;
  for (const { folder, depth } of queue) {
    if (seen > maxEntries || depth > LIMITS.depth) break;
    const listing = list(folder);
    listings.push(listing);
    seen += listing.files.length + listing.folders.length + listing.unusable.length;
    for (const inner of listing.folders) queue.push({ folder: inner, depth: depth + 1 });
  }
  return {
    files: listings.flatMap(({ files }) => files),
    unusable: listings.flatMap(({ unusable }) => unusable),
    complete: listings.length === queue.length,
  };
}

/** The folder `top` of the real folder `root`, as far as a submission's limits allow. */
export const walkSubmission = (root: string, top = "."): Walk =>
  walkFolder((folder) => listFolder(root, folder), top, LIMITS.entries);

export const sizeOf = ({ file }: FoundFile): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
