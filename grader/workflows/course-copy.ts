/** A course's source, fit to be compiled elsewhere. */

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { stringify } from "yaml";
import { CourseFile } from "../../schemas/course.ts";
import type { Course } from "../course/course.ts";
import { readYaml } from "../course/read-yaml.ts";
import { COURSE_FILE, findExercises, SHARED_CODE_FOLDER } from "../course/sources.ts";
import { copyOf, type Entry } from "./entries.ts";

/** What course.yaml says. A course without one is named after its folder. */
export function settingsOf({ sourceFolder, title }: Course): CourseFile {
  const file = join(sourceFolder, COURSE_FILE);
  return existsSync(file) ? readYaml(file, CourseFile).content : { title };
}

/** course.yaml may name data anywhere on this machine, so its copy names copies. */
function courseFileEntries(course: Course): Entry[] {
  const settings = settingsOf(course);
  const entries: Entry[] = [];
  for (const { data = {} } of settings.built_in ?? []) {
    for (const [name, path] of Object.entries(data)) {
      data[name] = `data/${entries.length}-${basename(path)}`;
      entries.push(...copyOf(resolve(course.sourceFolder, path), data[name]));
    }
  }
  const file = join(course.sourceFolder, COURSE_FILE);
  const content = entries.length === 0 && existsSync(file) ? readFileSync(file) : stringify(settings);
  return [...entries, { path: COURSE_FILE, content }];
}

/** Only what the course is made of: its folder may also hold students' work and marks. */
export function courseEntries(course: Course): Entry[] {
  const folder = course.sourceFolder;
  const sharedCode = join(folder, SHARED_CODE_FOLDER);
  // Exercises keep their depth, as their code imports the shared code by a relative path.
  const pathOf = (exercise: string) =>
    posix.join(dirname(exercise) === folder ? "" : "exercises", basename(exercise));
  return [
    ...courseFileEntries(course),
    ...(existsSync(sharedCode) ? copyOf(sharedCode, SHARED_CODE_FOLDER) : []),
    ...findExercises(folder).flatMap((source) => copyOf(source.folder, pathOf(source.folder))),
  ];
}
