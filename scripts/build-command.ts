import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build, type OutputChunk } from "rolldown";
import { builtFile, packageRoot } from "../grader/core/package-files.ts";

const source = (name: string): string => join(packageRoot, "grader", "cli", name);

/**
 * Writes dist/grade.cjs and its chunks. Node loads CommonJS faster than ES modules, and can keep its bytecode.
 * esbuild cannot split it into chunks, so Rolldown does.
 */
export async function buildCommand(external: string[], purePackages: RegExp): Promise<void> {
  const { output } = await build({
    input: source("main.ts"),
    platform: "node",
    external,
    treeshake: { moduleSideEffects: [{ test: purePackages, sideEffects: false }] },
    output: {
      dir: builtFile("chunks"),
      format: "cjs",
      minify: true,
      entryFileNames: "[name]-[hash].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
    },
  });
  const chunks = output.filter((file): file is OutputChunk => file.type === "chunk");
  const names = {
    main: chunks.find(({ isEntry }) => isEntry)?.fileName,
    importing: chunks.filter(({ code }) => /(?<![\w.])import\(/.test(code)).map(({ fileName }) => fileName),
  };
  await build({
    input: source("bin.ts"),
    platform: "node",
    transform: { define: { CHUNKS: JSON.stringify(names) } },
    output: { file: builtFile("grade.cjs"), format: "cjs", minify: true },
  });
  chmodSync(builtFile("grade.cjs"), 0o755);
}
