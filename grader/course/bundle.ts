import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type BuildFailure, build, type OnLoadResult, type Plugin } from "esbuild";
import { isInside } from "../core/paths.ts";
import { CODE_FILE } from "./author-programs.ts";
import type { Draft } from "./draft.ts";
import { type CourseFault, Faults, faultsIn } from "./faults.ts";
import { VARIANT_FILE } from "./variants/variant.ts";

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

const VARIANT_MODULE = "course:variant";
/** Supplies the global `given`. Each variant has a copy of the bundle, which reads the file beside it. */
const VARIANT_SOURCE = `import { readFileSync } from "node:fs";
const read = () => JSON.parse(readFileSync(new URL("${VARIANT_FILE}", import.meta.url), "utf8"));
export const given = /* @__PURE__ */ (() => read().given)();
export const __variantFile = (name) => read().files[name];`;

/** A data file as a module. In an exercise with variants, a variant's text takes its place. */
function dataModule(path: string, variedName?: string): OnLoadResult {
  if (variedName === undefined) return { contents: readFileSync(path), loader: "text" };
  const name = JSON.stringify(variedName);
  const text = JSON.stringify(new TextDecoder().decode(readFileSync(path)));
  return { contents: `export default __variantFile(${name}) ?? ${text};`, loader: "js" };
}

function courseFiles(drafts: Draft[], sharedCodeFolder: string): Plugin {
  return {
    name: "course-files",
    setup(plugin) {
      plugin.onResolve({ filter: new RegExp(`^${VARIANT_MODULE}$`) }, ({ path }) => ({
        path,
        namespace: "variant",
        sideEffects: false,
      }));
      plugin.onLoad({ filter: /./, namespace: "variant" }, () => ({ contents: VARIANT_SOURCE }));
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
        const pluginData = draft?.variantFile && relative(draft.source.folder, target);
        if (dataFile) return { path: dataFile, namespace: "data", pluginData };
        if (isInside(sharedCodeFolder, target) || (draft && isInside(draft.source.folder, target)))
          return undefined;
        return { errors: [{ text: `Move ${path} into this exercise's folder, or the course's lib folder` }] };
      });
      plugin.onLoad({ filter: /./, namespace: "data" }, ({ path, pluginData }) =>
        dataModule(path, pluginData),
      );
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
      inject: [VARIANT_MODULE],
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
