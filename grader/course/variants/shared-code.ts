/**
 * A variant's TypeScript. Each needs a run of the exercise's bundle to itself, but a copy for each would be parsed and
 * optimised afresh, and never freed. So the bundle is made into a function once, and each variant's module calls that.
 */

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { remember } from "../../core/memo.ts";
import { CODE_FILE } from "../author-programs.ts";
import type { Course } from "../course.ts";
import { variantCodeOnDemand } from "./on-demand.ts";
import { variantsFolder } from "./open.ts";

/** Beside the folders of an exercise's variants. */
const SHARED_FILE = "shared-code.mjs";

const CALLER = `import run from "../${SHARED_FILE}";
export const { solution, mistakes, checks, variant } = run(import.meta);
`;

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Undefined for a bundle that awaits at its top level, and in the packages for notebooks, which have no esbuild. */
async function asFunction(bundle: string): Promise<string | undefined> {
  try {
    const { transform } = await variantCodeOnDemand.esbuild();
    const { code } = await transform(bundle, {
      format: "cjs",
      platform: "node",
      minifyWhitespace: true,
      define: { "import.meta": "__meta" },
    });
    return `import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
export default function (__meta) {
const module = {};
${code}
return module.exports;
}
`;
  } catch {
    return undefined;
  }
}

const functions = new Map<string, Promise<string | undefined>>();

/** The text of the module that each of an exercise's variants has in its folder. */
export async function variantCode(course: Course, id: string): Promise<string> {
  const shared = join(variantsFolder(course, id), SHARED_FILE);
  if (sizeOf(shared) > 0) return CALLER;
  const bundle = readFileSync(join(course.compiledFolder, id, CODE_FILE), "utf8");
  const code = await remember(functions, shared, () => asFunction(bundle));
  if (code === undefined) return bundle;
  writeFileSync(shared, code, { fsync: false });
  return CALLER;
}

/** Whether the module in a variant's folder is there, with all that it imports. */
export function hasWholeCode(folder: string): boolean {
  const size = sizeOf(join(folder, CODE_FILE));
  return size === CALLER.length ? sizeOf(join(folder, "..", SHARED_FILE)) > 0 : size > 0;
}
