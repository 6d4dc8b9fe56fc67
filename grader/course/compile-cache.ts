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
import { basename, dirname, join, resolve } from "node:path";
import { cacheFolder, markInUse, removeStale } from "../core/cache/folder.ts";
import { FaultyCourse, GradeError } from "../core/errors.ts";
import { sha256 } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import { graderBuild, packageRoot } from "../core/package-files.ts";
import type { Course } from "./course.ts";
import { compiledCourse } from "./load.ts";
import { courseOnDemand } from "./on-demand.ts";
import { COURSE_FILE, findExercises, hashFolder, SHARED_CODE_FOLDER } from "./sources.ts";

const hashFile = (path: string): string => (existsSync(path) ? sha256(readFileSync(path)) : "");

/** Everything that the compiled course depends on, but for replaced data, which only course.yaml can name. */
const sourceKey = (folder: string): string =>
  sha256(
    JSON.stringify([
      packageRoot,
      graderBuild().id,
      basename(folder),
      hashFile(join(folder, COURSE_FILE)),
      hashFolder(join(folder, SHARED_CODE_FOLDER)),
      findExercises(folder).map((source) => [source.id, source.slug, hashFolder(source.folder)]),
    ]),
  );

/** Each version of a course has a folder of its own, so that compiling never disturbs a run in progress. */
export async function cachedCourse(given: string, interpreters: Interpreters): Promise<Course> {
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GradeError(
      `There is no course folder ${resolve(given)}. Check the path, or make one with "grade new".`,
    );
  }
  const folder = realpathSync(given);
  const versions = join(cacheFolder(), "courses", sourceKey(folder).slice(0, 32));
  const dataList = join(versions, "data-files.json");
  const versionFor = (dataFiles: string[]): string =>
    join(versions, sha256(dataFiles.map((file) => hashFile(resolve(folder, file))).join()).slice(0, 16));

  markInUse(versions);
  const known = existsSync(dataList) && versionFor(JSON.parse(readFileSync(dataList, "utf8")));
  if (known && existsSync(known)) return compiledCourse(folder, known);

  mkdirSync(versions, { recursive: true, mode: 0o700 });
  removeStale(dirname(versions));
  const draft = mkdtempSync(join(versions, "draft-"));
  try {
    await (await courseOnDemand.compiler()).compileCourse(folder, join(draft, "course"), { interpreters });
    const { ownDataFiles } = compiledCourse(folder, join(draft, "course"));
    const compiled = versionFor(ownDataFiles);
    try {
      renameSync(join(draft, "course"), compiled);
    } catch (error) {
      // Another run may have compiled the same version first.
      if (!existsSync(compiled)) throw error;
    }
    writeFileSync(join(draft, "list"), JSON.stringify(ownDataFiles));
    renameSync(join(draft, "list"), dataList);
    return compiledCourse(folder, compiled);
  } catch (error) {
    throw error instanceof GradeError ? new FaultyCourse(error.message) : error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
