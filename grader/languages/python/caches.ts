import { execFile } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { cacheFolder, homeFolder } from "../../core/cache/folder.ts";
import type { Interpreter } from "../../core/language.ts";
import { type LaunchRequest, MATPLOTLIB_FOLDER, type StagedFile } from "../../core/launcher.ts";
import { remember } from "../../core/memo.ts";
import { filesIn } from "../../core/paths.ts";

const SOURCE = /\.py$/i;
const PLOTTING = ["matplotlib", "pylab", "seaborn", "arviz", ".plot"];

const PYMC = ["pymc", "bambi"];
/** Each takes about 100 KB. */
const MOST_PYTENSOR_MODULES = 400;

const mentionsAny = (code: string, files: StagedFile[], words: string[]): boolean =>
  words.some((word) => code.includes(word)) ||
  files.some(({ from, to }) => {
    const source = SOURCE.test(to) ? readFileSync(from) : "";
    return words.some((word) => source.includes(word));
  });

const isInstalled = ({ libraries }: Interpreter, name: string): boolean =>
  libraries.some((library) => existsSync(join(library, name)));

/** What PyMC has lately compiled for this user, without which a fit takes 10 s longer than it does for them. */
function pytensorCache(): StagedFile[] {
  const modules = filesIn(join(homeFolder(), ".pytensor"), /^compiledir_/)
    .flatMap((folder) => filesIn(folder, /^tmp|_ext$/))
    .map((path) => ({ path, made: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.made - a.made);
  return modules
    .slice(0, MOST_PYTENSOR_MODULES)
    .flatMap(({ path }) => filesIn(path, /\.(?:so|pyd|pkl|py)$/))
    .map((from) => ({ from, to: relative(homeFolder(), from) }));
}

/** Imports a module outside the sandbox, for the caches that this writes. A failure costs only time. */
async function importOutside(
  { command, env }: Interpreter,
  module: string,
  extra: object = {},
): Promise<void> {
  const options = { cwd: dirname(command), env: { ...process.env, ...env, ...extra }, timeout: 120_000 };
  await promisify(execFile)(command, ["-c", `import ${module}`], options).catch(() => {});
}

/** Matplotlib's list of fonts, made once, as it takes seconds to make in each new home folder. */
async function fontCache(interpreter: Interpreter): Promise<StagedFile[]> {
  const folder = join(cacheFolder(), "matplotlib", interpreter.fingerprint);
  const lists = (): string[] => filesIn(folder, /^fontlist.*\.json$/);
  if (lists().length === 0) {
    // With that home folder it lists none of the user's own fonts, which a submission could not read.
    const env = { MPLCONFIGDIR: folder, HOME: folder, XDG_DATA_HOME: folder };
    await importOutside(interpreter, "matplotlib.font_manager", env);
  }
  return lists().map((from) => ({ from, to: `${MATPLOTLIB_FOLDER}/${basename(from)}` }));
}

/** uv installs no bytecode and a submission cannot write any, so every run would compile SciPy again. */
async function compileSciPy(interpreter: Interpreter): Promise<void> {
  const stats = interpreter.libraries.map((library) => join(library, "scipy", "stats")).find(existsSync);
  if (!stats || existsSync(join(stats, "__pycache__"))) return;
  const isOwn = statSync(stats).uid === (process.getuid?.() ?? 0);
  const declined = process.env.PYTHONDONTWRITEBYTECODE || process.env.PYTHONPYCACHEPREFIX;
  if (isOwn && !declined) await importOutside(interpreter, "scipy.stats");
}

const [compilations, fontLists] = [
  new Map<string, Promise<void>>(),
  new Map<string, Promise<StagedFile[]>>(),
];

export async function pythonHomeFiles(
  interpreter: Interpreter,
  { files, code = "" }: LaunchRequest,
  isOwnWork: boolean,
): Promise<StagedFile[]> {
  const { fingerprint } = interpreter;
  await remember(compilations, fingerprint, () => compileSciPy(interpreter));
  const uses = (name: string, words: string[]): boolean =>
    isInstalled(interpreter, name) && mentionsAny(code, files, words);
  return [
    ...(uses("matplotlib", [...PLOTTING, ...PYMC])
      ? await remember(fontLists, fingerprint, () => fontCache(interpreter))
      : []),
    ...(isOwnWork && uses("pytensor", PYMC) ? pytensorCache() : []),
  ];
}
