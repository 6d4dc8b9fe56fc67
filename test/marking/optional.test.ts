import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grade.ts";

const COURSE = {
  "course/1.1-sums/exercise.yaml": `title: Sums
statement: S
tasks:
  - { name: two, kind: value, points: 2, prompt: P }
  - { name: three, kind: value, points: 3, prompt: P, optional: true }`,
  "course/1.1-sums/solution.ts": "export const two = 2, three = 3;",
};

async function run(three, ...args) {
  const cwd = folderWith({ ...COURSE, "exercise-1.1.yaml": `two: 2\nthree: ${three}` });
  return grade([...args, "--course", "course"], { cwd });
}

test.each([
  [3, [], 0, "Total 2/2"],
  [4, [], 0, "Total 2/2"],
  [3, ["--with-optional"], 0, "Total 5/5"],
  [4, ["--with-optional"], 1, "Total 2/5"],
  [4, ["--task", "three"], 1, "Total 0/3"],
  [4, ["--task", "Two"], 0, "Total 2/2"],
])(
  "an optional task answered %d, with %j, exits with %d and gives %s",
  async (three, options, status, total) => {
    expect(await run(three, "1.1", ...options)).toMatchObject({
      status,
      stdout: expect.stringContaining(total),
    });
  },
);

test("an optional task is marked and reported, and a task that is not asked for is neither", async () => {
  expect((await run(4, "1.1")).stdout).toMatch(/✗ three \(optional\) +0\/3/);
  expect((await run(4, "1.1", "--task", "two")).stdout).not.toContain("three");
  expect((await run(4, "list")).stdout).toContain("2 points");
});

test("a misspelt task gets the nearest name", async () => {
  expect(await run(3, "1.1", "--task", "tree")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean three?"),
  });
});
