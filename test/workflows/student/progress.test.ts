import { expect, test } from "vitest";
import { folderWith, grade } from "../../support/grade.ts";
import { RIGHT_TS } from "./support.ts";

test("in an empty folder, bare grade says how to begin", async () => {
  const { status, stdout, stderr } = await grade([], { cwd: folderWith() });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('To begin, run "grade start 1.1"');
});

test("after a finished exercise it suggests the next, in the same language", async () => {
  const { status, stdout } = await grade([], { cwd: folderWith({ "exercise-2.3.ts": RIGHT_TS }) });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /10\/\d+, 1 of \d+ exercises done[\s\S]*✓ 2\.3 [\s\S]*Next: grade start 2\.4 --lang ts/,
  );
});

test("it gives the feedback of the first unfinished exercise alone, and a path gives it all", async () => {
  const cwd = folderWith({
    "exercise-2.2.yaml": "hpd_95: [1, 2]",
    "exercise-2.3.yaml": "yield_prior_mean: 3",
  });
  const [bare, full] = await Promise.all([grade([], { cwd }), grade(["."], { cwd })]);
  expect([bare.status, full.status]).toEqual([1, 1]);
  expect(bare.stdout.match(/^Exercise \S+/gm)).toEqual(["Exercise 2.2"]);
  expect(bare.stdout).toContain("grade hint 2.2");
  expect(full.stdout.match(/^Exercise \S+/gm)).toEqual(["Exercise 2.2", "Exercise 2.3"]);
});
