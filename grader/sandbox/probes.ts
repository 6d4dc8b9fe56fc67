import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { homeFolder } from "../cache/folder.ts";
import type { CodeLanguage } from "../runner/program.ts";

/** What an interpreter says of itself. */
export interface Installation {
  /** The program itself, past any version manager's shim. */
  command: string;
  version: string;
  /** The files and folders that it needs in order to start. */
  runtime: string[];
  /** The folders that it loads packages from, in order. */
  libraries: string[];
  /** Variables that lead it to those folders without the user's home. */
  env: Record<string, string>;
  /** Files and folders, present or not, whose change could alter any of this. */
  settings: string[];
}

export const absolutePaths = (list = ""): string[] =>
  list.split(delimiter).filter((path) => isAbsolute(path));

export const filesIn = (folder: string, pattern: RegExp): string[] => {
  try {
    return readdirSync(folder).flatMap((name) => (pattern.test(name) ? [join(folder, name)] : []));
  } catch {
    return [];
  }
};

/** The parts of an installation, never its whole prefix, which may be a home or project folder. */
function partsOf(prefix: string): string[] {
  const conda = existsSync(join(prefix, "conda-meta"))
    ? filesIn(prefix, /^(bin|etc|fonts|include|libexec|share|.*-conda-.*)$/)
    : [];
  return [...filesIn(prefix, /^(lib|lib64|pyvenv\.cfg|Python3?|Resources)$/), ...conda];
}

/** The lines that a script prints after a marker, as start-up files may print too. */
async function ask(command: string, args: string[], cwd: string, env: object): Promise<string[]> {
  const running = promisify(execFile)(command, args, {
    cwd,
    env: { ...process.env, ...env },
    timeout: 60_000,
  });
  running.child.stdin?.end();
  const lines = (await running).stdout.split(/\r?\n/);
  if (!lines.includes("<probe>")) throw new Error("It is another kind of program.");
  return lines.slice(lines.indexOf("<probe>") + 1, lines.indexOf("</probe>"));
}

// It imports only what is loaded already, as the current folder, which may be a student's, is on the path.
const PYTHON_PROBE = `
import os, site, sys
print("<probe>", sys.executable, sys.version.split()[0], sys.prefix, sys.base_prefix,
      getattr(sys, "_base_executable", sys.executable), site.getuserbase(), site.getusersitepackages(),
      *filter(os.path.isabs, sys.path), "</probe>", sep="\\n")`;

async function probePython(program: string): Promise<Installation> {
  const PYTHONPATH = absolutePaths(process.env.PYTHONPATH).join(delimiter);
  const [command, version, prefix, basePrefix, baseCommand, userBase, userSite, ...libraries] = await ask(
    program,
    ["-c", PYTHON_PROBE],
    // A version manager chooses by the current folder.
    process.cwd(),
    { PYTHONPATH, PYTHONIOENCODING: "utf-8" },
  );
  return {
    command,
    version,
    runtime: [command, baseCommand, ...partsOf(prefix), ...partsOf(basePrefix)],
    libraries,
    env: {
      ...(PYTHONPATH && { PYTHONPATH }),
      ...(process.env.PYTHONHOME && { PYTHONHOME: process.env.PYTHONHOME }),
      ...(libraries.includes(userSite) ? { PYTHONUSERBASE: userBase } : { PYTHONNOUSERSITE: "1" }),
    },
    settings: [userSite, join(prefix, "pyvenv.cfg"), ...libraries.flatMap((each) => filesIn(each, /\.pth$/))],
  };
}

const R_PROBE =
  "writeLines(c('', '<probe>', R.version.string, R.home(), R.home('share'), " +
  "path.expand(Sys.getenv('R_LIBS_USER')), .libPaths(), '</probe>'))";

async function probeR(program: string): Promise<Installation> {
  // R runs the .Rprofile of the folder that it starts in, so that must not be a student's.
  const home = existsSync(homeFolder()) ? homeFolder() : "/";
  const [version, rHome, share, userLibraries, ...libraries] = await ask(program, ["-e", R_PROBE], home, {});
  const own = join(rHome, "bin", "Rscript");
  const command = existsSync(own) ? own : program;
  const siteFiles = filesIn(join(rHome, "etc"), /^(Renviron|Rprofile)/);
  return {
    command,
    version,
    runtime: [command, rHome, share, ...partsOf(dirname(dirname(rHome)))],
    libraries,
    env: { R_LIBS: libraries.join(delimiter) },
    settings: [
      ...absolutePaths(userLibraries),
      join(home, ".Renviron"),
      join(home, ".Rprofile"),
      ...siteFiles,
    ],
  };
}

async function probeNode(program: string): Promise<Installation> {
  const script = "['<probe>', process.execPath, process.version, '</probe>'].join('\\n')";
  const [command, version] =
    program === process.execPath
      ? [realpathSync(program), process.version]
      : await ask(program, ["-p", script], process.cwd(), {});
  // The official builds are one file. Others keep shared libraries beside it.
  const lib = join(dirname(dirname(command)), "lib");
  const runtime = filesIn(lib, /\.(so|dylib)\b/).length > 0 ? [command, lib] : [command];
  return { command, version, runtime, libraries: [], env: {}, settings: [] };
}

export const PROBES: Record<CodeLanguage, (program: string) => Promise<Installation>> = {
  python: probePython,
  r: probeR,
  javascript: probeNode,
};
