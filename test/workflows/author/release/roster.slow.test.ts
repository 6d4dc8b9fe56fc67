import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { filesUnder } from "../../../../grader/course/sources.ts";
import { grade, writeFiles } from "../../../support/grade.ts";
import { coinCourse, coinWork, rosterOf } from "../../variants/coin-course.ts";

const cwd = mkdtempSync(join(tmpdir(), "bayes-grader-test-"));
const run = (...args) => grade(args, { cwd });
const read = (path) => readFileSync(join(cwd, path), "utf8");

async function succeeds(...args) {
  const { status, stdout, stderr } = await run(...args);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const release = (out, ...more) =>
  succeeds("release", "--course", "course", "--only", "1", "--out", out, ...more);

/** Starts the exercise in a folder, and answers it rightly for the numbers that the starter shows. */
async function solve(folder, ...options) {
  await succeeds("start", "1", "--lang", "js", "--dir", folder, ...options);
  const starter = read(`${folder}/exercise-1.js`);
  const [, heads, tosses] = /shows (\d+) heads in (\d+) tosses/.exec(starter).map(Number);
  writeFiles(cwd, {
    [`${folder}/exercise-1.js`]: `// ${/Course: .*/.exec(starter)}\n${coinWork({ heads, tosses })}`,
  });
  return heads;
}

beforeAll(async () => {
  writeFiles(cwd, { ...coinCourse(), "roster.csv": rosterOf("s1001", "s1002") });
  await release("out", "--roster", "roster.csv");
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test("the edition names no student, and has no starter with the plain numbers", () => {
  const files = filesUnder(join(cwd, "out/student"));
  expect(files.map((path) => read(`out/student/${path}`)).join()).not.toMatch(/s100|example\.org/);
  expect(files.filter((path) => /starters|handout/.test(path))).toEqual([]);
});

test("students get their own numbers, and are marked on them", async () => {
  const heads = [];
  for (const id of ["s1001", "s1002"])
    heads.push(await solve(`class/${id}`, "--course", "out/student", "--student", id));
  expect(heads[0]).not.toBe(heads[1]);
  const own = { cwd: join(cwd, "class/s1002") };
  expect((await grade(["show", "1"], own)).stdout).toContain(`shows ${heads[1]} heads`);
  expect((await grade(["hint", "1"], own)).stdout).toContain(`Start from ${heads[1]}.`);
  expect(await succeeds("1", "class/s1002")).toContain("Ready to hand in");

  await run("batch", "class", "--release", "out", "--out", "marks", "--no-sandbox");
  for (const id of ["s1001", "s1002"]) expect(read("marks/marks.csv")).toMatch(new RegExp(`${id}.*,4,4`));
  await run("batch", "class", "--course", "course", "--only", "1", "--out", "plain", "--no-sandbox");
  expect(read("plain/marks.csv").match(/other-course/g)).toHaveLength(2);
});

test("at full, each variant has its own key", async () => {
  await release("full", "--roster", "roster.csv", "--feedback", "full");
  await solve("practice", "--course", "full/student", "--student", "s1001@example.org");
  expect(await succeeds("1", "practice")).toContain("Total 4/4");
  expect((await run("1", "practice", "--student", "s1002")).status).toBe(1);
});

test("work on a practice variant is not marked against the plain numbers", async () => {
  await solve("fresh", "--course", "course", "--variant", "3");
  await succeeds("1", "fresh", "--variant", "3");
  expect((await run("1", "fresh")).stderr).toContain("--variant");
});

test.each([
  [["start", "1", "--course", "out/student"], "--student"],
  [["start", "1", "--course", "out/student", "--student", "s9"], "s9"],
  [["batch", "class", "--out", "other", "--variant", "1"], "--roster"],
])("%j is refused", async (args, cause) => {
  const { status, stderr } = await run(...args);
  expect([status, stderr, existsSync(join(cwd, "exercise-1.py"))]).toEqual([
    2,
    expect.stringContaining(cause),
    false,
  ]);
});

test("a release that has lost its variants marks no one", async () => {
  renameSync(join(cwd, "out/variants"), join(cwd, "lost"));
  onTestFinished(() => renameSync(join(cwd, "lost"), join(cwd, "out/variants")));
  const { status, stderr } = await run("batch", "class", "--release", "out", "--out", "none");
  expect([status, stderr]).toEqual([2, expect.stringContaining("variants")]);
});
