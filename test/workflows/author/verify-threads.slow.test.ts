import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../../reference/index.ts";
import { folderWith, grade } from "../../support/grade.ts";

const IMPORTS = 'import { isMainThread } from "node:worker_threads";';

/** Twelve exercises, enough for several threads. The solution of exercise n is `solutionOf(n)`. */
function verify(solutionOf) {
  const files = range(12).flatMap((n) => [
    [
      `${n + 1}-e/exercise.yaml`,
      `title: E\nstatement: S\ntasks:\n  - { name: f${n}, kind: function, points: 1, prompt: P,
        parameters: { x: { type: real, min: 0, max: 1 } }, known: [{ args: { x: 1 }, answer: ${n} }] }`,
    ],
    [`${n + 1}-e/solution.ts`, `${IMPORTS}\nexport const f${n} = ${solutionOf(n)};`],
  ]);
  const cwd = folderWith(Object.fromEntries(files));
  return grade(["verify", ".", "--json"], { cwd, env: { XDG_CACHE_HOME: join(folderWith(), "cache") } });
}

test("each exercise is verified once and reported in order, whichever thread takes it", async () => {
  const { status, stdout } = await verify((n) => `(x) => x * ${n % 5 === 1 ? 99 : n}`);
  const outcomes = JSON.parse(stdout).exercises.map(({ id, ok, tasks }) => [id, ok, tasks.length]);
  expect([status, outcomes]).toEqual([1, range(12).map((n) => [`${n + 1}`, n % 5 !== 1, 1])]);
});

test("a solution that ends its thread is still held to its known answer", async () => {
  const { status, stdout } = await verify(
    (n) => `(x) => (isMainThread ? x * ${n === 3 ? 99 : n} : process.exit(0))`,
  );
  const failed = JSON.parse(stdout).exercises.filter(({ ok }) => !ok);
  expect([status, failed.map(({ id }) => id)]).toEqual([1, ["4"]]);
});

test("a solution that works only on the main thread verifies", async () => {
  expect((await verify((n) => `(x) => (process.chdir("."), x * ${n})`)).status).toBe(0);
});
