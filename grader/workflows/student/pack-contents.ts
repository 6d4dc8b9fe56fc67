/** What goes in a pack. The work may lie in Downloads, so a file goes in only for a reason. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, posix, resolve } from "node:path";
import type { Result } from "../../../schemas/result.ts";
import { isInside } from "../../core/paths.ts";
import { describePlace } from "../../core/place.ts";
import type { SourceFile } from "../../core/source-file.ts";
import type { Course } from "../../course/course.ts";
import { namesakesOf } from "../../submissions/file-names.ts";
import { type FoundFile, listFolder } from "../../submissions/folders.ts";
import { openSubmission } from "../../submissions/open-submission.ts";
import { isPackedAnswers } from "../../submissions/pack-mark.ts";
import { formatOf } from "../../submissions/read-source.ts";
import { isZip } from "../../submissions/search.ts";
import { filesNamedBy, isJunk, pathOnDisk } from "./work-files.ts";

export interface PackContents {
  /** The files that were marked, the files that they name, and documents named for their exercises. */
  named: FoundFile[];
  /** Those, and all else that lay beside the code when it ran. */
  withNeighbours: FoundFile[];
  /** A sentence for each path in the code that leads to something on this computer alone. */
  homePaths: string[];
}

const OUTWARD_PATH = /["'`]((?:~?\/|[A-Za-z]:[\\/]|\.\.[\\/])[^"'`]{1,300})["'`]/g;

function homePathsIn(file: SourceFile, root: string): string[] {
  if (!file.language) return [];
  const folder = dirname(resolve(root, file.path));
  return file.cells.flatMap(({ code, number, firstLine }) =>
    code.split("\n").flatMap((text, index) => {
      if (/^\s*(?:#|\/\/|\*)/.test(text)) return [];
      return [...text.matchAll(OUTWARD_PATH)].flatMap(([, path]) => {
        const target = resolve(folder, path.replace(/^~/, homedir));
        const isPortable = !isAbsolute(path) && isInside(root, target);
        if (isPortable || /^\/(?:dev\/|tmp\/?$|\/)/.test(path) || !existsSync(target)) return [];
        const place = describePlace({ file: file.path, cell: number, line: firstLine + index });
        return `${place}: ${path} exists only on this computer. Keep the file with your work, and use a relative path.`;
      });
    }),
  );
}

const tidied = (files: FoundFile[]): FoundFile[] =>
  [...new Map(files.map((found) => [found.path, found])).values()]
    .filter(({ path }) => !isZip(path) && !isJunk(path) && !isPackedAnswers(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));

export async function packContents(course: Course, path: string, result: Result): Promise<PackContents> {
  const submission = await openSubmission(path, course.exercises);
  try {
    const { root, only } = submission;
    const exercises = course.exercises.filter(({ id }) =>
      result.exercises.some((marked) => marked.id === id),
    );
    const markedPaths = new Set(result.exercises.flatMap(({ files }) => files));
    const candidates = exercises.flatMap((exercise) => submission.candidates(exercise).candidates);
    const marked = [...new Set([...(only ? [only] : []), ...candidates.map(({ file }) => file)])].filter(
      (file) => markedPaths.has(file.path) && existsSync(resolve(root, pathOnDisk(file.path))),
    );
    const isDocument = (found: FoundFile): boolean =>
      !only && !formatOf(found.path) && namesakesOf(found.path, exercises).length > 0;
    const named = marked.flatMap((file) => [
      ...listFolder(root, posix.dirname(file.path)).files.filter(
        (found) => found.path === pathOnDisk(file.path) || isDocument(found),
      ),
      ...filesNamedBy(file, root),
    ]);
    const neighbours = marked
      .flatMap((file) => (file.language ? submission.filesFor(file) : []))
      .map(({ from, to }) => ({ file: from, path: to }));
    return {
      named: tidied(named),
      withNeighbours: tidied([...named, ...neighbours]),
      homePaths: marked.flatMap((file) => homePathsIn(file, root)),
    };
  } finally {
    await submission.close();
  }
}
