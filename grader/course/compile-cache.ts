import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { cacheFolder, markInUse, removeStale } from "../core/cache/folder.ts";
import { FaultyCourse, GradeError } from "../core/errors.ts";
import { digest, sha256 } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import { once } from "../core/memo.ts";
import { unlessThrown } from "../core/unless-thrown.ts";
import { compilerKey } from "./compiler-key.ts";
import type { Course } from "./course.ts";
import type { CourseFault } from "./faults.ts";
import { compiledCourse } from "./load.ts";
import { courseOnDemand } from "./on-demand.ts";
import { COURSE_FILE, exercisesIn, filesUnder, hashFile, hashFolder, SHARED_CODE_FOLDER } from "./sources.ts";

/** Lists what compiling wrote, with a digest of each file. */
const CONTENTS_FILE = "contents.json";
/** Lists the files outside the exercises' folders that the last compiled version depended on. */
const OUTSIDE_FILE = "outside-files.json";

/** Everything that the compiled course depends on, but for outside files, which only compiling can name. */
const sourceKey = (folder: string): string =>
  digest([
    ...compilerKey(),
    basename(folder),
    hashFile(join(folder, COURSE_FILE)),
    hashFolder(join(folder, SHARED_CODE_FOLDER)),
    exercisesIn(folder).map((source) => [source.id, source.slug, hashFolder(source.folder)]),
  ]);

/** Undefined if the file is missing or damaged. */
const readJson = <Content>(file: string): Content | undefined =>
  unlessThrown(() => JSON.parse(readFileSync(file, "utf8")));

const contentsOf = (compiled: string): [path: string, hash: string][] =>
  filesUnder(compiled).map((path) => [path, hashFile(join(compiled, path))]);

/** A power cut or a cleaner of caches can leave files empty or missing. */
const isWhole = (compiled: string): boolean =>
  readJson<[string, string][]>(join(compiled, CONTENTS_FILE))?.every(
    ([path, hash]) => hashFile(join(compiled, path)) === hash,
  ) ?? false;

/** A private folder that lasts as long as this process. */
export const temporaryCache = once(() => {
  const folder = mkdtempSync(join(tmpdir(), "bayes-grader-course-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

/** A new folder to compile into: among `versions` in the cache, or for this run alone if the cache is read-only. */
function newDraft(versions: string): string {
  try {
    mkdirSync(versions, { recursive: true, mode: 0o700 });
    removeStale(dirname(versions));
    return mkdtempSync(join(versions, "draft-"));
  } catch {
    return mkdtempSync(join(temporaryCache(), "draft-"));
  }
}

/** Each version of a course has a folder of its own, so that compiling never disturbs a run in progress. */
const versionIn = (versions: string, source: string, outsideFiles: string[]): string =>
  join(versions, sha256(source + outsideFiles.map(hashFile).join()).slice(0, 16));

/** Moves a compiled course from its draft into the cache. */
function keepVersion(folder: string, key: string, draft: string): string {
  const [fresh, versions] = [join(draft, "course"), dirname(draft)];
  const { ownDataFiles, importedFiles = [] } = compiledCourse(folder, fresh);
  const outsideFiles = [...ownDataFiles, ...importedFiles];
  const compiled = versionIn(
    versions,
    key,
    outsideFiles.map((file) => resolve(folder, file)),
  );
  writeFileSync(join(fresh, CONTENTS_FILE), JSON.stringify(contentsOf(fresh)));
  try {
    if (existsSync(compiled) && !isWhole(compiled)) renameSync(compiled, join(draft, "damaged"));
    renameSync(fresh, compiled);
  } catch (error) {
    // Another run may have compiled the same version first.
    if (!isWhole(compiled)) throw error;
  }
  writeFileSync(join(draft, OUTSIDE_FILE), JSON.stringify(outsideFiles));
  renameSync(join(draft, OUTSIDE_FILE), join(versions, OUTSIDE_FILE));
  return compiled;
}

/**
 * Gives `use` the exercises of a course that compile, and the faults of the others.
 * A course with faults is not kept, and its files last only until `use` has finished.
 */
export async function withCourseAsItIs<Result>(
  given: string,
  interpreters: Interpreters,
  use: (course: Course, faults: CourseFault[]) => Promise<Result>,
): Promise<Result> {
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GradeError(
      `There is no course folder ${resolve(given)}. Check the path, or make one with "grade new".`,
    );
  }
  const folder = realpathSync(given);
  const key = sourceKey(folder);
  const versions = join(cacheFolder(), "courses", key);
  markInUse(versions);
  const outsideFiles = readJson<string[]>(join(versions, OUTSIDE_FILE))?.map((file) => resolve(folder, file));
  const known = outsideFiles && versionIn(versions, key, outsideFiles);
  if (known && isWhole(known)) return use(compiledCourse(folder, known), []);

  const draft = newDraft(versions);
  try {
    const { compileSoundExercises } = await courseOnDemand.compiler();
    const faults = await compileSoundExercises(folder, join(draft, "course"), { interpreters, reuses: true });
    const compiled = faults.length > 0 ? join(draft, "course") : keepVersion(folder, key, draft);
    return await use(compiledCourse(folder, compiled), faults);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export const cachedCourse = (folder: string, interpreters: Interpreters): Promise<Course> =>
  withCourseAsItIs(folder, interpreters, async (course, faults) => {
    if (faults.length === 0) return course;
    const others =
      faults.length > 1 ? ` The course has ${faults.length} faults, which "grade verify" lists.` : "";
    throw new FaultyCourse(faults[0].message + others);
  });
