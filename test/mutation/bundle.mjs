import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

export const testFiles = () =>
  (process.env.MUTATION_TESTS ?? "test/reference,test/diagnostics").split(",").flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".test.ts"))
      .map((name) => `${folder}/${name}`),
  );

const SPEND_STEP = "--__stepsLeft[0] < 0 && __stop()";

/** Stryker's probes look strings up in objects, which swamps a numerical loop. These compare integers. */
function withCheapProbes(source) {
  const counters = (ids) => ids.match(/\d+/g).map((id) => `__hits[${id}]++`);
  return source
    .replace(/stryMutAct_\w+\("(\d+)"\)/g, "(__active === $1)")
    .replace(/stryCov_\w+\(("[\d", ]+)\)/g, (_, ids) => `(__hits ? (${counters(ids)}) : ${SPEND_STEP})`);
}

const rewriteSources = {
  name: "rewrite-sources",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      // A test may import a module only after setting its globals, and the runner cannot wait.
      const source = withCheapProbes(readFileSync(path, "utf8")).replaceAll("await import(", "require(");
      const url = JSON.stringify(pathToFileURL(path));
      return { contents: source.replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

/** Writes the body of a function that evaluates the test file `__file`, and whatever it imports, afresh. */
export async function bundleTests(outfile) {
  const loaders = testFiles().map((file) => `if (__file === "${file}") require("./${file}");`);
  await build({
    stdin: { contents: loaders.join("\n"), resolveDir: resolve() },
    absWorkingDir: resolve(),
    bundle: true,
    format: "cjs",
    platform: "node",
    packages: "external",
    banner: { js: '"use strict";' },
    alias: {
      "bayes-grader/reference": "./reference/index.ts",
      "bayes-grader/authoring": "./grader/course/authoring.ts",
    },
    plugins: [rewriteSources],
    outfile,
  });
}
