import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { homeFolder } from "../../core/cache/folder.ts";
import type { Installation, InterpreterSearch } from "../../core/language.ts";
import { absolutePaths, filesIn, newestFirst } from "../../core/paths.ts";
import { askInterpreter, installedParts } from "../probes.ts";
import { withToolchain } from "../toolchain.ts";

const R_PROBE =
  "writeLines(c('', '<probe>', R.version.string, R.home(), R.home('share'), " +
  "path.expand(Sys.getenv('R_LIBS_USER')), .libPaths(), '</probe>'))";

async function probe(program: string): Promise<Installation> {
  // R runs the .Rprofile of the folder that it starts in, so that must not be a student's.
  const home = existsSync(homeFolder()) ? homeFolder() : "/";
  const [version, rHome, share, userLibraries, ...libraries] = await askInterpreter(
    program,
    ["-e", R_PROBE],
    home,
    {},
  );
  const own = join(rHome, "bin", "Rscript");
  const command = existsSync(own) ? own : program;
  const siteFiles = filesIn(join(rHome, "etc"), /^(Renviron|Rprofile)/);
  const prefix = dirname(dirname(rHome));
  const installation = {
    command,
    version,
    runtime: [command, rHome, share, ...installedParts(prefix)],
    libraries,
    env: { R_LIBS: libraries.join(delimiter) },
    settings: [
      ...absolutePaths(userLibraries),
      join(home, ".Renviron"),
      join(home, ".Rprofile"),
      ...siteFiles,
    ],
  };
  return withToolchain(installation, [prefix]);
}

/** R's installers for Windows and macOS do not always put it on PATH. The newest comes first. */
function installedCopies(platform: NodeJS.Platform): string[] {
  if (platform === "darwin") return ["/Library/Frameworks/R.framework/Resources/bin/Rscript"];
  const { ProgramFiles, LOCALAPPDATA } = platform === "win32" ? process.env : ({} as NodeJS.ProcessEnv);
  return [ProgramFiles, LOCALAPPDATA && join(LOCALAPPDATA, "Programs")]
    .flatMap((folder) => (folder ? filesIn(join(folder, "R"), /^R-\d/) : []))
    .sort(newestFirst)
    .map((home) => join(home, "bin", "Rscript.exe"));
}

export const rInterpreter: InterpreterSearch = {
  option: { name: "rscript", help: "the Rscript to run (default: the one on PATH)" },
  usualProgram: () => "Rscript",
  otherPrograms: installedCopies,
  probe,
  trial: ["--vanilla", "-e", "invisible(stats::qnorm(0.5)); cat('ok')"],
  libraryVariable: "R_LIBS",
  remedy: "Install R 4.0 or later, with Rscript on PATH.",
};
