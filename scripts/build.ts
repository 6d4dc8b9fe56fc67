/** Builds dist/ and the JSON Schemas. `npm run build -- 2.3 2.4` compiles only those exercises. */

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { GradeError } from "../grader/core/errors.ts";
import { sha256 } from "../grader/core/hash.ts";
import { builtFile, packageRoot } from "../grader/core/package-files.ts";
import { REQUIRE_BANNER } from "../grader/course/bundle.ts";
import { compileCourse } from "../grader/course/compile.ts";
import { builtInCourse } from "../grader/course/load.ts";
import { hashFolder } from "../grader/course/sources.ts";
import { createGrader } from "../grader/marking/grader.ts";
import { DEFAULT_SEED } from "../grader/marking/seeds.ts";
import { judgeOf } from "../grader/tasks/kinds.ts";
import { CourseFile } from "../schemas/course.ts";
import { ExerciseFile } from "../schemas/exercise.ts";
import { Result } from "../schemas/result.ts";
import { buildCommand } from "./build-command.ts";
import { buildLanguages } from "./build-languages.ts";
import { buildReviewPage } from "./build-review.ts";

const source = (...path: string[]): string => join(packageRoot, ...path);
const manifest = JSON.parse(readFileSync(source("package.json"), "utf8"));
const libraries = {
  reference: source("reference", "index.ts"),
  authoring: source("grader", "course", "authoring.ts"),
};
const workflows = {
  index: source("grader/workflows/index.ts"),
  "verify-thread": source("grader/workflows/author/verify/thread.ts"),
};

const require = createRequire(import.meta.url);
/** Packages that have no side effects, but do not say so. */
const PURE_PACKAGES = /@stdlib|fft\.js/;
const purePackages = Object.keys(manifest.devDependencies).filter((name) => PURE_PACKAGES.test(name));

/** Bundles the two libraries from source, and lets esbuild drop whatever of them an entry does not use. */
const librariesFromSource: Plugin = {
  name: "libraries-from-source",
  setup(plugin) {
    plugin.onResolve({ filter: /^bayes-grader\/(reference|authoring)$/ }, ({ path }) => ({
      path: path.endsWith("reference") ? libraries.reference : libraries.authoring,
      sideEffects: false,
    }));
    plugin.onResolve({ filter: new RegExp(`^(${purePackages.join("|")})$`) }, ({ path, importer }) =>
      importer.includes("node_modules") ? undefined : { path: require.resolve(path), sideEffects: false },
    );
  },
};

const bundling: BuildOptions = {
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  minify: true,
  external: Object.keys(manifest.dependencies),
  banner: REQUIRE_BANNER,
  chunkNames: "chunks/[name]-[hash]",
  plugins: [librariesFromSource],
  logLevel: "warning",
};

function writeSchemas(): void {
  for (const [name, schema] of Object.entries({
    course: CourseFile,
    exercise: ExerciseFile,
    result: Result,
  })) {
    // `discriminator` only sharpens ajv's messages, and strict validators refuse it.
    const standard = (key: string, value: unknown): unknown => (key === "discriminator" ? undefined : value);
    const content = JSON.stringify(
      { $schema: "http://json-schema.org/draft-07/schema#", ...schema },
      standard,
      2,
    );
    writeFileSync(source("schemas", `${name}.schema.json`), `${content}\n`);
  }
}

/** Any other course stores this on first use, but an installed package may be read-only. */
async function storeWork(): Promise<void> {
  const course = builtInCourse();
  const { keys, close } = createGrader(course, { interpreters: {} });
  for (const exercise of course.exercises.map(({ id }) => course.exercise(id))) {
    for (const task of exercise.tasks) {
      const [judge, context] = [await judgeOf(task), keys.contextOf(exercise, task, DEFAULT_SEED, false)];
      await judge.warmUp?.(context);
      await judge.workAhead?.(context);
    }
  }
  await close();
}

async function buildAll(id: string, only: string[] | undefined): Promise<void> {
  rmSync(builtFile(), { recursive: true, force: true });
  mkdirSync(builtFile());
  writeFileSync(builtFile("build.json"), JSON.stringify({ version: manifest.version, id }));
  cpSync(dirname(require.resolve("katex")), builtFile("katex"), {
    recursive: true,
    filter: (path) => /(?:dist|fonts|katex\.min\.css|\.woff2)$/.test(path),
  });
  cpSync(source("grader/workflows/author/template"), builtFile("template"), { recursive: true });
  cpSync(source("grader/workflows/class/platforms/gradescope/scripts"), builtFile("gradescope"), {
    recursive: true,
  });
  await Promise.all([
    buildLanguages(),
    buildReviewPage(),
    buildCommand(Object.keys(manifest.dependencies), PURE_PACKAGES),
    build({ ...bundling, entryPoints: { ...libraries, ...workflows }, outdir: builtFile("lib") }),
    compileCourse(source("exercises"), builtFile("course"), {
      interpreters: {},
      libraries: librariesFromSource,
      only,
    }),
  ]);
  await storeWork();
}

writeSchemas();
const only = process.argv.length > 2 ? process.argv.slice(2) : undefined;
const digestOf = (...folders: string[]): string[] => folders.map((folder) => hashFolder(source(folder)));
const { version, dependencies, devDependencies } = manifest;
const id = sha256(
  JSON.stringify([version, dependencies, devDependencies, digestOf("grader", "reference", "schemas")]),
);
const inputs = sha256(JSON.stringify([id, only, digestOf("exercises", "scripts")]));
// Written last, so that an interrupted build is made again.
const stamp = builtFile("inputs.txt");
try {
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== inputs) await buildAll(id, only);
  writeFileSync(stamp, inputs);
} catch (error) {
  if (!(error instanceof GradeError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
