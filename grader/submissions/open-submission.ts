import { realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { GradeError } from "../core/errors.ts";
import { remember } from "../core/memo.ts";
import { readFileInside, relativePath } from "../core/read-inside.ts";
import { isNamedFor } from "./file-names.ts";
import { type Folders, foldersUnder, neighboursOf } from "./neighbours.ts";
import { mayBeWork, otherCodeNotices } from "./no-work.ts";
import { rankCandidates } from "./ranking.ts";
import { isZip, otherFormat, Search } from "./search.ts";
import type { Submission, Wanted } from "./submission.ts";

const MOST_DOCUMENTS_CITED = 3;

function locate(path: string): { real: string; stats: Stats } {
  try {
    const real = realpathSync(path);
    return { real, stats: statSync(real) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new GradeError(
      code === "ENOENT" || code === "ENOTDIR"
        ? `There is no file or folder ${path}. Check the spelling, and put a path with spaces in quotes.`
        : `${path} cannot be opened (${code}).`,
    );
  }
}

/** Runs the search that suits the path, and gives the folder that the paths found are relative to. */
async function searchPath(path: string, search: Search): Promise<{ root: string; isOneFile: boolean }> {
  const { real, stats } = locate(path);
  const isZipped = stats.isFile() && isZip(real);
  if (!stats.isDirectory() && !isZipped) {
    await search.file({ file: real, path: basename(real) }, dirname(real), ".", true);
    return { root: dirname(real), isOneFile: true };
  }
  const root = isZipped ? await search.newFolder() : real;
  if (isZipped) await search.unpack(real, root, ".", () => true);
  await search.folder(root, ".", Number(isZipped));
  return { root, isOneFile: false };
}

/**
 * Finds the work in a file, folder or zip. `course` is every exercise of the course. Throws `GradeError` if
 * the path does not exist, and `UnreadableSubmission` for a zip that is broken or past a limit.
 * A pack's computed answers are large, and are unzipped only `withAnswers`.
 */
export async function openSubmission(
  path: string,
  course: Wanted[],
  withAnswers = false,
): Promise<Submission> {
  const search = new Search(course, withAnswers);
  const { root, isOneFile } = await searchPath(path, search).catch(async (error) => {
    await search.close();
    throw error;
  });
  const { sources, documents, otherCode, otherFaults } = search;
  const cited = (paths: string[]) => paths.slice(0, MOST_DOCUMENTS_CITED).map(otherFormat);
  const namedDocuments = (exercise: Wanted) => documents.filter((document) => isNamedFor(document, exercise));
  const disks = new Map<string, Folders>();
  const noWork = sources.length === 0;
  const whyNoWork = () => {
    const likely = documents.filter((document) => mayBeWork(document, otherCode.length > 0));
    return [
      ...otherCodeNotices(otherCode),
      ...otherFaults.slice(0, MOST_DOCUMENTS_CITED),
      ...cited([...new Set([...course.flatMap(namedDocuments), ...likely])]),
    ];
  };
  return {
    root,
    only: isOneFile ? sources[0]?.file : undefined,
    candidates(exercise) {
      const found = rankCandidates(sources, exercise);
      return noWork || found.candidates.length > 0
        ? found
        : { ...found, notices: cited(namedDocuments(exercise)) };
    },
    filesFor(file) {
      const source = sources.find((known) => known.file.path === file.path);
      const own = source?.root ?? root;
      return neighboursOf(
        file,
        remember(disks, own, () => foldersUnder(own)),
        source?.top ?? ".",
      );
    },
    readBeside(document, shown, maxBytes) {
      const own = sources.find(({ file }) => file === document)?.root ?? root;
      const steps = relativePath(shown);
      return readFileInside(own, steps ? posix.join(posix.dirname(document.path), steps) : shown, maxBytes);
    },
    notices: [...search.notices(), ...(noWork ? whyNoWork() : [])],
    close: () => search.close(),
  };
}
