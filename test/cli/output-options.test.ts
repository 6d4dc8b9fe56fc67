import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grade.ts";

test.each([
  [["2.3", "--html"], ".Rprofile", "page.html"],
  [["2.3", "--html"], "report.html", "page.html"],
  [["2.3", "--junit"], "pom.xml", "tests.xml"],
  [["gradescope", "--only", "2.3", "--out"], "submissions.zip", "autograder.zip"],
])("grade %j replaces its own output, but not %s", async (args, theirs, ours) => {
  const cwd = folderWith({ "exercise-2.3.yaml": "yield_prior_mean: 0.2", [theirs]: "mine" });
  expect((await grade([...args, theirs], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, theirs), "utf8")).toBe("mine");
  for (const _ of ["first", "again"]) expect((await grade([...args, ours], { cwd })).stderr).toBe("");
});
