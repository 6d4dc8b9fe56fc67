import { basename, delimiter, dirname, join } from "node:path";
import type { Installation, InterpreterSearch } from "../../core/language.ts";
import { filesIn } from "../../core/paths.ts";
import { askInterpreter, installedParts } from "../probes.ts";

export const PLAIN_START = ["--startup-file=no", "--history-file=no", "--color=no"];

const PROBE = `for line in ("", "<probe>", string(VERSION), joinpath(Sys.BINDIR, Base.julia_exename()),
  DEPOT_PATH..., "", Base.load_path()..., "</probe>") println(line) end`;

/** A depot also holds the user's history, start-up file and tokens for package servers. */
const PACKAGE_FOLDERS = ["packages", "compiled", "artifacts"];
const PROJECT_FILE = /^(?:(?:Julia)?(?:Project|Manifest[\w.-]*)|LocalPreferences)\.toml$/;

/** An entry of the load path is a folder of packages, or a project, whose folder may hold the user's own work. */
const partsOf = (entry: string): string[] =>
  PROJECT_FILE.test(basename(entry)) ? filesIn(dirname(entry), PROJECT_FILE) : [entry];

async function probe(program: string): Promise<Installation> {
  const args = [...PLAIN_START, "--compile=min", "-e", PROBE];
  const [version, command, ...paths] = await askInterpreter(program, args, process.cwd(), {});
  const [depots, loadPath] = [paths.slice(0, paths.indexOf("")), paths.slice(paths.indexOf("") + 1)];
  const prefix = dirname(dirname(command));
  const own = [command, join(prefix, "libexec", "julia"), join(prefix, "share", "julia")];
  return {
    command,
    version: `Julia ${version}`,
    runtime: [...own, ...installedParts(prefix)],
    libraries: [
      ...loadPath.flatMap(partsOf),
      ...depots.flatMap((depot) => PACKAGE_FOLDERS.map((folder) => join(depot, folder))),
    ],
    env: { JULIA_DEPOT_PATH: depots.join(delimiter), JULIA_LOAD_PATH: loadPath.join(delimiter) },
    settings: [...loadPath, ...depots.map((depot) => join(depot, "environments"))],
  };
}

export const juliaInterpreter: InterpreterSearch = {
  option: { name: "julia", help: "the Julia to run (default: the one on PATH)" },
  usualProgram: () => "julia",
  probe,
  trial: [...PLAIN_START, "-e", 'import Random; print("ok")'],
  libraryVariable: "JULIA_LOAD_PATH",
  steeredBy: /^JULIA/,
  isUncommon: true,
  remedy: "Install Julia 1.12 or later, with julia on PATH.",
};
