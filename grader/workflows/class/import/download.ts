import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { isInside } from "../../../core/paths.ts";
import { extractZip, type SkippedEntry, type ZipLimits } from "../../../submissions/archive.ts";
import { isPassedOver } from "../../../submissions/folders.ts";
import { LIMITS, MEGABYTE } from "../../../submissions/limits.ts";
import { isZip } from "../../../submissions/search.ts";
import { gradescope } from "../platforms/gradescope/download.ts";
import { plain } from "../platforms/plain.ts";
import type { Entry, HandIn, Platform } from "../platforms/platform.ts";
import { PLATFORMS } from "../platforms/registry.ts";

const DOWNLOAD_LIMITS: ZipLimits = {
  maxBytes: 20_000 * MEGABYTE,
  maxFiles: 500_000,
  maxDepth: LIMITS.depth + 2,
  maxFileBytes: LIMITS.totalBytes,
};

export interface Download {
  /** The real path that the instructor gave. */
  source: string;
  layout: string;
  /** One per student. `problems` are their files that could not be unpacked. */
  handIns: (HandIn & { problems: string[] })[];
  /** What belongs to no one, with the reason where there is one. */
  strays: string[];
}

function entriesIn(folder: string, excluded: string[]): { entries: Entry[]; links: string[] } {
  const found = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isPassedOver(name) && !excluded.includes(join(folder, name)))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    entries: found
      .filter((entry) => entry.isFile() || entry.isDirectory())
      .map((entry) => ({
        name: entry.name.normalize(),
        isFolder: entry.isDirectory(),
        path: join(folder, entry.name),
      })),
    links: found
      .filter((entry) => !entry.isFile() && !entry.isDirectory())
      .map(({ name }) => `${name} (not a regular file)`),
  };
}

/** The platform that names at least half of the entries. */
const platformOf = (entries: Entry[]): Platform | undefined =>
  PLATFORMS.find((platform) => {
    const owned = entries.filter(platform.owns);
    const isOnlyPdfs = platform === gradescope && owned.every(({ name }) => name.endsWith(".pdf"));
    return owned.length > 0 && !isOnlyPdfs && 2 * owned.length >= entries.length;
  });

/** Whether the one folder in a download holds the class, and is not the folder of its only student. */
function isWrapper(folder: Entry, inner: Entry[], source: string): boolean {
  if (platformOf(inner)) return true;
  if (platformOf([folder])) return false;
  const holdsFolders = inner.length > 1 && inner.every(({ isFolder }) => isFolder);
  return (
    /submission|class|download|hand-?in/i.test(folder.name) ||
    (isZip(source) && (holdsFolders || parse(source).name === folder.name))
  );
}

function classFolder(folder: string, source: string, excluded: string[]): string {
  const { entries } = entriesIn(folder, excluded);
  const [only] = entries;
  const descends =
    entries.length === 1 && only.isFolder && isWrapper(only, entriesIn(only.path, excluded).entries, source);
  return descends ? classFolder(only.path, source, excluded) : folder;
}

/** Each student's last attempt that has files. Attempts are never mixed. */
function lastAttempts(handIns: HandIn[]): HandIn[] {
  const hasFiles = ({ parts }: HandIn): number => Number(parts.length > 0);
  const last = new Map<string, HandIn>();
  for (const handIn of handIns.toSorted(
    (a, b) => hasFiles(a) - hasFiles(b) || (a.order ?? 0) - (b.order ?? 0),
  )) {
    last.set(handIn.student.id, { ...handIn, hadOthers: last.has(handIn.student.id) });
  }
  return [...last.values()];
}

/** Puts an empty file where each skipped entry would have been, so that its owner is found as for any file. */
function standIn(
  skipped: SkippedEntry[],
  scratch: string,
): { problems: { at: string; problem: string }[]; unplaced: string[] } {
  const problems: { at: string; problem: string }[] = [];
  const unplaced: string[] = [];
  for (const { path, reason } of skipped) {
    const problem = `${path} was not unpacked: ${reason}.`;
    const steps = path.split("/").slice(0, DOWNLOAD_LIMITS.maxDepth);
    const at = join(scratch, ...steps);
    try {
      if (steps.includes("..") || steps[0] === "") throw new Error("It has no place in the download.");
      mkdirSync(dirname(at), { recursive: true });
      if (!existsSync(at)) writeFileSync(at, "");
      problems.push({ at, problem });
    } catch {
      unplaced.push(problem);
    }
  }
  return { problems, unplaced };
}

/** Sorts a folder or zip into students. A zip is unpacked into `scratch`. The `excluded` folders are no one's work. */
export async function readDownload(given: string, scratch: string, excluded: string[]): Promise<Download> {
  const stats = statSync(given, { throwIfNoEntry: false });
  if (!stats) throw new GradeError(`There is no file or folder ${given}. Check the path.`);
  if (!stats.isDirectory() && !isZip(given)) {
    throw new GradeError(
      `${given} is neither a folder nor a zip. Give the class's download, or mark one file with "grade ${given}".`,
    );
  }
  const source = realpathSync(given);
  const isWanted = (path: string): boolean =>
    !path.split("/").some((step) => step !== ".." && isPassedOver(step));
  const { skipped = [] } = stats.isDirectory()
    ? {}
    : await extractZip(source, scratch, DOWNLOAD_LIMITS, isWanted);
  const root = stats.isDirectory() ? source : scratch;
  const { problems, unplaced } = standIn(skipped, scratch);
  const folder = classFolder(root, source, excluded);
  const { entries, links } = entriesIn(folder, excluded);
  const layout = platformOf(entries) ?? plain;
  const owned = entries.filter(layout.owns);
  const handIns = lastAttempts(owned.length > 0 ? layout.handIns(owned) : []).map((handIn) => ({
    ...handIn,
    problems: problems
      .filter(({ at }) => handIn.parts.some(({ entry }) => isInside(entry.path, at)))
      .map(({ problem }) => problem),
  }));
  const strays = [
    ...entries.filter((entry) => !layout.owns(entry)).map(({ name }) => name),
    ...links,
    ...unplaced,
  ];
  return { source, layout: layout.name, handIns, strays };
}
