import { join } from "node:path";
import { build } from "esbuild";
import { builtFile, packageRoot } from "../grader/core/package-files.ts";

const source = (name: string): string => join(packageRoot, "grader/workflows/class/review/page", name);

/** Writes dist/review: the script and style that `grade review` sends to the browser. */
export async function buildReviewPage(): Promise<void> {
  await build({
    entryPoints: [source("main.tsx"), source("style.css")],
    outdir: builtFile("review"),
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    logLevel: "warning",
  });
}
