import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findPackageRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : findPackageRoot(dirname(folder));
}

/** The folder of this package, whether the code runs from its source or from the bundle. */
export const packageRoot: string = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that the build writes, such as a driver or the compiled built-in course. */
export const builtFile = (...path: string[]): string => join(packageRoot, "dist", ...path);

/** This package's version, and a digest of its source. */
export const graderBuild = (): { version: string; id: string } =>
  JSON.parse(readFileSync(builtFile("build.json"), "utf8"));

export const wheelName = (): string => `bayes_grader-${graderBuild().version}-py3-none-any.whl`;
