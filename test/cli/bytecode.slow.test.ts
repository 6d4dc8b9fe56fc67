import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBytecode, saveBytecode } from "../../grader/core/start-up/bytecode.ts";
import { cachedScript } from "../../grader/core/start-up/cached-script.ts";
import { folderWith, grade } from "../support/grade.ts";

function student(code = "export const hpd_95: number[] = [9.48, 10.72];") {
  const cwd = folderWith({ "work.ts": code });
  const cache = join(folderWith(), "cache");
  const folder = join(cache, "bayes-grader/bytecode");
  return {
    cache,
    mark: (env) => grade(["work.ts", "--json"], { cwd, env: { XDG_CACHE_HOME: cache, ...env } }),
    files: () => readdirSync(folder).map((name) => join(folder, name)),
  };
}

test("a script runs from the bytecode that it saved", () => {
  const folder = folderWith({ "a.cjs": "exports.end = require('node:path').basename(__filename);" });
  const load = () => cachedScript(join(folder, "a.cjs"), readBytecode(join(folder, "kept/a.bin")));
  const first = load();
  saveBytecode(join(folder, "kept/a.bin"), first.bytecode());
  const [second, module] = [load(), { exports: {} }];
  second.run(module, createRequire(import.meta.url));
  expect([first.wasCached, second.wasCached, module.exports]).toEqual([false, true, { end: "a.cjs" }]);
});

test("a second run marks alike, and has nothing to compile again", async () => {
  const { mark, files } = student();
  const first = await mark();
  const stamps = () => files().map((file) => [file, statSync(file).mtimeMs]);
  const before = stamps();
  expect([JSON.parse(first.stdout).score, files().join()]).toEqual([
    1,
    expect.stringMatching(/driver-.*main-/),
  ]);
  expect([await mark(), stamps()]).toEqual([first, before]);
});

function flipOneBit(file) {
  const content = readFileSync(file);
  content[content.length >> 1] ^= 1;
  writeFileSync(file, content);
  expect(readBytecode(file)).toBeUndefined();
}

test.each([
  ["cut short", (file) => truncateSync(file, 200)],
  ["emptied", (file) => truncateSync(file, 0)],
  ["changed in one bit", flipOneBit],
  ["overwritten", (file) => writeFileSync(file, "x".repeat(statSync(file).size))],
])("bytecode that was %s changes no mark, and is made again", async (_, damage) => {
  const { mark, files } = student();
  const first = await mark();
  files().forEach(damage);
  expect(await mark()).toEqual(first);
  const alwaysRun = files().filter((file) => /-(main|driver)-/.test(file));
  expect(alwaysRun.map(readBytecode)).toEqual([expect.any(Buffer), expect.any(Buffer)]);
});

test("other flags for Node, or no room for a cache, change no mark", async () => {
  const { mark, files } = student();
  const first = await mark();
  expect(await mark({ NODE_OPTIONS: "--max-old-space-size=900" })).toEqual(first);
  expect(await mark({ XDG_CACHE_HOME: join(files()[0], "inside-a-file") })).toEqual(first);
});

test("a submission changes only its own copy of the driver's bytecode", async () => {
  const { mark, files } = student(
    `import fs from "node:fs";
     const copy = process.env.HOME + "/.driver-bytecode";
     fs.writeFileSync(copy, fs.readFileSync(copy).subarray(0, 9));
     export const hpd_95 = fs.statSync(copy).size === 9 ? [9.48, 10.72] : [0, 0];`,
  );
  expect(JSON.parse((await mark()).stdout).score).toBe(1);
  expect(readFileSync(files().find((file) => file.includes("driver-"))).length).toBeGreaterThan(100_000);
});

test("a user with no home folder is marked", async () => {
  const { mark } = student();
  const homeless = join(
    folderWith({ "homeless.cjs": "require('os').homedir = () => { throw new Error('ENOENT'); };" }),
    "homeless.cjs",
  );
  expect(await mark({ XDG_CACHE_HOME: "", NODE_OPTIONS: `--require ${homeless}` })).toEqual(await mark());
});
