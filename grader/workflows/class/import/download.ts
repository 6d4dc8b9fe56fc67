import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import yauzl from "yauzl";
import { GradeError } from "../../../core/errors.ts";
import { isInside } from "../../../core/paths.ts";
import { unlessThrown } from "../../../core/unless-thrown.ts";
import { extractZip, type ZipLimits } from "../../../submissions/archive.ts";
import { liesInPassedOver } from "../../../submissions/folders.ts";
import { LIMITS, MEGABYTE } from "../../../submissions/limits.ts";
import { isZip } from "../../../submissions/search.ts";
import { plain } from "../platforms/plain.ts";
import type { HandIn, Platform } from "../platforms/platform.ts";
import { findClass, type LayoutRequest } from "./layout.ts";

const DOWNLOAD_LIMITS: ZipLimits = {
  maxBytes: 20_000 * MEGABYTE,
  maxFiles: 500_000,
  maxDepth: LIMITS.depth + 2,
  maxFileBytes: LIMITS.totalBytes,
};

export interface Download {
  /** The real path that the instructor gave. */
  source: string;
  layout: Platform;
  /** Earlier attempts come first. */
  handIns: HandIn[];
  /** The latest date in a platform's zip. */
  downloadedAt?: number;
  /** What belongs to no one, with the reason where there is one. */
  strays: string[];
  /** The output of other batches, which lies in the download. */
  outputs: string[];
}

/** Puts an empty file where a skipped entry would have been, so that its owner is found as for any file. */
function standIn(path: string, scratch: string): string | undefined {
  const steps = path.split("/").slice(0, DOWNLOAD_LIMITS.maxDepth);
  if (steps.includes("..") || steps[0] === "") return undefined;
  const at = join(scratch, ...steps);
  mkdirSync(dirname(at), { recursive: true });
  if (!existsSync(at)) writeFileSync(at, "");
  return at;
}

/** The dates within a zip outlast its being copied and renamed. */
async function latestDateIn(file: string): Promise<number> {
  const zip = await yauzl.openPromise(file, { decodeStrings: false });
  let latest = 0;
  for await (const entry of zip.eachEntry())
    latest = Math.max(latest, entry.getLastModDate({ timezone: "UTC" }).getTime());
  return latest;
}

/** Sorts a folder or zip into students. A zip is unpacked into `scratch`. */
export async function readDownload(
  given: string,
  scratch: string,
  request: LayoutRequest,
): Promise<Download> {
  const stats = statSync(given, { throwIfNoEntry: false });
  if (!stats) throw new GradeError(`There is no file or folder ${given}. Check the path.`);
  if (!stats.isDirectory() && !isZip(given)) {
    throw new GradeError(
      `${given} is neither a folder nor a zip. Give the class's download, or mark one file with "grade ${given}".`,
    );
  }
  const source = realpathSync(given);
  const { skipped = [] } = stats.isDirectory()
    ? {}
    : await extractZip(source, scratch, DOWNLOAD_LIMITS, (path) => !liesInPassedOver(path));
  const root = stats.isDirectory() ? source : scratch;
  const problems = skipped.map(({ path, reason }) => ({
    at: unlessThrown(() => standIn(path, scratch)),
    problem: `${path} was not unpacked: ${reason}.`,
  }));
  const { layout, entries, passedOver, outputs } = findClass(root, source, request);
  const handIns = layout
    .handIns(entries, request.clues)
    .map((handIn) => {
      const own = problems.filter(
        ({ at }) => at && handIn.parts.some(({ entry }) => isInside(entry.path, at)),
      );
      return { ...handIn, problems: [...(handIn.problems ?? []), ...own.map(({ problem }) => problem)] };
    })
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  const used = new Set(handIns.flatMap(({ parts }) => parts.map(({ entry }) => entry)));
  const unused = entries.filter((entry) => !used.has(entry) && !layout.isPaperwork?.(entry));
  const unplaced = problems.flatMap(({ at, problem }) => (at ? [] : problem));
  return {
    source,
    layout,
    handIns,
    // A zip that a person made is dated by when its files were written, not by when they were handed in.
    downloadedAt: stats.isDirectory() || layout === plain ? undefined : await latestDateIn(source),
    strays: [...unused.map(({ name }) => name), ...passedOver, ...unplaced],
    outputs: stats.isDirectory() ? outputs : [],
  };
}
