import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import type { Language } from "../grader/core/language.ts";
import { builtFile, packageRoot } from "../grader/core/package-files.ts";
import { LANGUAGES } from "../grader/languages/registry.ts";

async function buildLanguage({ name, isBundled }: Language): Promise<void> {
  const source = (...path: string[]): string => join(packageRoot, "grader", "languages", name, ...path);
  const outdir = builtFile("drivers", name);
  await cp(source("template"), builtFile("template"), { recursive: true });
  if (!isBundled)
    return cp(source("driver"), outdir, {
      recursive: true,
      filter: (path) => !/__pycache__|_cache$/.test(path),
    });
  await build({
    entryPoints: [source("driver", "driver.ts"), source("driver", "session.ts")],
    outdir,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    // Sucrase's ES build bundles to half the size, which every JavaScript submission has to parse.
    mainFields: ["module", "main"],
    minify: true,
    logLevel: "warning",
  });
}

/** Writes each language's driver to a folder of its own under dist/drivers, and its files for `grade new`. */
export const buildLanguages = (): Promise<unknown> => Promise.all(LANGUAGES.map(buildLanguage));
