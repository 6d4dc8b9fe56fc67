/** The packages for notebooks: this grader as a pure wheel, and as R's source package. One build gives the same bytes. */

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { builtFile, graderBuild, packageRoot, wheelName } from "../core/package-files.ts";
import { copyOf, type Entry, under, zipOf } from "./entries.ts";

/** What only programs that import this package, or its build, have a use for. */
const LEFT_OUT = ["types", "inputs.txt"];

const sourceOf = (language: string): Entry[] => copyOf(join(packageRoot, "packages", language), "");

/** The command, without the libraries that npm installs beside it. */
const graderEntries = (version: string): Entry[] => [
  { path: "package.json", content: JSON.stringify({ name: "bayes-grader", version, type: "module" }) },
  ...readdirSync(builtFile())
    .filter((name) => !LEFT_OUT.includes(name))
    .sort()
    .flatMap((name) => copyOf(builtFile(name), `dist/${name}`)),
];

/** Fills in the version, which the packages' own metadata leaves open. */
const versioned = (entries: Entry[], version: string): Entry[] =>
  entries.map(({ path, content }) => ({ path, content: String(content).replace("@VERSION@", version) }));

function recordLine({ path, content }: Entry): string {
  const hash = createHash("sha256").update(content).digest("base64url");
  return `"${path.replaceAll('"', '""')}",sha256=${hash},${Buffer.byteLength(content)}\n`;
}

export async function wheel(): Promise<Entry> {
  const { version } = graderBuild();
  const info = `bayes_grader-${version}.dist-info`;
  const own = versioned(sourceOf("python"), version);
  const entries = [
    ...under("bayes_grader/grader", graderEntries(version)),
    ...own.map((entry) => ({ ...entry, path: entry.path.replace(/^dist-info/, info) })),
  ];
  const record = { path: `${info}/RECORD`, content: `${entries.map(recordLine).join("")}${info}/RECORD,,\n` };
  return { path: wheelName(), content: await zipOf([...entries, record]) };
}

export async function rPackage(): Promise<Entry> {
  const { version } = graderBuild();
  const entries = [...versioned(sourceOf("r"), version), ...under("inst/grader", graderEntries(version))];
  const tar = pack();
  for (const { path, content } of under("bayesgrader", entries))
    tar.entry({ name: path, mtime: new Date(Date.UTC(2000, 0, 1)) }, content);
  tar.finalize();
  return { path: `bayesgrader_${version}.tar.gz`, content: gzipSync(await buffer(tar)) };
}

export const notebookPackages = (): Promise<Entry[]> => Promise.all([wheel(), rPackage()]);
