import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { builtFile, packageRoot } from "../../../../core/package-files.ts";
import type { Course } from "../../../../course/course.ts";
import { courseEntries } from "../../../course-copy.ts";
import { copyOf, type Entry, under, zipOf } from "../../../entries.ts";
import { COURSE_FOLDER, EDITION_FOLDER, SETTINGS_FILE, type Settings, VARIANTS_COPY } from "./settings.ts";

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
  /** The student edition, if any task is withheld. */
  edition: Entry[];
  variantsFolder?: string;
  extraSetup?: string;
}

export function autograderZip(request: ZipRequest): Promise<Buffer> {
  const { settings, ownCourse, edition, variantsFolder, extraSetup } = request;
  const script = (from: string, path: string): Entry => ({
    path,
    content: new TextDecoder().decode(readFileSync(from)).replaceAll("\r\n", "\n"),
    isProgram: true,
  });
  return zipOf([
    ...["setup.sh", "run_autograder"].map((name) => script(builtFile("gradescope", name), name)),
    { path: SETTINGS_FILE, content: JSON.stringify(settings, null, 2) },
    ...["package.json", "dist", "exercises"].flatMap((name) =>
      copyOf(join(packageRoot, name), `bayes-grader/${name}`),
    ),
    ...(variantsFolder ? copyOf(variantsFolder, VARIANTS_COPY) : []),
    ...under(EDITION_FOLDER, edition),
    ...(extraSetup ? [script(extraSetup, "extra-setup.sh")] : []),
    ...(ownCourse ? [...under(COURSE_FOLDER, courseEntries(ownCourse)), ...compilerEntries()] : []),
  ]);
}
