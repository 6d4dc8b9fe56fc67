import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseFormula } from "../../../grader/tasks/formulas/parse.ts";
import { projectFile } from "../../support/grade.ts";

test("each spelling in the page's table can be read", () => {
  const [table] = readFileSync(projectFile("docs/formulas.md"), "utf8").match(/^\| For .*?\n\n/ms);
  const spellings = [...table.matchAll(/`([^`]+)`/g)].map(([, spelling]) => spelling);
  expect(spellings.length).toBeGreaterThan(60);
  for (const spelling of spellings)
    expect(
      () => parseFormula(spelling, ["a", "b", "k", "n", "x", "x0", "xbar", "theta"]),
      spelling,
    ).not.toThrow();
});
