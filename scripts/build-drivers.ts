import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { builtFile, packageRoot } from "../grader/package-files.ts";

const source = (...path: string[]): string => join(packageRoot, "grader", "drivers", ...path);

/** Writes each language's driver to a folder of its own under dist/drivers. */
export async function buildDrivers(): Promise<void> {
  const copy = (language: string) =>
    cp(source(language), builtFile("drivers", language), {
      recursive: true,
      filter: (path) => !/__pycache__|_cache$/.test(path),
    });
  await Promise.all([
    copy("python"),
    copy("r"),
    build({
      entryPoints: [source("javascript", "driver.ts"), source("javascript", "session.ts")],
      outdir: builtFile("drivers", "javascript"),
      outExtension: { ".js": ".cjs" },
      bundle: true,
      platform: "node",
      format: "cjs",
      target: "node20",
      // Sucrase's ES build bundles to half the size, which every JavaScript submission has to parse.
      mainFields: ["module", "main"],
      minify: true,
      logLevel: "warning",
    }),
  ]);
}
