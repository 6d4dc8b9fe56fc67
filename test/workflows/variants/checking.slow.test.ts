import { readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadCourse } from "../../../grader/course/load.ts";
import { isCompiled } from "../../../grader/course/variants/compile.ts";
import { variantsFolder } from "../../../grader/course/variants/open.ts";
import { nameOf } from "../../../grader/course/variants/variant.ts";
import { createGrader } from "../../../grader/marking/grader.ts";
import { openThreads } from "../../../grader/workflows/author/verify/threads.ts";
import { compilingAhead } from "../../../grader/workflows/variants/compiling-pool.ts";
import { releaseVariants } from "../../../grader/workflows/variants/release-variants.ts";
import { checkVariant } from "../../../grader/workflows/variants/usable.ts";
import { range } from "../../../reference/index.ts";
import { folderWith } from "../../support/grade.ts";
import { coinCourse, rosterOf } from "./coin-course.ts";

/** A course whose one task is `half`, of the number `n`. `check(n)` checks the variant with that number. */
async function halving(solution) {
  const folder = folderWith({
    "1-half/exercise.yaml": `title: Half\ngiven: { n: 3 }\nstatement: Take {{n}}.\ntasks:
  - { name: half, kind: value, points: 1, prompt: Halve it., known: [{ answer: 1.5 }] }`,
    "1-half/solution.ts": solution,
    "1-half/variant.ts": "export const variant = () => ({ n: 5 });",
  });
  const course = await loadCourse(folder, {});
  const grader = createGrader(course, { interpreters: {} });
  onTestFinished(grader.close);
  const check = (n) => checkVariant(course, grader, "1", { given: { n }, files: {} });
  return { course, check, grader };
}

test("a solution is computed once for a variant, after the first has shown that it repeats", async () => {
  const { check } = await halving("export const half = () => (globalThis.halvings++, given.n / 2);");
  await check(5);
  globalThis.halvings = 0;
  expect([(await check(7)).problem, globalThis.halvings]).toEqual([undefined, 1]);
});

test.each([
  ["as it is read", "export const half = () => given.n / 2 + (given.n > 100 ? 50 * Math.random() : 0);"],
  [
    "as it loads",
    "const noise = given.n > 100 ? 50 * Math.random() : 0;\nexport const half = () => given.n / 2 + noise;",
  ],
])("a solution that is random on only some variants, %s, is refused on those", async (_when, solution) => {
  const { check } = await halving(solution);
  expect((await check(5)).problem).toBeUndefined();
  expect((await check(101)).problem).toMatch(/random/);
});

test("a solution with another source of chance is run afresh on every variant", async () => {
  const { check } = await halving(`import { randomInt } from "node:crypto";
export const half = () => given.n / 2 + (given.n > 100 ? 1e-6 : 1e-18) * randomInt(2 ** 30);`);
  expect((await check(5)).problem).toBeUndefined();
  expect((await check(101)).problem).toMatch(/random/);
});

test.each([
  ["plain code", "export const half = given.n / 2;"],
  ["code that awaits at its top level", "export const half = (await Promise.resolve(given.n)) / 2;"],
])("each variant has its own run of %s, even after the cache has lost it", async (_what, solution) => {
  const { course, grader } = await halving(solution);
  const halfOf = async (one, n) => {
    const exercise = (await (await one.variants()).courseWith({ 1: { given: { n }, files: {} } })).exercise(
      "1",
    );
    return (await (await one.keys.codeOf(exercise).onSeed(n).authorCodeFor("half").solution()).read()).value;
  };
  expect([await halfOf(grader, 5), await halfOf(grader, 7)]).toEqual([2.5, 3.5]);
  const shared = join(variantsFolder(course, "1"), "shared-code.mjs");
  const before = readdirSync(variantsFolder(course, "1")).sort();
  rmSync(shared, { force: true });
  expect(await halfOf(createGrader(course, { interpreters: {} }), 5)).toBe(2.5);
  expect(readdirSync(variantsFolder(course, "1")).sort()).toEqual(before);
});

test.each([
  ["any thread", ""],
  ["the main thread alone", 'process.chdir(".");'],
])(
  "threads give a class the same variants, of a solution that runs on %s",
  async (_where, opening) => {
    const files = coinCourse();
    files["course/1-coin/solution.ts"] += opening;
    files["course/1-coin/exercise.yaml"] = files["course/1-coin/exercise.yaml"].replace(
      / {2}- name: coin_kernel[\s\S]*?(?= {2}- name)/,
      "",
    );
    const folder = folderWith({ ...files, "roster.csv": rosterOf(...range(44).map((n) => `s${n}`)) });
    const course = await loadCourse(join(folder, "course"), {});
    const threads = openThreads({});
    onTestFinished(threads.close);
    async function rosterWith(name, threads) {
      rmSync(variantsFolder(course, "1"), { recursive: true, force: true });
      const roster = join(folder, "roster.csv");
      await releaseVariants({
        course,
        ids: ["1"],
        roster,
        folder: join(folder, name),
        interpreters: {},
        threads,
      });
      return JSON.parse(readFileSync(join(folder, name, "roster.json"), "utf8"));
    }
    const shared = await rosterWith("shared", threads);
    expect(new Set(shared.holders.map(({ variants }) => variants[1])).size).toBe(44);
    expect(shared).toEqual(await rosterWith("alone"));
  },
  60_000,
);

test.each([
  ["any thread", "", true],
  ["the main thread alone", 'process.chdir("."), ', false],
])(
  "a batch's threads compile a variant whose function runs on %s, or leave it whole to the job",
  async (_where, step, isDone) => {
    const files = coinCourse();
    files["course/1-coin/solution.ts"] = files["course/1-coin/solution.ts"].replace(
      "given.heads * Math.log(theta)",
      `(${step}Math.log(theta) * given.heads)`,
    );
    const course = await loadCourse(join(folderWith(files), "course"), {});
    rmSync(variantsFolder(course, "1"), { recursive: true, force: true });
    const variant = { given: { heads: 30, tosses: 100 }, files: {} };
    const grader = createGrader(course, { interpreters: {} });
    async function mark({ variants }) {
      const wasCompiled = isCompiled(course, "1", nameOf(variant));
      return [wasCompiled, (await (await grader.variants()).courseWith(variants)).key("1").variant.ownKeys];
    }
    const released = { ...course, storedVariants: { holders: range(20) } };
    const pool = compilingAhead({ mark, close: grader.close }, released, {});
    onTestFinished(pool.close);
    expect(await pool.mark({ variants: { 1: variant } })).toEqual([
      isDone && availableParallelism() > 1,
      ["coin_mean", "coin_kernel"],
    ]);
  },
  60_000,
);
