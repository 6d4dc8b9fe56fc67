import { readdirSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { keep, recall } from "../../core/cache/entries.ts";
import { homeFolder } from "../../core/cache/folder.ts";
import { MissingInterpreter, messageOf } from "../../core/errors.ts";
import { digest } from "../../core/hash.ts";
import type { Installation, Interpreter, Language } from "../../core/language.ts";
import { absolutePaths, ancestry, isInside } from "../../core/paths.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import { findProgram } from "./host.ts";

interface Remembered {
  installation: Installation;
  watched: string[];
  stamp: string;
}

/** Raised when a probe learns more, so that what an earlier version remembered is not used. */
const RECORD_VERSION = 2;

/** The variables that can change which interpreter a name means, or where it finds packages. */
const STEERING = /^(PATH|HOME|LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX|CMDSTAN|PYTHON.*|PYENV_.*|R_.*)$/i;

function stampOf(path: string): unknown[] | null {
  try {
    const { size, mtimeMs } = statSync(path);
    return [realpathSync.native(path), size, mtimeMs];
  } catch {
    return null;
  }
}

const pyenvRoot = (program: string): string | undefined => {
  const root = dirname(dirname(program));
  return basename(dirname(program)) === "shims" && stampOf(join(root, "libexec", "pyenv")) ? root : undefined;
};

/** All that decides what `program` starts, or undefined for a wrapper whose rules are unknown. */
function choosers(program: string, command: string): string[] | undefined {
  const root = pyenvRoot(program);
  if (!root) return digest(contentStamp(program)) === digest(contentStamp(command)) ? [program] : undefined;
  return [
    join(root, "version"),
    join(root, "versions"),
    ...ancestry(process.env.PYENV_DIR ?? process.cwd()).map((folder) => join(folder, ".python-version")),
    ...ancestry(process.cwd()).map((folder) => join(folder, ".python-version")),
    ...absolutePaths(process.env.PATH).map((folder) => join(folder, basename(program))),
  ];
}

/** Equal for links to one file, and for its installed copies, such as /usr/bin/Rscript and R's own. */
const contentStamp = (path: string): unknown => stampOf(path)?.slice(1) ?? path;

/** Packages that are links to a store elsewhere, as renv and uv can install them. */
function linkedPackages(library: string): string[] {
  const entries = unlessThrown(() => readdirSync(library, { withFileTypes: true })) ?? [];
  return entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => join(library, name));
}

async function inspect(language: Language, program: string): Promise<Installation> {
  if (program === process.execPath) return language.interpreter.probe(program);
  const { steeredBy } = language.interpreter;
  const steering = Object.entries(process.env).filter(
    ([name]) => STEERING.test(name) || steeredBy?.test(name),
  );
  const key = [
    "installation",
    RECORD_VERSION,
    language.name,
    program,
    steering.sort(),
    pyenvRoot(program) && process.cwd(),
  ];
  const known = recall<Remembered>(key);
  if (known && known.stamp === digest(known.watched.map(stampOf))) return known.installation;

  const installation = await language.interpreter.probe(program);
  const { command, libraries, runtime, settings } = installation;
  runtime.push(...libraries.flatMap(linkedPackages));
  const deciding = choosers(program, command);
  if (deciding) {
    const watched = [...deciding, command, ...libraries, ...settings];
    await keep(key, { installation, watched, stamp: digest(watched.map(stampOf)) } satisfies Remembered);
  }
  return installation;
}

/** A search path may name a folder of the user's own work, which is no place to show a submission. */
const isPersonal = (folder: string): boolean =>
  [homeFolder(), tmpdir(), process.cwd()].some((own) => isInside(folder, own));

async function interpreterAt(language: Language, name: string): Promise<Interpreter> {
  const program = findProgram(name);
  if (!program)
    throw new MissingInterpreter(`Cannot find the program ${name}. ${language.interpreter.remedy}`);
  const found = await inspect(language, program).catch((error) => {
    const reason = (error.stderr ?? messageOf(error)).trim().split("\n")[0] || "It failed without a message.";
    throw new MissingInterpreter(
      `Cannot use ${program}: ${reason.replace(/\.?$/, ".")} ${language.interpreter.remedy}`,
    );
  });
  const libraries = found.libraries.filter((folder) => !isPersonal(folder));
  const shared = absolutePaths(process.env.LD_LIBRARY_PATH).filter((folder) => !isPersonal(folder));
  return {
    ...found,
    language,
    libraries,
    runtime: [...found.runtime, ...shared],
    env: { ...found.env, ...(shared.length > 0 && { LD_LIBRARY_PATH: shared.join(":") }) },
    fingerprint: digest([found.command, found.version, [found.command, ...libraries].map(stampOf)]),
  };
}

/** Finds what a path or a name on PATH runs, and what that needs. Throws `GradeError` if it cannot. */
export async function findInterpreter(
  language: Language,
  name: string,
  platform: NodeJS.Platform = process.platform,
): Promise<Interpreter> {
  try {
    return await interpreterAt(language, name);
  } catch (error) {
    const { usualProgram, otherPrograms } = language.interpreter;
    for (const other of (name === usualProgram(platform) && otherPrograms?.(platform)) || []) {
      const found = await interpreterAt(language, other).catch(() => undefined);
      if (found) return found;
    }
    throw error;
  }
}
