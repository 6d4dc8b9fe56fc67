import { graderBuild, packageRoot } from "../core/package-files.ts";
import { LANGUAGES } from "../languages/registry.ts";

/** What the compiled form of any course depends on: this package, and where interpreters look for libraries. */
export const compilerKey = (): unknown[] => [
  packageRoot,
  graderBuild().id,
  LANGUAGES.map(({ interpreter }) => process.env[interpreter.libraryVariable ?? ""]),
];
