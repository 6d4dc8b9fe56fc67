import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, posix, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { stringify } from "yaml";
import yazl from "yazl";
import { CourseFile } from "../../../../../schemas/course.ts";
import { builtFile, packageRoot } from "../../../../core/package-files.ts";
import type { Course } from "../../../../course/course.ts";
import { readYaml } from "../../../../course/read-yaml.ts";
import {
  COURSE_FILE,
  findExercises,
  isCourseContent,
  SHARED_CODE_FOLDER,
} from "../../../../course/sources.ts";
import { COURSE_FOLDER, SETTINGS_FILE, type Settings } from "./settings.ts";

type Entry = { path: string; content: Buffer | string; isProgram?: boolean };

/** A file, or all that a folder holds, under a new name. */
function copyOf(from: string, path: string): Entry[] {
  const stats = statSync(from);
  if (!stats.isDirectory())
    return [{ path, content: readFileSync(from), isProgram: (stats.mode & 0o100) > 0 }];
  return readdirSync(from)
    .filter(isCourseContent)
    .flatMap((name) => copyOf(join(from, name), posix.join(path, name)));
}

/** course.yaml may name data anywhere on this machine, so the zip's copy names copies. */
function courseFileEntries(folder: string): Entry[] {
  if (!existsSync(join(folder, COURSE_FILE))) return [];
  const { content } = readYaml(join(folder, COURSE_FILE), CourseFile);
  const entries: Entry[] = [];
  for (const { data = {} } of content.built_in ?? []) {
    for (const [name, path] of Object.entries(data)) {
      data[name] = `data/${entries.length}-${basename(path)}`;
      entries.push(...copyOf(resolve(folder, path), `${COURSE_FOLDER}/${data[name]}`));
    }
  }
  return [...entries, { path: `${COURSE_FOLDER}/${COURSE_FILE}`, content: stringify(content) }];
}

/** Only what the course is made of: its folder may also hold students' work and marks. */
function courseEntries(folder: string): Entry[] {
  const sharedCode = join(folder, SHARED_CODE_FOLDER);
  return [
    ...courseFileEntries(folder),
    ...(existsSync(sharedCode) ? copyOf(sharedCode, `${COURSE_FOLDER}/${SHARED_CODE_FOLDER}`) : []),
    ...findExercises(folder).flatMap((source) => copyOf(source.folder, exercisePath(folder, source.folder))),
  ];
}

/** Exercises keep their depth, as their code imports the shared code by a relative path. */
const exercisePath = (course: string, exercise: string): string =>
  posix.join(COURSE_FOLDER, dirname(exercise) === course ? "" : "exercises", basename(exercise));

/** Elsewhere than on Linux, this machine's esbuild is of no use to Gradescope, and setup.sh fetches one. */
function compilerEntries(): Entry[] {
  if (process.platform !== "linux") return [];
  const compiler = createRequire(import.meta.url).resolve("esbuild/package.json");
  const program = `@esbuild/linux-${process.arch}`;
  return [
    ...copyOf(join(dirname(compiler), "lib"), "node_modules/esbuild/lib"),
    ...copyOf(compiler, "node_modules/esbuild/package.json"),
    ...copyOf(dirname(createRequire(compiler).resolve(`${program}/package.json`)), `node_modules/${program}`),
  ];
}

export interface ZipRequest {
  settings: Settings;
  /** Unless it is the built-in one, which the package holds. */
  ownCourse?: Course;
  extraSetup?: string;
}

export function autograderZip({ settings, ownCourse, extraSetup }: ZipRequest): Promise<Buffer> {
  const script = (from: string, path: string): Entry => ({
    path,
    content: new TextDecoder().decode(readFileSync(from)).replaceAll("\r\n", "\n"),
    isProgram: true,
  });
  const entries: Entry[] = [
    ...["setup.sh", "run_autograder"].map((name) => script(builtFile("gradescope", name), name)),
    { path: SETTINGS_FILE, content: JSON.stringify(settings, null, 2) },
    ...["package.json", "dist", "exercises"].flatMap((name) =>
      copyOf(join(packageRoot, name), `bayes-grader/${name}`),
    ),
    ...(extraSetup ? [script(extraSetup, "extra-setup.sh")] : []),
    ...(ownCourse ? [...courseEntries(ownCourse.sourceFolder), ...compilerEntries()] : []),
  ];
  const zip = new yazl.ZipFile();
  for (const { path, content, isProgram } of entries)
    zip.addBuffer(Buffer.from(content), path, { mode: isProgram ? 0o100755 : 0o100644 });
  zip.end();
  return buffer(zip.outputStream);
}
