import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { isInside } from "../core/paths.ts";
import { CODE_FILE } from "./author-programs.ts";
import type { Draft } from "./draft.ts";
import { type CourseFault, Faults, faultsIn } from "./faults.ts";

/** Bundled CommonJS libraries call require() for Node's own modules. */
export const REQUIRE_BANNER = {
  js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
};

export interface BundleOptions {
  /** Resolves `bayes-grader/reference` and `bayes-grader/authoring`. */
  libraries: Plugin;
  /** Code may import from here and from its own folder. Only those are watched for changes. */
  sharedCodeFolder: string;
}

function courseFiles(drafts: Draft[], sharedCodeFolder: string): Plugin {
  return {
    name: "course-files",
    setup(plugin) {
      plugin.onResolve({ filter: /^exercise:/ }, ({ path }) => ({
        path: path.slice("exercise:".length),
        namespace: "exercise",
      }));
      plugin.onLoad({ filter: /./, namespace: "exercise" }, ({ path }) => {
        const { source, bundled } = drafts[Number(path)];
        const exports = bundled.map(([role, file]) => `export * as ${role} from "./${file}";`);
        return { contents: exports.join("\n"), resolveDir: source.folder };
      });
      plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const draft = drafts.find(({ source }) => isInside(source.folder, resolveDir));
        if (!draft && !isInside(sharedCodeFolder, resolveDir)) return undefined;
        const target = resolve(resolveDir, path);
        const dataFile = draft?.data[relative(draft.source.folder, target)];
        if (dataFile) return { path: dataFile, namespace: "data" };
        if (isInside(sharedCodeFolder, target) || (draft && isInside(draft.source.folder, target)))
          return undefined;
        return { errors: [{ text: `Move ${path} into this exercise's folder, or the course's lib folder` }] };
      });
      plugin.onLoad({ filter: /./, namespace: "data" }, ({ path }) => ({
        contents: readFileSync(path),
        loader: "text",
      }));
    },
  };
}

async function bundleTogether(
  drafts: Draft[],
  out: string,
  { libraries, sharedCodeFolder }: BundleOptions,
): Promise<void> {
  if (drafts.length === 0) return;
  try {
    await build({
      entryPoints: drafts.map(({ source }, index) => ({
        in: `exercise:${index}`,
        out: join(source.id, CODE_FILE.replace(/\.mjs$/, "")),
      })),
      absWorkingDir: out,
      outdir: out,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      platform: "node",
      format: "esm",
      target: "node20",
      minify: true,
      banner: REQUIRE_BANNER,
      tsconfigRaw: {},
      plugins: [libraries, courseFiles(drafts, sharedCodeFolder)],
      logLevel: "silent",
    });
  } catch (error) {
    const { errors = [] } = error as BuildFailure;
    const messages = errors.flatMap(({ location, text }) =>
      location ? `${resolve(out, location.file)}:${location.line}: ${text}.` : [],
    );
    throw messages.length > 0 ? new Faults(messages) : error;
  }
}

/**
 * Bundles each exercise's TypeScript into one file that needs no node_modules. One pass parses the libraries once.
 * If that fails, a pass for each exercise shows whose the faults are.
 */
export async function bundleExercises(
  all: Draft[],
  out: string,
  options: BundleOptions,
): Promise<CourseFault[]> {
  const faultsOf = (drafts: Draft[]): Promise<string[]> =>
    bundleTogether(drafts, out, options).then(() => [], faultsIn);
  const drafts = all.filter(({ bundled }) => bundled.length > 0);
  if ((await faultsOf(drafts)).length === 0) return [];
  const faults: CourseFault[] = [];
  for (const draft of drafts)
    faults.push(...(await faultsOf([draft])).map((message) => ({ exercise: draft.source.id, message })));
  return faults;
}
