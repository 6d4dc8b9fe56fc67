import { expect, test } from "vitest";
import { folderWith, grade } from "../../support/grade.ts";

const COURSE = {
  "course/1.1-sums/exercise.yaml": `title: Sums
statement: S
hints: [Count.]
tasks:
  - { name: two, kind: value, points: 1, prompt: P }
  - { name: three, kind: value, points: 1, prompt: P, hints: [Start from two., Add one.] }`,
  "course/1.1-sums/solution.ts": "export const two = 2, three = 3;",
};

test("a task gives its own hints one by one, or else its exercise's", async () => {
  const cwd = folderWith(COURSE);
  const hint = (name) => grade(["hint", name, "--course", "course"], { cwd });
  expect((await hint("two")).stdout).toMatch(/all of exercise 1.1.*Hint 1 of 1: Count/s);
  expect((await hint("three")).stdout).toMatch(
    /^Hint 1 of 2: Start from two.\s+For another: grade hint three/,
  );
  expect((await hint("Three")).stdout).toContain("Hint 2 of 2: Add one.");
  expect(await hint("tree")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean three?"),
  });
});
