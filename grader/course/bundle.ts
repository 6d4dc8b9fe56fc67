import { extname, join, relative, resolve, sep } from "node:path";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { GradeError } from "../errors.ts";

/** Bundled CommonJS libraries call require() for Node's own modules. */
export const REQUIRE_BANNER = {
  js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
};

export interface BundleRequest {
  folder: string;
  /** The file behind each export of the bundle: `solution`, `mistakes` and `checks`. */
  modules: Record<string, string>;
  /** Where each data file really is, by its name. Code imports it as text. */
  data: Record<string, string>;
  /** The folders that the code may import from. Only those are watched for changes. */
  allowedFolders: string[];
  /** Resolves `bayes-grader/reference` and `bayes-grader/authoring`. */
  libraries: Plugin;
  outfile: string;
}

function courseFiles({ folder, data, allowedFolders }: BundleRequest): Plugin {
  const isAllowed = (path: string): boolean =>
    allowedFolders.some((allowed) => `${path}${sep}`.startsWith(allowed + sep));
  return {
    name: "course-files",
    setup(plugin) {
      plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        if (!isAllowed(resolveDir)) return undefined;
        const target = resolve(resolveDir, path);
        const dataFile = data[relative(folder, target)];
        if (dataFile) return { path: dataFile };
        if (isAllowed(target)) return undefined;
        return { errors: [{ text: `Move ${path} into this exercise's folder, or the course's lib folder` }] };
      });
    },
  };
}

/** Bundles an exercise's TypeScript into one file that needs no node_modules. */
export async function bundleExercise(request: BundleRequest): Promise<void> {
  const { folder, modules, data, libraries, outfile } = request;
  const contents = Object.entries(modules).map(([role, file]) => `export * as ${role} from "./${file}";`);
  try {
    await build({
      stdin: { contents: contents.join("\n"), resolveDir: folder },
      absWorkingDir: folder,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      target: "node20",
      minify: true,
      banner: REQUIRE_BANNER,
      tsconfigRaw: {},
      loader: Object.fromEntries(Object.values(data).map((file) => [extname(file), "text"])),
      plugins: [libraries, courseFiles(request)],
      logLevel: "silent",
    });
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first?.location) throw error;
    throw new GradeError(`${join(folder, first.location.file)}:${first.location.line}: ${first.text}.`);
  }
}
