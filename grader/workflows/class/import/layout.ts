/** Where in a download the class is, and how it is laid out. One layout holds for all of it. */
import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { opensWith } from "../../../core/own-output.ts";
import { listOf } from "../../../core/words.ts";
import { entriesOf, isPassedOver } from "../../../submissions/folders.ts";
import { isZip } from "../../../submissions/search.ts";
import { opensAutograder } from "../platforms/gradescope/settings.ts";
import { plain } from "../platforms/plain.ts";
import type { Clues, Entry, Platform } from "../platforms/platform.ts";
import { LAYOUTS, PLATFORMS } from "../platforms/registry.ts";
import { STATE_FILE } from "../store.ts";

const CLASS_WORD = "(?:submissions?|class|downloads?|hand-?ins?)";
const NAMES_A_CLASS = new RegExp(String.raw`^${CLASS_WORD}[\W\d_]*$`, "i");
const MENTIONS_A_CLASS = new RegExp(`(?<![a-z])${CLASS_WORD}(?![a-z])`, "i");

export interface LayoutRequest {
  /** What `--from` gave. */
  from?: string;
  /** Folders that are no one's work, and need no mention. */
  excluded: string[];
  clues: Clues;
}

interface Listing {
  entries: Entry[];
  /** Each with its reason. */
  passedOver: string[];
  outputs: string[];
}

const isBatchOutput = (folder: string): boolean =>
  existsSync(join(folder, STATE_FILE)) &&
  ["marks.csv", "submissions", ".work"].some((name) => existsSync(join(folder, name)));

function listingOf(folder: string, excluded: string[]): Listing {
  const listing: Listing = { entries: [], passedOver: [], outputs: [] };
  for (const found of entriesOf(folder)) {
    const [name, isFolder, path] = [found.name.normalize(), found.isDirectory(), join(folder, found.name)];
    if (isPassedOver(name) || excluded.includes(path)) continue;
    if (!isFolder && !found.isFile()) listing.passedOver.push(`${name} (not a regular file)`);
    else if (isFolder ? isBatchOutput(path) : isZip(name) && opensWith(path, opensAutograder)) {
      listing.passedOver.push(`${name} (written by grade)`);
      listing.outputs.push(path);
    } else listing.entries.push({ name, isFolder, path });
  }
  return listing;
}

/** The platform that names at least half of the entries. Numbered PDFs alone are no sign of one. */
const platformOf = (entries: Entry[]): Platform | undefined =>
  PLATFORMS.find((platform) => {
    const owned = entries.filter(platform.owns);
    const isNamed = owned.some(({ name }) => !/^\d+\.pdf$/.test(name));
    return isNamed && 2 * owned.length >= entries.length;
  });

/** Whether the one folder in a download holds the class, and is not the folder of its only student. */
function isWrapper(folder: Entry, inner: Entry[], source: string, clues: Clues): boolean {
  if (clues.isKnown({ kind: "folder", id: folder.name })) return false;
  if (platformOf([folder])) return false;
  if (platformOf(inner) || NAMES_A_CLASS.test(folder.name)) return true;
  if (inner.length < 2) return false;
  const holdsFolders = inner.every(({ isFolder }) => isFolder);
  return (
    MENTIONS_A_CLASS.test(folder.name) ||
    (isZip(source) && (holdsFolders || parse(source).name === folder.name))
  );
}

function layoutNamed(from: string): Platform {
  const named = LAYOUTS.find(({ option }) => option === from.toLowerCase());
  if (named) return named;
  const options = LAYOUTS.map(({ option }) => option);
  throw new GradeError(`--from takes ${listOf(options, "or")}, not "${from}".`);
}

function layoutOf(entries: Entry[], { from, clues }: LayoutRequest): Platform {
  if (from !== undefined) return layoutNamed(from);
  const platform = platformOf(entries) ?? plain;
  const doubt = platform.doubt?.(entries, clues);
  if (!doubt) return platform;
  throw new GradeError(
    `The files are named much as ${platform.name} names them, but ${doubt}. ` +
      `Give --from ${platform.option}, or --from ${plain.option} for ${plain.name}.`,
  );
}

/** `root` is the download's folder, or where the zip `source` was unpacked. */
export function findClass(
  root: string,
  source: string,
  request: LayoutRequest,
): Listing & { layout: Platform } {
  if (isBatchOutput(root))
    throw new GradeError(
      `${source} is the output of "grade batch". Give it to --out, or give the class's download.`,
    );
  const listing = listingOf(root, request.excluded);
  const [only, other] = listing.entries;
  const descends =
    only?.isFolder &&
    !other &&
    isWrapper(only, listingOf(only.path, request.excluded).entries, source, request.clues);
  if (!descends) return { ...listing, layout: layoutOf(listing.entries, request) };
  const inner = findClass(only.path, source, request);
  inner.passedOver.unshift(...listing.passedOver);
  inner.outputs.unshift(...listing.outputs);
  return inner;
}
