import { delimiter, join } from "node:path";
import type { Installation, InterpreterSearch } from "../../core/language.ts";
import { absolutePaths, filesIn } from "../../core/paths.ts";
import { askInterpreter, installedParts } from "../probes.ts";
import { withToolchain } from "../toolchain.ts";

// It imports only what is loaded already, as the current folder, which may be a student's, is on the path.
const PYTHON_PROBE = `
import os, site, sys
print("<probe>", sys.executable, sys.version.split()[0], sys.prefix, sys.base_prefix,
      getattr(sys, "_base_executable", sys.executable), site.getuserbase(), site.getusersitepackages(),
      *filter(os.path.isabs, sys.path), "</probe>", sep="\\n")`;

async function probe(program: string): Promise<Installation> {
  const PYTHONPATH = absolutePaths(process.env.PYTHONPATH).join(delimiter);
  const [command, version, prefix, basePrefix, baseCommand, userBase, userSite, ...libraries] =
    await askInterpreter(
      program,
      ["-c", PYTHON_PROBE],
      // A version manager chooses by the current folder.
      process.cwd(),
      { PYTHONPATH, PYTHONIOENCODING: "utf-8" },
    );
  const installation = {
    command,
    version,
    runtime: [command, baseCommand, ...installedParts(prefix), ...installedParts(basePrefix)],
    libraries,
    env: {
      ...(PYTHONPATH && { PYTHONPATH }),
      ...(process.env.PYTHONHOME && { PYTHONHOME: process.env.PYTHONHOME }),
      ...(libraries.includes(userSite) ? { PYTHONUSERBASE: userBase } : { PYTHONNOUSERSITE: "1" }),
    },
    settings: [userSite, join(prefix, "pyvenv.cfg"), ...libraries.flatMap((each) => filesIn(each, /\.pth$/))],
  };
  return withToolchain(installation, [prefix, basePrefix]);
}

export const pythonInterpreter: InterpreterSearch = {
  option: { name: "python", help: "the Python to run (default: the active one)" },
  usualProgram: (platform) => (platform === "win32" ? "python" : "python3"),
  otherPrograms: (platform) => (platform === "win32" ? ["py", "python3"] : []),
  probe,
  trial: ["-c", "import math, os, sys; [os.listdir(p) for p in sys.path if os.path.isdir(p)]; print('ok')"],
  libraryVariable: "PYTHONPATH",
  remedy: "Install Python 3.9 or later, or name yours with --python PATH.",
};
